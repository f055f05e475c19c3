import type { AgentMetricName, Consumer, MetricName } from '../../../contract/deployment.ts';

/** The state machines. Starting an execution twice, or waking one that no longer waits, is normal and does nothing. */
export interface Machines {
  startRun(input: { itemId: string; generation: number }): Promise<void>;
  startAffix(input: { stampId: string; attempt: number }): Promise<void>;
}

export type Wake = (taskToken: string) => Promise<void>;

export type Enqueue = (consumer: Consumer, jobId: string, delaySeconds: number) => Promise<void>;

export type Report = (figures: Partial<Record<MetricName | AgentMetricName, number>>) => void;

/** Ids and codes of refusal only: never bodies, links or one-time codes. */
export interface Log {
  info(message: string, facts: Record<string, unknown>): void;
  warn(message: string, facts: Record<string, unknown>): void;
  error(message: string, facts: Record<string, unknown>): void;
}
