import type { Iam } from '../aws/iam.ts';
import type { Faults } from '../faults/faults.ts';
import type { Deployment, FunctionSpec } from '../template/deployment.ts';
import type { Activity } from './activity.ts';
import type { Clock } from './clock.ts';
import type { Store } from './store.ts';

export interface Invocation {
  readonly spec: FunctionSpec;
  readonly payload: string;
  /** From when a loaded worker took it. */
  readonly ms: number;
}

/** What every service is built on. */
export interface CloudContext {
  readonly origin: string;
  readonly dataDir: string;
  readonly deployment: Deployment;
  readonly store: Store;
  readonly clock: Clock;
  readonly activity: Activity;
  readonly iam: Iam;
  readonly faults: Faults;
  readonly environment?: (spec: FunctionSpec) => Record<string, string>;
  readonly log: (line: string) => void;
  readonly onInvocation?: (invocation: Invocation) => void;
}
