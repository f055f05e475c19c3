import type { Agent } from '../../contract/agents.ts';
import type { NamedAudience } from '../../contract/audiences.ts';
import type { BlockCode } from '../../contract/blocks.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { RunStep } from '../../contract/runs.ts';
import { later } from '../basics/time.ts';
import type { Person } from '../directory/person.ts';
import { positionsAbove, type ReportingLines } from '../directory/reporting-lines.ts';
import { rightsOf } from '../directory/rights.ts';
import type { Progress } from '../items/change.ts';
import { unchanged } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import { withVisit } from '../items/item.ts';
import { approvalsNeededBy, requiresEach, stepKinds } from '../policy/workflows/step-kinds.ts';
import { isAgentAmong } from './agent-audiences.ts';
import { isAnyApprover } from './audiences.ts';
import { authorityAsSubstitute, requireActiveStep } from './authority.ts';
import { seatOf, seatsFilledBy } from './seats.ts';
import { approvalsOf, approversOf, barredFrom } from './separation.ts';
import { askedBy, authorityOver, isAsked, positionsNamedBy, seatsOf, type WhoMayAct } from './who-may-act.ts';

/** The part of the directory that a step may draw on. */
export interface Staff {
  people: Person[];
  lines: ReportingLines;
  /** The positions above the step's own. */
  superiors: NamedAudience[];
  /** The positions above the requester's, a level at a time. Read only where a step asks any approver. */
  managers?: NamedAudience[][];
  /** Roles whose holders the policy does not list one by one. */
  unlistableRoles?: string[];
  /** Groups that came by SCIM, whose members are all known. */
  provisionedGroups?: string[];
  /** For a work step. */
  agents?: Agent[];
}

export type Staffing =
  { awaited: string[]; raisedTo: NamedAudience[]; isSeparation: boolean } | { shortage: BlockCode };

/**
 * Who can complete a step, or why nobody can. Where separation of duties leaves too few people, or too few are
 * approvers, higher positions are added a level at a time.
 */
export function staffStep(item: Item, whoMayAct: WhoMayAct, staff: Staff, now: Instant): Staffing {
  const { step } = whoMayAct;
  const isApproval = step.kind === 'approve';
  const barred = isApproval ? barredFrom(item, step.id) : [];
  const excluded = isApproval ? [...barred, ...approversOf(item, step.id)] : [];
  const isSeparation = peopleAsked(item, whoMayAct, staff, now).some(({ id }) => barred.includes(id));

  for (const raisedTo of [whoMayAct.raisedTo, ...widerAudiences(whoMayAct, staff, isSeparation)]) {
    const wider = { ...whoMayAct, raisedTo };
    const able = peopleAsked(item, wider, staff, now).filter(({ id }) => !excluded.includes(id));
    if (!areEnough(able, item, wider, staff, now)) continue;
    const told = thoseToTell(able, item, wider);
    const substitutes = substitutesFor(told, item, wider, staff, now).filter(
      ({ id }) => !excluded.includes(id),
    );
    return { awaited: [...new Set([...told, ...substitutes].map(({ id }) => id))], raisedTo, isSeparation };
  }
  const { shortage } = stepKinds[step.kind];
  if (!isApproval) return { shortage };
  if (isSeparation) return { shortage: 'separation_of_duties' };
  return {
    shortage: step.audiences.some(({ lacksDepartment, isFallback }) => lacksDepartment && !isFallback)
      ? 'no_department'
      : shortage,
  };
}

/** Whether the audience's members come from a sign-in group, and so are known only once they have signed in. */
export function isUnlistable({ kind, id }: NamedAudience, staff: Staff): boolean {
  const { unlistableRoles = [], provisionedGroups = [] } = staff;
  return kind === 'group' ? !provisionedGroups.includes(id) : kind === 'role' && unlistableRoles.includes(id);
}

function areEnough(able: Person[], item: Item, whoMayAct: WhoMayAct, staff: Staff, now: Instant): boolean {
  const { step } = whoMayAct;
  const isEarly = now < later(item.run?.visit?.enteredAt ?? now, { hours: limits.groupSignInHours });
  const isPresumed = (audience: NamedAudience) => isEarly && isUnlistable(audience, staff);
  if (step.kind === 'work' && staff.agents?.some((agent) => isAgentAmong(agent, askedBy(whoMayAct))))
    return true;
  const given = approvalsOf(item, step.id);
  if (!requiresEach(step))
    return askedBy(whoMayAct).some(isPresumed) || given.length + able.length >= approvalsNeededBy(step);
  const people = [
    ...given.map(({ seats = [] }) => seats),
    ...able.map((person) => seatsOf(whoMayAct, rightsOf(person, item, staff.lines, now))),
    ...step.audiences.filter(isPresumed).map((audience) => [seatOf(audience)]),
  ];
  return seatsFilledBy(step, people) === step.audiences.length;
}

