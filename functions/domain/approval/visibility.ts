import type { NamedAudience } from '../../contract/audiences.ts';
import { hasPermission } from '../directory/person.ts';
import { actorOf, isInProject } from '../directory/principal.ts';
import { isOwnerOrOperator, type Situation, seesAllItems } from '../items/guards.ts';
import { activeStepOf, type Item } from '../items/item.ts';
import { callersAuthority } from './authority.ts';
import { isCallerAmong } from './dispositions.ts';
import { offerFor } from './offers.ts';
import { isQueueReader } from './queue-readers.ts';

/** The one rule of visibility, for an item and all that tells of it. */
export function mayRead(situation: Situation): boolean {
  const { item, principal } = situation;
  return (
    isInProject(principal, item.projectId) &&
    (seesAllItems(principal, item.projectId) || takesPart(situation) || isQueueReader(situation))
  );
}

/** An auditor and a queue's readers take part in nothing by their reading. */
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

/** It awaits whoever is accountable for it: the requester, or the issuer of the key that asked. */
export function isWithRequester({ status, parent, agentRun }: Item): boolean {
  return status === 'sent_back' && !agentRun && !parent;
}

/** Those who were sent to the item, whether or not they may act on it. */
export function toldOf(item: Item): NamedAudience[] {
  const active = activeStepOf(item);
  const escalatedTo = active?.visit.escalatedAt ? active.step.escalation?.to : undefined;
  return [...item.dispositions.flatMap(({ to }) => to), ...(escalatedTo ?? [])];
}
