import type { Override } from '../../contract/items.ts';
import type { Authority } from '../../contract/runs.ts';
import type { StepKind } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Person } from '../directory/person.ts';
import { actorOfPerson, requirePermission, requirePerson } from '../directory/principal.ts';
import { onlyAudits, type Rights, rightsOf, standsInFor } from '../directory/rights.ts';
import { requireNoAuthor } from '../items/authors.ts';
import { requireFresh, requireNotFinal, type Situation } from '../items/guards.ts';
import { type ActiveStep, activeStepOf, type Item } from '../items/item.ts';
import { approvalsNeededBy, mayPassToOthers, stepKinds } from '../policy/workflows/step-kinds.ts';
import { isAnyApprover } from './audiences.ts';
import { approvalsOf, excludedFromStep } from './separation.ts';
import { authorityOver, isAsked, isQualified, type WhoMayAct, whoMayActOn } from './who-may-act.ts';

/**
 * The right by which the caller would act on the current step: their own, or else a delegator's or an absentee's, or
 * else an override. Acting for someone comes before their own right in two cases, so that the other person cannot still
 * approve: a delegation where one more approval ends the step, and wherever their own right is only the policy's
 * fallback.
 */
export function callersAuthority(situation: Situation): Authority | undefined {
  const { item, principal, lines, now } = situation;
  const active = activeStepOf(item);
  if (!active || principal.kind !== 'person') return undefined;
  if (item.claim && item.claim.worker.id !== principal.person.id) return undefined;
  const whoMayAct = whoMayActOn(active.step, active.visit);
  const rights = rightsOf(principal.person, item, lines, now);
  const own = authorityOver(whoMayAct, rights);
  if (isAsked(own) && !own.isFallback && !situation.delegators?.length) return own;

  const borrowed = [
    ...(situation.delegators ?? []).flatMap(
      (delegator) => authorityAsDelegate(situation, whoMayAct, rights, delegator) ?? [],
    ),
    ...(principal.absentees ?? []).flatMap(
      (absentee) => authorityAsSubstitute(situation, whoMayAct, rights, absentee) ?? [],
    ),
  ];
  const excluded = excludedFromStep(item);
  const free = borrowed.find(({ onBehalfOf }) => !excluded.includes(onBehalfOf?.id ?? ''));
  const isLastApproval = approvalsNeededBy(active.step) - approvalsOf(item, active.step.id).length === 1;
  const goesAhead = !isAsked(own) || own.isFallback || (free?.via === 'delegation' && isLastApproval);
  return (goesAhead ? free : undefined) ?? own ?? borrowed[0];
}

/** A delegate may act only while the step still asks the delegator. */
function authorityAsDelegate(
  { item, lines, now }: Situation,
  whoMayAct: WhoMayAct,
  delegate: Rights,
  delegator: Person,
): Authority | undefined {
  const isDelegated = item.run?.visit?.delegations?.some(
    ({ from, to, expiresAt }) => from.id === delegator.id && to.id === delegate.personId && now < expiresAt,
  );
  const theirs =
    isDelegated && isQualified(whoMayAct, delegate) && !onlyAudits(delegate)
      ? authorityOver(whoMayAct, rightsOf(delegator, item, lines, now))
      : undefined;
  return isAsked(theirs) ? { ...theirs, via: 'delegation', onBehalfOf: actorOfPerson(delegator) } : undefined;
}

/**
 * A substitute needs the step's permission too. They act where the absentee is asked, and never by the absentee's right
 * to override.
 */
export function authorityAsSubstitute(
  { item, lines, now }: Omit<Situation, 'principal'>,
  whoMayAct: WhoMayAct,
  substitute: Rights,
  absentee: Person,
): Authority | undefined {
  const mayStandIn =
    mayPassToOthers(whoMayAct.step) &&
    isQualified(whoMayAct, substitute) &&
    !onlyAudits(substitute) &&
    standsInFor(absentee, substitute.personId, item, now);
  const theirs = mayStandIn ? authorityOver(whoMayAct, rightsOf(absentee, item, lines, now)) : undefined;
  return isAsked(theirs) ? { ...theirs, via: 'substitute', onBehalfOf: actorOfPerson(absentee) } : undefined;
}

export function requireActiveStep<Kind extends StepKind>(
  item: Item,
  kind: Kind,
  expectedRevision?: number,
): ActiveStep<Kind>;
export function requireActiveStep(item: Item, kind?: StepKind, expectedRevision?: number): ActiveStep;
export function requireActiveStep(item: Item, kind?: StepKind, expectedRevision?: number): ActiveStep {
  requireNotFinal(item);
  const active = activeStepOf(item);
  if (!active)
    throw new Refusal('not_awaiting_review', `The item is ${item.status}, so no step awaits anyone.`);
  requireFresh(item, expectedRevision);
  if (kind && active.step.kind !== kind) {
    throw new Refusal('wrong_step', `The current step is of kind ${active.step.kind}, not ${kind}.`);
  }
  return active;
}

export interface Turn<Kind extends StepKind = StepKind> extends ActiveStep<Kind> {
  authority: Authority;
}

/** The caller is a person, and the current step is theirs to act on, perhaps by override. */
export function requireTurn<Kind extends StepKind>(
  situation: Situation,
  kind: Kind,
  expectedRevision?: number,
): Turn<Kind>;
export function requireTurn(situation: Situation, kind?: StepKind, expectedRevision?: number): Turn;
export function requireTurn(situation: Situation, kind?: StepKind, expectedRevision?: number): Turn {
  const { id } = requirePerson(situation.principal);
  const active = requireActiveStep(situation.item, kind, expectedRevision);
  const { permission } = stepKinds[active.step.kind];
  if (permission) requirePermission(situation.principal, permission);
  const authority = callersAuthority(situation);
  if (authority) return { ...active, authority };
  // An author gets `separation_of_duties`, which says why. The requester of a step that names other people gets
  // `not_an_approver`.
  const mightExpectTo = id !== situation.item.accountableId || active.step.audiences.some(isAnyApprover);
  if (active.step.kind === 'approve' && mightExpectTo) requireNoAuthor(situation.item, id, 'decide it');
  throw new Refusal('not_an_approver', whyNot(situation), {
    details: { stepId: active.step.id, stage: active.step.id },
  });
}

function whyNot(situation: Situation): string {
  const filedNow = { ...situation, item: { ...situation.item, createdAt: situation.now, parent: undefined } };
  return callersAuthority(filedNow)
    ? 'Authority that you gave yourself after this item was filed does not count for it.'
    : "The current step awaits others: see the item's `awaiting`.";
}

export function withReason(authority: Authority, override: Override | undefined): Authority {
  if (authority.via !== 'override') return authority;
  if (override) return { ...authority, overrideReason: override.reason };
  throw new Refusal(
    'reason_required',
    "You do not hold this step's position. Give override.reason to act on it.",
  );
}

/** The person whose authority is used: the delegator or absentee, or else the caller. */
export function holderOf({ principal, delegators = [] }: Situation, { onBehalfOf }: Authority): Person {
  const others = principal.kind === 'person' ? [...(principal.absentees ?? []), ...delegators] : [];
  return others.find(({ id }) => id === onBehalfOf?.id) ?? requirePerson(principal);
}