function thoseToTell(able: Person[], item: Item, whoMayAct: WhoMayAct): Person[] {
  const needed = approvalsNeededBy(whoMayAct.step) - approvalsOf(item, whoMayAct.step.id).length;
  const recommended =
    needed === 1 && !requiresEach(whoMayAct.step)
      ? able.filter(({ id }) => id === whoMayAct.step.recommended?.id)
      : [];
  return recommended.length > 0 ? recommended : able;
}

export function peopleAsked(
  item: Item,
  whoMayAct: WhoMayAct,
  { people, lines }: Staff,
  now: Instant,
): Person[] {
  return people.filter((person) => isAsked(authorityOver(whoMayAct, rightsOf(person, item, lines, now))));
}

function substitutesFor(
  told: Person[],
  item: Item,
  whoMayAct: WhoMayAct,
  { people, lines }: Staff,
  now: Instant,
): Person[] {
  const away = told.filter(({ substitutes }) => substitutes.length > 0);
  return people.filter((person) =>
    away.some((absentee) =>
      authorityAsSubstitute({ item, lines, now }, whoMayAct, rightsOf(person, item, lines, now), absentee),
    ),
  );
}

/**
 * The sets of added audiences to try, each wider than the last: the requester's managers where the step asks any
 * approver, then the step's superiors for separation of duties.
 */
export function widerAudiences(
  { step, raisedTo }: WhoMayAct,
  staff: Staff,
  isSeparation: boolean,
): NamedAudience[][] {
  const managers =
    step.kind === 'approve' && step.audiences.some(isAnyApprover) ? (staff.managers ?? []) : [];
  const isNew = ({ kind, id }: NamedAudience) =>
    ![...step.audiences, ...raisedTo].some(
      (taken) => taken.kind === kind && taken.id === id && !taken.department,
    );
  return [
    ...managers.map((_, level) => managers.slice(0, level + 1).flat()),
    ...(isSeparation ? superiorLevels(step, staff).map((added) => [...managers.flat(), ...added]) : []),
  ]
    .map((added) => [...raisedTo, ...added.filter(isNew)])
    .filter((wider) => wider.length <= limits.audiencesPerStep);
}

/** The positions above the step's own, with one more level each time. The escalation's targets are tried last. */
function superiorLevels(step: RunStep, staff: Staff): NamedAudience[][] {
  const chains = positionsNamedBy(step).map((id) => positionsAbove(staff.lines, id));
  const height = Math.max(0, ...chains.map((chain) => chain.length));
  const levels = Array.from({ length: height }, (_, level) => {
    const reached = chains.flatMap((chain) => chain.slice(0, level + 1));
    return staff.superiors.filter(({ id }) => reached.includes(id));
  });
  const targets = step.escalation?.to ?? [];
  return [...levels, targets, [...(levels.at(-1) ?? []), ...targets]];
}

/** Records on the visit the audiences that `staffStep` added. */
export function raise(
  item: Item,
  { raisedTo, isSeparation }: Extract<Staffing, { awaited: string[] }>,
): Progress {
  const { step, visit } = requireActiveStep(item);
  const to = raisedTo.slice(visit.raisedTo.length);
  if (to.length === 0) return unchanged(item);
  const reason = isSeparation ? 'separation_of_duties' : 'too_few_approvers';
  return {
    item: withVisit(item, { raisedTo }),
    events: [{ type: 'step.raised', stepId: step.id, to, reason }],
  };
}

/** An envelope names one person: the recommended holder of the position, or its only one. */
export function soleSignerOf(
  item: Item,
  whoMayAct: WhoMayAct,
  staff: Staff,
  now: Instant,
): Person | undefined {
  const holders = peopleAsked(item, whoMayAct, staff, now);
  const recommended = holders.find(({ id }) => id === whoMayAct.step.recommended?.id);
  return recommended ?? (holders.length === 1 ? holders[0] : undefined);
}
