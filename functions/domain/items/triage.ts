import type { Priority } from '../../contract/item-kinds.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import { Refusal } from '../basics/refusal.ts';
import { fold } from '../basics/values/reading.ts';
import type { Progress } from './change.ts';
import { unchanged } from './change.ts';
import type { Item, TriageMember } from './item.ts';
import { triageMembers } from './item.ts';

/** A member that is left out stays as it is, and null clears it. */
export interface Triage {
  priority?: Priority;
  dueAt?: Instant | null;
  assignee?: Actor | null;
  labels?: string[];
  cycleId?: string | null;
}

/** Approvers do not decide on these members, so changing them does not end the round. */
export function triage(item: Item, changes: Triage): Progress {
  const { priority = item.priority, dueAt = item.dueAt, assignee = item.assignee } = changes;
  const { labels = item.labels, cycleId = item.cycleId } = changes;
  const triaged = {
    priority,
    dueAt: dueAt ?? undefined,
    assignee: assignee ?? undefined,
    labels: tidyLabels(labels),
    cycleId: cycleId ?? undefined,
  };
  if (membersThatDiffer(item, triaged).length === 0) return unchanged(item);
  return { item: { ...item, ...triaged }, events: [{ type: 'item.triaged', ...triaged }] };
}

/** Changing these members does not move `basisRevision`, so each is checked against its own last revision. */
export function requireFreshTriage(before: Item, after: Item, expectedRevision: number): void {
  const stale = membersThatDiffer(before, after).filter(
    (member) => (before.triageRevisions?.[member] ?? 0) > expectedRevision,
  );
  if (stale.length === 0) return;
  throw new Refusal(
    'stale_revision',
    `Someone has changed ${stale.join(' and ')} since you saw the item. Read it again.`,
    {
      details: { revision: before.revision, members: stale },
    },
  );
}

export function triageRevisionsAfter(before: Item, after: Item, revision: number): Item['triageRevisions'] {
  const changed = membersThatDiffer(before, after).map((member) => [member, revision]);
  return changed.length > 0
    ? { ...after.triageRevisions, ...Object.fromEntries(changed) }
    : after.triageRevisions;
}

function membersThatDiffer(one: Triage, other: Triage): TriageMember[] {
  const textOf = (values: Triage, member: TriageMember) =>
    JSON.stringify(member === 'assignee' ? values.assignee?.id : values[member]);
  return triageMembers.filter((member) => textOf(one, member) !== textOf(other, member));
}

export function tidyLabels(labels: string[] = []): string[] | undefined {
  const distinct = labels.filter((label, index) => !hasLabel({ labels: labels.slice(0, index) }, label));
  return distinct.length > 0 ? distinct : undefined;
}

export function hasLabel({ labels = [] }: { labels?: string[] }, wanted: string): boolean {
  return labels.some((label) => fold(label) === fold(wanted));
}
