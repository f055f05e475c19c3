import type { ItemAction } from '../../../contract/audit.ts';
import type { BlockCode } from '../../../contract/blocks.ts';
import type { DocumentRef } from '../../../contract/documents.ts';
import type { Placement } from '../../../contract/placement.ts';
import type { Actor, Instant } from '../../../contract/primitives.ts';
import { requireActiveStep } from '../../approval/authority.ts';
import { later } from '../../basics/time.ts';
import { andThen, block, type Change, type Progress, unblock } from '../../items/change.ts';
import { type EnvelopeSigner, type Item, withVisit } from '../../items/item.ts';
import { endRound } from '../../items/progress.ts';
import { marksDocument } from '../../policy/workflows/step-kinds.ts';
import { envelopeOf } from '../envelope.ts';
import { recordSignature } from '../sign.ts';
import { dropEnvelope } from './reviewing.ts';

/** What a returned file says of one signature. */
export interface ReturnedSignature {
  subject?: string;
  issuer?: string;
  signedAt?: Instant;
}

export function boxOfSigner({ run }: Item, { stepId }: EnvelopeSigner): Placement {
  const placement = run?.steps.filter(marksDocument).find(({ id }) => id === stepId)?.placement;
  if (!placement) throw new Error(`Step ${stepId} has no box.`);
  return placement;
}

/** An answer that comes after it was given up as lost still counts. */
export function recordSent(item: Item, reference: string, now: Instant): Change {
  const { run, visit } = requireActiveStep(item);
  if (!visit.envelope) throw new Error('The step has no envelope.');
  const expiresAt = later(now, { days: run.invitationDays });
  const sent: Change = {
    action: 'envelope.send',
    item: withVisit(item, { envelope: { ...visit.envelope, reference, sentAt: now, expiresAt } }),
    events: [{ type: 'envelope.sent', envelopeId: visit.envelope.id, reference, expiresAt }],
  };
  return andThen(sent, unblock);
}

export function recordLostAnswer(item: Item, cause: string, now: Instant): Change | undefined {
  return asChange('envelope.stop', block(item, 'envelope_outcome_unknown', now, cause));
}

export function recordFailure(item: Item, code: BlockCode, cause: string, now: Instant): Change {
  return { action: 'envelope.stop', ...dropEnvelope(item, code, now, cause) };
}

/**
 * An item that is already blocked keeps its first cause, so that each different provider error does not notify people
 * again.
 */
export function recordSilence(item: Item, cause: string, now: Instant): Change | undefined {
  return item.blocked ? undefined : asChange('envelope.stop', block(item, 'envelope_stalled', now, cause));
}

export function recordStillOut(item: Item, now: Instant): Change | undefined {
  const { expiresAt } = envelopeOf(item) ?? {};
  if (!expiresAt || now < expiresAt) return asChange('step.review', unblock(item));
  const { invitationDays } = requireActiveStep(item).run;
  return recordFailure(item, 'envelope_ended', `Not everyone signed within ${invitationDays} days.`, now);
}

/** Nothing was signed or stamped before a psre step, so the item can always go back. */
export function recordDecline(item: Item, comment: string): Change {
  const change: Change = { action: 'decline', item, events: [{ type: 'envelope.declined', comment }] };
  return andThen(change, (declined) => endRound(declined, 'sent_back'));
}

interface Completion {
  reference: string;
  sentSha256: string;
  document: DocumentRef;
}

export function recordProviderSignature(
  item: Item,
  { signer, by, returned }: { signer: EnvelopeSigner; by: Actor; returned: ReturnedSignature },
  { reference, sentSha256, document }: Completion,
  now: Instant,
): Change {
  const { step } = requireActiveStep(item);
  const { subject, issuer, signedAt = now } = returned;
  const signature = {
    ...signer.authority,
    stepId: signer.stepId,
    by,
    at: now,
    tier: 'psre' as const,
    email: signer.email,
    identifiedBy: "The certified provider's own identity check",
    documentSha256: sentSha256,
    placement: boxOfSigner(item, signer),
    provider: { reference, subject, issuer },
  };
  return recordSignature(item, { signature, step }, { document, at: signedAt, mark: { kind: 'provider' } });
}

function asChange(action: ItemAction, progress: Progress): Change | undefined {
  return progress.events.length > 0 ? { action, ...progress } : undefined;
}
