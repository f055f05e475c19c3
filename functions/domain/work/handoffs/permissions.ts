import { approvedAnyStage } from '../../approval/past-approvers.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Person } from '../../directory/person.ts';
import { hasScope, type Principal } from '../../directory/principal.ts';
import { rightsOf } from '../../directory/rights.ts';
import { requireNoAuthor } from '../../items/authors.ts';
import { requireClearFlags } from '../../items/flags.ts';
import type { Situation } from '../../items/guards.ts';
import { hasPassed, type Item } from '../../items/item.ts';
import type { HandoffSituation } from './handoff.ts';

export function reportsOnHandoffs(principal: Principal): boolean {
  return hasScope(principal, 'handoffs.report');
}

/** Ignores letter case and spaces. */
export function isSameSystem(one: string, other: string): boolean {
  const bare = (name: string) => name.toLowerCase().replaceAll(' ', '');
  return bare(one) === bare(other);
}

/** A key that names no products may report on all of them. */
export function isPartnerOf(principal: Principal, product: string): boolean {
  if (principal.kind !== 'key' || !reportsOnHandoffs(principal)) return false;
  return principal.key.products?.some((one) => isSameSystem(one, product)) ?? true;
}

export function requirePartner({ principal, handoff }: HandoffSituation): void {
  if (isPartnerOf(principal, handoff.product)) return;
  throw new Refusal(
    'not_authorised',
    `This needs a key with the handoffs.report scope for ${handoff.product}. A person records an entry with confirm_outside.`,
  );
}

export function requireDecidingPerson(principal: Principal): Person {
  if (principal.kind === 'person') return principal.person;
  throw new Refusal('handoff_person_required', "This is a person's decision. An API key cannot make it.");
}

/** For opening a hand-off and deciding about it: the caller approved the item or is an operator, and is not an author. */
export function requireApproverOrOperator(situation: Situation): void {
  requireNoAuthor(
    situation.item,
    requireDecidingPerson(situation.principal).id,
    'decide about its hand-offs',
  );
  if (approvedAnyStage(situation) || isApprovingOperator(situation)) return;
  throw new Refusal(
    'not_authorised',
    "This needs operator.approvals, and is for those who approved the item and the project's operators.",
  );
}

/** An operator or admin who has `operator.approvals`. Grants to oneself after the item was filed do not count. */
export function isApprovingOperator({ item, principal, lines, now }: Situation): boolean {
  if (principal.kind !== 'person') return false;
  const { permissions, roles } = rightsOf(principal.person, item, lines, now);
  const isOperator =
    permissions.includes('operator.admin') || roles.includes('operator') || roles.includes('admin');
  return isOperator && permissions.includes('operator.approvals');
}

/** Checked again before every act that lets a record be made. */
export function requireFinalApproval(item: Item): void {
  if (!hasPassed(item))
    throw new Refusal('wrong_status', `The item is ${item.status}, and must be approved or done.`);
  requireClearFlags(item);
  if (item.run?.override?.outcome !== 'provisional') return;
  throw new Refusal(
    'handoff_provisional',
    'The item was released provisionally, which is not a final approval. File it again once its checks pass.',
  );
}
