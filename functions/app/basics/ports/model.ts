import type { ModelFault } from '../../../contract/model.ts';
import type { Prompt } from '../../../domain/work/model.ts';

export interface NoAnswer {
  fault: ModelFault;
  /** The error's name, or the reason for stopping. */
  cause: string;
  requestId?: string;
  /** The service's own words. They may quote the prompt, so they are never logged or stored. */
  detail?: string;
}

/** It does not throw. Only `model_unavailable` is worth another try. */
export type AskModel = (prompt: Prompt, seconds: number) => Promise<{ text: string } | NoAnswer>;
