import type { NewFlagClearance } from '../../contract/flags.ts';
import { Flag } from '../../contract/flags.ts';
import { limits } from '../../contract/limits.ts';
import { isAllowed, Refusal } from '../basics/refusal.ts';
import { actorOf, isOperator, requirePermission, requirePerson } from '../directory/principal.ts';
import { requireNoAuthor } from '../items/authors.ts';
import type { Change } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireFresh, requireNotFinal, requireReason } from '../items/guards.ts';
import { activeStepOf } from '../items/item.ts';
import { requireMayReject } from './decide.ts';

export function requireMayClearFlag(situation: Situation): void {
  const { item, principal } = situation;
  requirePermission(principal, 'operator.approvals');
  requireNotFinal(item);
  const isRoutedToThem =
    activeStepOf(item)?.step.kind === 'approve' && isAllowed(() => requireMayReject(situation));
  if (!isOperator(principal, item.projectId) && !isRoutedToThem) {
    throw new Refusal(
      'not_authorised',
      "Only the project's operators and the current step's approvers clear a flag.",
    );
  }
  const { id } = actorOf(principal);
  // Whoever issued a key is an author of every item that it files, though they wrote none. So where a key filed the
  // item, only a requester or successor is barred from clearing its flags.
  const mayBeIssuer =
    item.filedBy.kind !== 'person' && item.requestedBy.id !== id && item.successor?.id !== id;
  if (!mayBeIssuer && situation.policy?.separationOfDuties !== false)
    requireNoAuthor(item, id, 'clear its flags');
  if (item.flags.length === 0) throw new Refusal('flag_not_set', 'The item has no flags.');
}

export function clearFlag(situation: Situation, request: NewFlagClearance): Change {
  const { item, principal, now } = situation;
  requirePerson(principal);
  const flag = Flag.safeParse(request.flag).data;
  if (!flag) throw new Refusal('invalid_flag', `Expected one of ${Flag.options.join(', ')}.`);
  const reason = requireReason(request.reason, limits.reasonCharacters);
  requireMayClearFlag(situation);
  requireFresh(item, request.expectedRevision);
  if (!item.flags.includes(flag)) throw new Refusal('flag_not_set', `The item is not flagged ${flag}.`);

  const clearance = { flag, by: actorOf(principal), at: now, reason };
  const flags = item.flags.filter((held) => held !== flag);
  return {
    action: 'flag.clear',
    item: {
      ...item,
      flags,
      flagReason: flags.length > 0 ? item.flagReason : undefined,
      flagClearances: [...item.flagClearances, clearance],
    },
    events: [{ type: 'flag.cleared', ...clearance }],
  };
}
