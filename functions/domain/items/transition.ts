import { limits } from '../../contract/limits.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import { type Entry, rootOf } from '../../evidence/chain.ts';
import { canonicalJson, utf8 } from '../../evidence/encoding.ts';
import { Refusal } from '../basics/refusal.ts';
import { resultsOf } from '../policy/checks/results.ts';
import type { ActorWithIssuers } from './authors.ts';
import { authorsAfter } from './authors.ts';
import type { Change } from './change.ts';
import type { ItemEvent } from './events.ts';
import type { Item } from './item.ts';
import { triageRevisionsAfter } from './triage.ts';

/** What the state machines must be told once the transition is committed. */
export interface Signals {
  start?: number;
  wake?: number;
  affix?: { stampId: string; attempt: number };
}

/** One history record. */
export interface Transition {
  entry: Entry<ItemEvent> & { actor: Actor };
  root: string;
  signals: Signals;
}

/**
 * Only these actions are refused when the item would grow too large, so that it can always be cancelled, signed or
 * stamped.
 */
const actionsThatAdd = [
  'create',
  'submit',
  'update',
  'draft',
  'start',
  'work',
  'move',
  'assign_workflow',
  'decide.approve',
  'dispose',
  'delegate',
];

export async function applyChange(
  before: Item | undefined,
  change: Change,
  changedBy: ActorWithIssuers,
  now: Instant,
): Promise<{ item: Item; transition: Transition }> {
  const { issuerId: _, formerIssuerIds: _former, ...actor } = changedBy;
  const { id: itemId, projectId } = change.item;
  const revision = (before?.revision ?? 0) + 1;
  const entry = {
    itemId,
    projectId,
    sequence: revision,
    action: change.action,
    at: now,
    actor,
    events: change.events,
    previousRoot: before?.evidenceRoot ?? null,
  };
  const root = await rootOf(entry);
  const basisRevision = before && basisOf(before) === basisOf(change.item) ? before.basisRevision : revision;
  const item = {
    ...change.item,
    authorIds: authorsAfter(change, changedBy),
    revision,
    basisRevision,
    triageRevisions: before && triageRevisionsAfter(before, change.item, revision),
    evidenceRoot: root,
    updatedAt: now,
  };
  if (actionsThatAdd.includes(change.action)) requireRoom(item);
  return { item, transition: { entry, root, signals: signalsBetween(before, item) } };
}

/**
 * What a person decides on. A change to it makes earlier revisions stale. A reminder or a fellow approver's approval
 * does not.
 */
function basisOf({
  title,
  queue,
  type,
  description,
  fields,
  documents,
  draft,
  checks,
  flags,
  visits,
  status,
}: Item): string {
  const content = { title, queue, type, description, fields, documents, draft };
  return canonicalJson({ ...content, results: resultsOf(checks), flags, visits, status });
}

function requireRoom(item: Item): void {
  if (utf8(JSON.stringify(item)).length <= limits.itemBytes) return;
  throw new Refusal(
    'limit_exceeded',
    `An item with its steps and approval comments holds ${limits.itemBytes} bytes. Shorten what you are adding.`,
    { details: { limit: 'itemBytes', most: limits.itemBytes } },
  );
}

function signalsBetween(before: Item | undefined, after: Item): Signals {
  const generation = before?.generation.number ?? 0;
  if (after.generation.number !== generation) {
    return { start: after.generation.number, wake: generation > 0 ? generation : undefined };
  }
  return before?.run?.visit?.number === after.run?.visit?.number ? {} : { wake: generation };
}

/** Who made a transition, and their comment. For the end of a subflow, that is the person who ended the child. */
export function actorAndCommentOf({ actor, events }: Transition['entry']): { by?: Actor; comment?: string } {
  const [comment] = events.flatMap((event) => ('comment' in event && event.comment) || []);
  const relayed = events.find((event) => event.type === 'subflow.ended')?.by;
  return { by: actor.kind === 'system' ? relayed : actor, comment };
}

/** A change as it has just been recorded. */
export interface RecordedChange {
  /** Absent for a new item. */
  before: Item | undefined;
  item: Item;
  change: Change;
  transition: Transition;
  /** Who may read the item from now on because of this change: its actor, or the system where `opensNothing` is set. */
  party: Actor;
}
