import type { BlockCode } from '../../contract/blocks.ts';
import { blocks } from '../../contract/blocks.ts';
import { fieldFault } from '../../contract/faults.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import type { Approval, Delegation, RunStep } from '../../contract/runs.ts';
import { Refusal } from '../basics/refusal.ts';
import { rightsOf } from '../directory/rights.ts';
import type { Item, Run } from '../items/item.ts';
import { withRun } from '../items/item.ts';
import { hasEdges } from '../policy/workflows/edges.ts';
import { approvalsNeededBy, requiresEach } from '../policy/workflows/step-kinds.ts';
import { isAnyApprover } from './audiences.ts';
import { requireActiveStep } from './authority.ts';
import { mostSeatsFilled, seatOf } from './seats.ts';
import { barredFrom } from './separation.ts';
import type { Staff } from './staffing.ts';
import { isUnlistable, peopleAsked, staffStep, widerAudiences } from './staffing.ts';
import { seatsOf, whoMayActOn } from './who-may-act.ts';

/** A step that too few people can act on, as the directory stands when the round starts. */
export interface Shortage {
  step: RunStep;
  code: BlockCode;
  /** False for a position or role that is merely empty, since it may be filled before the step is reached. */
  refusesSubmit: boolean;
}

/** `item` has just started its round. */
export function shortagesOf(item: Item, steps: RunStep[], staff: Staff, now: Instant): Shortage[] {
  const own = steps.flatMap((step) => {
    const staffing = staffStep(item, whoMayActOn(step), staff, now);
    if (!('shortage' in staffing)) return [];
    const code = staffing.shortage;
    const refusesSubmit = code === 'separation_of_duties' || needsKnownApprovers(step, staff);
    return [{ step, code, refusesSubmit }];
  });
  const staffed = approvalsThatAllRun(steps).filter((step) => !own.some((short) => short.step === step));
  const deadEnd = firstDeadEnd(item, staffed, staff, now);
  if (!deadEnd) return own;
  const refusesSubmit = !deadEnd.audiences.some(isAnyApprover) || needsKnownApprovers(deadEnd, staff);
  return [...own, { step: deadEnd, code: 'separation_of_duties', refusesSubmit }];
}

/** For a dry run. It also names a step whose group has too few known members, as a mistyped one has. */
export function foreseenShortagesOf(item: Item, steps: RunStep[], staff: Staff, now: Instant): Shortage[] {
  const certain = shortagesOf(item, steps, staff, now);
  const provisionedGroups = steps.flatMap(({ audiences }) =>
    audiences.filter(({ kind }) => kind === 'group').map(({ id }) => id),
  );
  const likely = shortagesOf(item, steps, { ...staff, provisionedGroups, unlistableRoles: [] }, now)
    .filter(({ step }) => !certain.some((one) => one.step === step))
    .map((shortage) => ({ ...shortage, refusesSubmit: false }));
  return [...certain, ...likely];
}

export function requireEnoughApprovers(item: Item, steps: RunStep[], staff: Staff, now: Instant): void {
  const judged = steps.filter((step) => step.kind === 'approve' || hasEdges(step));
  const { step, code } =
    shortagesOf(item, judged, staff, now).find(({ refusesSubmit }) => refusesSubmit) ?? {};
  if (!step) return;
  const details = { stepId: step.id };
  const role = step.audiences.find(({ isFallback }) => isFallback)?.id ?? 'approver';
  const remedy = step.audiences.some(isAnyApprover)
    ? `Ask the project's admin to give the role ${role} to another member, or to put a manager above the requester.`
    : blocks.separation_of_duties.remedy;
  if (code !== 'separation_of_duties')
    throw new Refusal('nobody_can_act', `Too few people can approve "${step.name}". ${remedy}`, { details });
  throw new Refusal(
    'separation_of_duties',
    `Without the item's authors and its earlier approvers, too few people can approve "${step.name}". ${remedy}`,
    { details },
  );
}

/** Whether the step asks any approver, and all approvers are known. They are not if a sign-in group gives the role. */
function needsKnownApprovers({ kind, audiences }: RunStep, { unlistableRoles = [] }: Staff): boolean {
  return kind === 'approve' && audiences.some(isAnyApprover) && !unlistableRoles.includes('approver');
}

/** The approval steps before the first work step with edges. Later ones may be on different branches. */
function approvalsThatAllRun(steps: RunStep[]): RunStep[] {
  const fork = steps.findIndex(hasEdges);
  return steps.slice(0, fork < 0 ? undefined : fork).filter(({ kind }) => kind === 'approve');
}

/**
 * The first step that has too few people however the earlier steps are shared out, given that one person approves only
 * once.
 */
function firstDeadEnd(item: Item, steps: RunStep[], staff: Staff, now: Instant): RunStep | undefined {
  const seats: string[] = [];
  const seatsOfPerson = new Map<string, string[]>();
  for (const step of steps.filter(({ audiences }) => !audiences.some((one) => isUnlistable(one, staff)))) {
    const [whoMayAct, barred] = [whoMayActOn(step), barredFrom(item, step.id)];
    const mayRise = peopleAsked(item, whoMayAct, staff, now).some(
      ({ id }) => barred.includes(id) || seatsOfPerson.has(id),
    );
    const widest = { ...whoMayAct, raisedTo: widerAudiences(whoMayAct, staff, mayRise).flat() };
    const own = requiresEach(step)
      ? step.audiences.map(seatOf)
      : Array.from({ length: approvalsNeededBy(step) }, (_, index) => String(index));
    const inStep = (seat: string) => `${step.id} ${seat}`;
    seats.push(...own.map(inStep));
    for (const person of peopleAsked(item, widest, staff, now).filter(({ id }) => !barred.includes(id))) {
      const theirs = requiresEach(step) ? seatsOf(widest, rightsOf(person, item, staff.lines, now)) : own;
      seatsOfPerson.set(person.id, [...(seatsOfPerson.get(person.id) ?? []), ...theirs.map(inStep)]);
    }
    if (mostSeatsFilled(seats, [...seatsOfPerson.values()]) < seats.length) return step;
  }
  return undefined;
}

/** Refuses a delegate whom a later step needs, since after approving this step they could not approve that one. */
export function requireDelegateSpared(
  item: Item,
  { from, to }: Pick<Delegation, 'from' | 'to'>,
  staff: Staff,
  now: Instant,
): void {
  const { run, step } = requireActiveStep(item);
  const deadEndsIf = (by: Actor) => {
    const approval: Approval = { via: 'delegation', stepId: step.id, by, onBehalfOf: from, at: now };
    const approved = withRun(item, { approvals: [...run.approvals, approval] });
    return shortagesOf(approved, laterApprovalsOf(run), staff, now).filter(
      ({ code }) => code === 'separation_of_duties',
    );
  };
  const [deadEnd] = deadEndsIf(to);
  if (!deadEnd || deadEndsIf(from).length > 0) return;
  const message = `${to.name} is needed for "${deadEnd.step.name}", and nobody approves two steps. Name someone else.`;
  throw new Refusal('invalid_delegate', message, {
    errors: [{ field: 'to', ...fieldFault('delegate_needed_later', { name: deadEnd.step.name }, message) }],
  });
}

export function laterApprovalsOf({ steps, stepsDone }: Run): RunStep[] {
  return approvalsThatAllRun(steps.slice(stepsDone + 1));
}
