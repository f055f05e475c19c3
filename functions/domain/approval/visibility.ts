import type { NamedAudience } from '../../contract/audiences.ts';
import { hasPermission } from '../directory/person.ts';
import { actorOf, isInProject } from '../directory/principal.ts';
import { isOwnerOrOperator, type Situation, seesAllItems } from '../items/guards.ts';
import { activeStepOf, type Item } from '../items/item.ts';
import { callersAuthority } from './authority.ts';
import { isCallerAmong } from './dispositions.ts';
import { offerFor } from './offers.ts';
import { isQueueReader } from './queue-readers.ts';

/** The one rule of who may read an item. It also covers the item's documents, history and notifications. */
export function mayRead(situation: Situation): boolean {
  const { item, principal } = situation;
  return (
    isInProject(principal, item.projectId) &&
    (seesAllItems(principal, item.projectId) || takesPart(situation) || isQueueReader(situation))
  );
}

/** Whether the caller is involved in the item. Reading it as an auditor or a queue's reader does not count. */
export function takesPart(situation: Situation): boolean {
  const { item, principal, hasActed = false } = situation;
  const settlesStamps = principal.kind === 'person' && hasPermission(principal.person, 'meterai.manage');
  return (
    hasActed ||
    isOwnerOrOperator(situation) ||
    (isWithRequester(item) && item.accountableId === actorOf(principal).id) ||
    item.assignee?.id === actorOf(principal).id ||
    callersAuthority(situation) !== undefined ||
    offerFor(situation) !== undefined ||
    isCallerAmong(situation, toldOf(item)) ||
    (settlesStamps && item.run?.visit?.stampId !== undefined)
  );
}

/**
 * Whether the item was sent back and awaits its `accountableId`: the requester, their successor, or the issuer of the
 * key that filed it.
 */
export function isWithRequester({ status, parent, agentRun }: Item): boolean {
  return status === 'sent_back' && !agentRun && !parent;
}

/** The recipients of the item's dispositions, and the targets of its escalation once that has happened. */
export function toldOf(item: Item): NamedAudience[] {
  const active = activeStepOf(item);
  const escalatedTo = active?.visit.escalatedAt ? active.step.escalation?.to : undefined;
  return [...item.dispositions.flatMap(({ to }) => to), ...(escalatedTo ?? [])];
}
