import type { ItemChange, ItemEventType } from '../../contract/events.ts';
import { offerOf } from '../approval/offers.ts';
import type { Change, Progress } from '../items/change.ts';
import type { ItemEvent } from '../items/events.ts';
import type { Item } from '../items/item.ts';
import { hasNewOutcome } from '../items/item.ts';
import { summaryOfItem } from './view.ts';

const byFact: Partial<Record<ItemEvent['type'], ItemEventType>> = {
  'item.filed': 'item.created',
  'claim.ended': 'item.released',
  'round.started': 'item.submitted',
  'step.signed': 'item.signed',
  'step.stamped': 'item.stamped',
  'item.certified': 'item.certified',
  'step.blocked': 'item.blocked',
};

const byNewStatus: Partial<Record<Item['status'], ItemEventType>> = {
  sent_back: 'item.sent_back',
  approved: 'item.approved',
  done: 'item.done',
  rejected: 'item.rejected',
  cancelled: 'item.cancelled',
};

export function eventTypesOf(before: Item | undefined, { item, events }: Change): ItemEventType[] {
  const facts = events.flatMap((event) =>
    'handoff' in event ? 'handoff.changed' : (byFact[event.type] ?? []),
  );
  const outcome = hasNewOutcome(before, item) ? byNewStatus[item.status] : undefined;
  const offered = isNewlyOffered(before, { item, events }) ? (['item.offered'] as const) : [];
  return [...new Set(['workitems.changed' as const, ...facts, ...offered, ...(outcome ? [outcome] : [])])];
}

function isNewlyOffered(before: Item | undefined, { item, events }: Progress): boolean {
  const renews = ({ type }: ItemEvent) =>
    ['step.entered', 'workflow.assigned', 'workflow.released', 'agent.assigned'].includes(type);
  return offerOf(item) !== undefined && (!before || !offerOf(before) || events.some(renews));
}

/** What the change feed and webhooks say of a transition. It must never hold a title or a field. */
export function announcementOf({ item, action, events }: Change): ItemChange {
  const handoff = events.find((event) => 'handoff' in event)?.handoff;
  const { id, projectId, externalRef, parentId, status, phase, revision, awaiting, updatedAt } =
    summaryOfItem(item);
  return {
    projectId,
    itemId: id,
    queue: item.queue,
    externalRef,
    parentId,
    action,
    status,
    phase,
    revision,
    stepId: awaiting?.stepId,
    blocked: item.blocked?.code,
    handoff: handoff && { id: handoff.id, state: handoff.state },
    updatedAt,
  };
}
