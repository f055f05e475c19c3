import { peopleBehind } from '../../approval/separation.ts';
import { Refusal } from '../../basics/refusal.ts';
import { membershipOf } from '../../directory/person.ts';
import { actorOf, actorOfPerson } from '../../directory/principal.ts';
import { authorsOf, requireNoAuthor } from '../../items/authors.ts';
import type { Change } from '../../items/change.ts';
import type { Situation } from '../../items/guards.ts';
import { hasPassed, type Item, isFinal } from '../../items/item.ts';
import type { Succession } from './tasks.ts';

/** A subflow's item is handed over with its parent, and an item that has passed needs no requester. */
export function isOpenRequestOf(item: Item, personId: string): boolean {
  return item.accountableId === personId && !item.parent && !isFinal(item) && !hasPassed(item);
}

/** The successor counts as the requester from now on, and is an author. `requestedBy` still names who first asked. */
export function handOverRequest({ item, principal }: Situation, succession: Succession): Change {
  const { leaver, successor, reason } = succession;
  const callerId = actorOf(principal).id;
  // An author may not do this, since the choice of requester changes who approves: they are barred, and their managers
  // are asked.
  requireNoAuthor(item, callerId, 'hand it over');
  if (!membershipOf(successor, item.projectId))
    throw new Refusal('nobody_can_act', `${successor.name} is not a member of this project.`);
  const { approvals = [], approvedElsewhere = [] } = item.run ?? {};
  const approvalsStand = item.run?.visit !== undefined || hasPassed(item);
  if (approvalsStand && [...approvals.flatMap(peopleBehind), ...approvedElsewhere].includes(successor.id)) {
    throw new Refusal(
      'separation_of_duties',
      `${successor.name} has approved this item, so someone else must take it over.`,
    );
  }
  const to = actorOfPerson(successor);
  return {
    action: 'hand_over',
    item: {
      ...item,
      successor: to,
      accountableId: to.id,
      authorIds: [...new Set([...authorsOf(item), to.id])],
    },
    events: [{ type: 'item.handed_over', from: actorOfPerson(leaver), to, reason }],
    notices: item.parent ? [] : [{ reason: 'handed_to_you', personIds: [to.id], exceptId: callerId }],
  };
}
