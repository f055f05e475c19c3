import type { AgentFailure } from '../../../contract/model.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Prompt } from '../../../domain/work/model.ts';
import type { DraftingCall } from '../../basics/call.ts';

/** Something that a hosted agent is asked to write. Each part runs in a transaction of its own. */
export interface HostedTask {
  /** The time by which the text is needed. Undefined if it is no longer needed, and then no other method is called. */
  deadline(call: DraftingCall): Promise<Instant | undefined>;
  prompt(call: DraftingCall): Promise<Prompt>;
  take(call: DraftingCall, text: string): Promise<void>;
  fail(call: DraftingCall, failure: AgentFailure): Promise<void>;
}
