import type { Actor } from '../../contract/primitives.ts';
import type { Change, Notice } from '../items/change.ts';
import type { ItemEvent } from '../items/events.ts';
import { activeStepOf, hasNewOutcome, hasPassed, type Item } from '../items/item.ts';
import { invitationIdOfSigner, linksOf } from '../signing/links.ts';
import { actOnBehalfIn } from './decisions.ts';

const outcomes: Item['status'][] = ['sent_back', 'approved', 'done', 'rejected', 'cancelled'];

export function noticesOf(before: Item | undefined, change: Change, actor: Actor): Notice[] {
  const { item, events, awaited = [], menderIds = [] } = change;
  const notices = (change.notices ?? []).map((notice) => withSuccessor(notice, item));
  if (awaited.length > 0) notices.push({ reason: 'awaiting_you', personIds: awaited });
  if (happened(change, 'step.blocked')) {
    const personIds = [item.accountableId, ...menderIds];
    const exceptId = happened(change, 'link.revoked') ? actor.id : undefined;
    notices.push({ reason: 'blocked', personIds, andOperators: true, exceptId });
  }
  const absentee = actOnBehalfIn({ actor, events })?.onBehalfOf;
  if (absentee) notices.push({ reason: 'acted_for_you', personIds: [absentee.id] });

  // A requester who had signed gets one mail, about both the outcome and their voided signature.
  const voided = voidedSignersOf(before, change);
  const toRequester = newsToRequester(before, change, actor);
  const requester = item.successor ?? item.requestedBy;
  const voidsSignature = (toRequester && voided.personIds.includes(requester.id)) || undefined;
  if (toRequester) notices.push({ ...toRequester, personIds: [item.accountableId], voidsSignature });
  const personIds = voided.personIds.filter((id) => !voidsSignature || id !== requester.id);
  notices.push({ reason: 'signature_voided', personIds, signerIds: voided.signerIds });

  return [...notices.filter(reachesSomeone), ...withdrawalOf(before, change, actor)];
}

/** Comments, failed drafts and finished documents are also told to whoever took the request over. */
function withSuccessor(notice: Notice, { successor }: Item): Notice {
  if (!successor || !['commented', 'draft_failed', 'finished'].includes(notice.reason)) return notice;
  return { ...notice, personIds: [...notice.personIds, successor.id] };
}

function happened({ events }: Change, type: ItemEvent['type']): boolean {
  return events.some((event) => event.type === type);
}

function reachesSomeone({ personIds, audiences = [], signerIds = [] }: Notice): boolean {
  return personIds.length + audiences.length + signerIds.length > 0;
}

/** Those who had signed in a round that this change ends unfinished, each once. */
function voidedSignersOf(before: Item | undefined, { events }: Change) {
  const ended = events.find((event) => event.type === 'round.ended')?.status;
  const run = ended && ended !== 'approved' && ended !== 'done' ? before?.run : undefined;
  const colleagues = (run?.signatures ?? []).filter(({ by }) => by.kind === 'person');
  const signed = linksOf(run).filter(({ signature }) => signature);
  const byAddress = new Map(signed.map((link) => [link.record.contact.email, link]));
  return {
    personIds: [...new Set(colleagues.map(({ by }) => by.id))],
    signerIds: [...byAddress.values()].flatMap((link) => invitationIdOfSigner(link) ?? []),
  };
}

/**
 * Tells an outside signer that their invitation is withdrawn. Not if it was blocked, if they acted themselves, or if
 * the contact was corrected, since the old address may be a stranger's.
 */
function withdrawalOf(before: Item | undefined, change: Change, actor: Actor): Notice[] {
  const invitationId = before?.run?.visit?.invitation?.id;
  if (!invitationId || invitationId === change.item.run?.visit?.invitation?.id) return [];
  if (before.blocked || happened(change, 'contact.corrected') || actor.id === invitationId) return [];
  return [{ reason: 'decided', personIds: [], invitationId }];
}

/** The one notice that the requester gets of this change, if any. They get none of their own action. */
function newsToRequester(
  before: Item | undefined,
  change: Change,
  actor: Actor,
): Pick<Notice, 'reason' | 'stage'> | undefined {
  const requestedBy = change.item.successor ?? change.item.requestedBy;
  if (!before || requestedBy.id === actor.id) return undefined;
  // Where a key is the requester, only a send back is told, to its issuer, because someone must submit the item again.
  if (requestedBy.kind !== 'person') {
    const isSentBack = change.item.status === 'sent_back' && isDecided(before, change);
    return isSentBack && change.item.accountableId !== actor.id ? { reason: 'decided' } : undefined;
  }
  const isOwnDraft = happened(change, 'draft.given') && before.agentRun?.assignedBy.id === requestedBy.id;
  if (happened(change, 'item.changed') && !isOwnDraft) return { reason: 'changed' };
  if (isDecided(before, change)) return { reason: 'decided' };

  const { step, visit } = activeStepOf(before) ?? {};
  const hasMovedOn = visit?.number !== change.item.run?.visit?.number;
  if (!step || !hasMovedOn || !happened(change, 'step.approved')) return undefined;
  return { reason: 'stage_approved', stage: { id: step.id, name: step.name, names: step.names } };
}

/**
 * Whether to tell the requester of an outcome now. Not for a subflow's child, whose parent tells it, nor for a signed
 * document, which is told with its certificate.
 */
function isDecided(before: Item, change: Change): boolean {
  const { item } = change;
  const awaitsCertificate =
    hasPassed(item) && item.run?.subjectId !== undefined && before.run?.visit !== undefined;
  if (item.parent || awaitsCertificate) return false;
  return happened(change, 'step.returned') || (hasNewOutcome(before, item) && outcomes.includes(item.status));
}
