import type { EnvelopeRetry } from '../../../contract/envelopes.ts';
import { limits } from '../../../contract/limits.ts';
import { requireActiveStep } from '../../approval/authority.ts';
import { Refusal } from '../../basics/refusal.ts';
import { requirePerson } from '../../directory/principal.ts';
import { andThen, type Change } from '../../items/change.ts';
import {
  requireOperator,
  requireOwnerOrOperator,
  requireReason,
  type Situation,
} from '../../items/guards.ts';
import type { ActiveStep } from '../../items/item.ts';
import { enterStepAgain } from '../../items/progress.ts';
import { retryableBlocks } from '../envelope.ts';

export function requireMayRetryEnvelope(situation: Situation, expectedRevision?: number): ActiveStep {
  const { item, principal } = situation;
  requirePerson(principal);
  requireOwnerOrOperator(situation);
  const active = requireActiveStep(item, undefined, expectedRevision);
  if (!item.blocked || !retryableBlocks.includes(item.blocked.code))
    throw new Refusal('wrong_step', 'The current step is not blocked by an envelope that failed.');
  if (item.blocked.code === 'envelope_outcome_unknown')
    requireOperator(principal, item.projectId, 'send a second envelope after a lost answer');
  return active;
}

export function retryEnvelope(situation: Situation, { expectedRevision, reason }: EnvelopeRetry): Change {
  const { item, now } = situation;
  const { step } = requireMayRetryEnvelope(situation, expectedRevision);
  if (item.blocked?.code === 'envelope_outcome_unknown') requireReason(reason, limits.reasonCharacters);
  const change: Change = {
    action: 'envelope.retry',
    item,
    events: [{ type: 'envelope.retried', stepId: step.id, reason }],
  };
  return andThen(change, (retried) => enterStepAgain(retried, now));
}
