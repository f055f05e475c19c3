import type { BlockCode } from '../../contract/blocks.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { RunStep } from '../../contract/runs.ts';
import { Refusal } from '../basics/refusal.ts';
import { type ActiveStep, activeStepOf, type Item, type VisitEnvelope } from '../items/item.ts';
import { isPsre } from '../policy/workflows/psre-order.ts';

/** An envelope's state at the certified provider. The row is written just before the provider is asked to create it. */
export interface Envelope {
  id: string;
  itemId: string;
  /** `unknown`: the answer to its creation was lost. `closed`: nothing is left to do at the provider. */
  state: 'asking' | 'unknown' | 'out' | 'closed';
  callbackKeySha256: string;
  reference?: string;
  polls: number;
  /** A callback has come, and the provider has not been asked since. */
  isCued?: true;
  failingSince?: Instant;
}

/** Only a person's retry ends these blocks, because a new envelope costs money. */
export const retryableBlocks: BlockCode[] = [
  'envelope_refused',
  'envelope_outcome_unknown',
  'envelope_ended',
  'envelope_unsound',
  'envelope_signer_changed',
];

export function envelopeOf(item: Item | undefined): VisitEnvelope | undefined {
  return item?.run?.visit?.envelope;
}

/** The current step and those that share its envelope. None, unless it is a psre step. */
export function envelopeStepsOf({ run, step }: ActiveStep): RunStep[] {
  return isPsre(step) ? [step, ...run.steps.slice(run.stepsDone + 1).filter(isPsre)] : [];
}

export function requireSignedInParaf(item: Item): void {
  const step = activeStepOf(item)?.step;
  if (!step || !isPsre(step)) return;
  throw new Refusal(
    'signed_at_provider',
    `"${step.name}" is signed at the certified provider, which mails the signer itself.`,
  );
}
