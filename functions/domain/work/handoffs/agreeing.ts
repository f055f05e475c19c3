import Big from 'big.js';
import type { HandoffAgreement, HandoffValue } from '../../../contract/handoffs.ts';
import { Refusal } from '../../basics/refusal.ts';
import { actorOf } from '../../directory/principal.ts';
import { isAuthor } from '../../items/authors.ts';
import { type HandoffSituation, recorderOf } from './handoff.ts';
import { hasOwnApprovers } from './within-approval.ts';

/**
 * Whether a difference needs the approvers' agreement. Any text could be the payee or their account, so one person may
 * accept only another date or a lower amount.
 */
export function isMaterial(approved: HandoffValue, reported: HandoffValue | undefined): boolean {
  if (!reported) return true;
  return approved.type === 'amount' ? isRaised(approved, reported) : approved.type !== 'date';
}

/** An amount that cannot be read, or has another sign or currency, counts as higher. */
export function isRaised(approved: HandoffValue, reported: HandoffValue | undefined): boolean {
  if (approved.type !== 'amount') return false;
  if (!reported || reported.currency !== approved.currency) return true;
  const [was, is] = [new Big(String(approved.value)), new Big(String(reported.value))];
  return is.abs().gt(was.abs()) || is.times(was).lt(0);
}

/** Adds the caller to those who agree. If the earlier agreement was to another outcome, it is dropped. */
export function agree(
  situation: HandoffSituation,
  outcome: HandoffAgreement['outcome'],
  soFar: HandoffAgreement | undefined,
): HandoffAgreement {
  const { item, principal } = situation;
  const caller = actorOf(principal);
  const earlier = soFar?.outcome === outcome ? soFar.agreed : [];
  if (earlier.some(({ id }) => id === caller.id))
    throw new Refusal('handoff_wrong_state', 'You have agreed to this already. It awaits others.');

  const agreed = [...earlier, caller];
  const approvers = new Map((item.run?.approvals ?? []).map(({ by }) => [by.id, by]));
  const awaiting = [...approvers.values()].filter(
    ({ id }) => !isAuthor(item, id) && !agreed.some((one) => one.id === id),
  );
  return { outcome, agreed, awaiting };
}

/**
 * Every approver of the item must have agreed. Two people are needed if one of them recorded the entry, or if
 * `hasOwnApprovers` is false.
 */
export function isReached(
  { item, handoff }: HandoffSituation,
  { agreed, awaiting }: HandoffAgreement,
): boolean {
  const needsTwo = !hasOwnApprovers(item) || agreed.some(({ id }) => id === recorderOf(handoff));
  return awaiting.length === 0 && agreed.length >= (needsTwo ? 2 : 1);
}
