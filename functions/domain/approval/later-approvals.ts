import type { EmptiedStep, RoutingPreview } from '../../contract/passing-on.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import type { Approval, Delegation, RunStep } from '../../contract/runs.ts';
import { isAllowed, Refusal } from '../basics/refusal.ts';
import { actorOfPerson } from '../directory/principal.ts';
import { type Item, withRun } from '../items/item.ts';
import { hasEdges } from '../policy/workflows/edges.ts';
import { approvalsNeededBy, requiresEach } from '../policy/workflows/step-kinds.ts';
import { requireActiveStep } from './authority.ts';
import { approvalsOf, barredFrom, excludedFromStep } from './separation.ts';
import { laterApprovalsOf, requireDelegateSpared, shortagesOf } from './shortages.ts';
import { peopleAsked, type Staff, staffStep, widerAudiences } from './staffing.ts';
import { whoMayActOn } from './who-may-act.ts';

// A later approval step that is left with too few people, because one person may approve only one step of a round.

type ShortStep = Omit<EmptiedStep, 'people'>;

/**
 * The approval steps after the current one, including those that an edge may skip. None unless the current step is an
 * approval.
 */
export function approvalsAfterCurrent(item: Item): RunStep[] {
  const { run, step } = requireActiveStep(item);
  const later = step.kind === 'approve' ? run.steps.slice(run.stepsDone + 1) : [];
  return later.filter(({ kind }) => kind === 'approve');
}

export function previewDelegation(
  item: Item,
  { from, to }: Pick<Delegation, 'from' | 'to'>,
  staff: Staff,
  now: Instant,
): RoutingPreview {
  const anyway = shortOnceApproved(item, { by: from }, staff, now);
  const shortSteps = newAmong(shortOnceApproved(item, { by: to, onBehalfOf: from }, staff, now), anyway);
  return {
    emptied: shortSteps.map((short) => ({ ...short, people: [to] })),
    isRefused: !isAllowed(() => requireDelegateSpared(item, { from, to }, staff, now)),
  };
}

/**
 * `item` has just had its step forwarded or reassigned. `isRefused`: every way to approve the step would leave a later
 * one with too few people.
 */
export function previewHanding(item: Item, staff: Staff, now: Instant): RoutingPreview {
  if (approvalsAfterCurrent(item).length === 0) return { emptied: [], isRefused: false };
  const { run, step, visit } = requireActiveStep(item);
  const whoMayAct = whoMayActOn(step, visit);
  const staffing = staffStep(item, whoMayAct, staff, now);
  const raisedTo = 'raisedTo' in staffing ? staffing.raisedTo : [];
  const excluded = excludedFromStep(item);
  const able = peopleAsked(item, { ...whoMayAct, raisedTo }, staff, now).filter(
    ({ id }) => !excluded.includes(id),
  );

  const anyway = shortOnceApproved(item, undefined, staff, now);
  const scarce = scarceLater(item, staff, now);
  const emptied = new Map<string, EmptiedStep>();
  const neededIds = new Set<string>();
  for (const by of able.filter(({ id }) => scarce.has(id)).map(actorOfPerson)) {
    for (const short of newAmong(shortOnceApproved(item, { by }, staff, now), anyway)) {
      emptied.set(keyOf(short), { ...short, people: [...(emptied.get(keyOf(short))?.people ?? []), by] });
      const alwaysRuns = laterApprovalsOf(run).some(({ id }) => id === short.step.id);
      if (alwaysRuns && !short.raisedTo) neededIds.add(by.id);
    }
  }
  const stillToGive = approvalsNeededBy(step) - approvalsOf(item, step.id).length;
  return {
    emptied: [...emptied.values()],
    isRefused: neededIds.size > 0 && able.length - neededIds.size < stillToGive,
  };
}

export function requireLaterApproversSpared(item: Item, staff: Staff, now: Instant): void {
  const { emptied, isRefused } = previewHanding(item, staff, now);
  const deadEnd = emptied.find(({ raisedTo }) => !raisedTo);
  if (!isRefused || !deadEnd) return;
  const names = deadEnd.people.map(({ name }) => name).join(', ');
  throw new Refusal(
    'nobody_can_act',
    `"${deadEnd.step.name}" cannot do without ${names}, and nobody approves two steps. Choose another position.`,
    { details: { stepId: deadEnd.step.id, neededFor: deadEnd.step.name } },
  );
}

/** The later approval steps that would have too few people once `given` has approved the current one. */
function shortOnceApproved(
  item: Item,
  given: { by: Actor; onBehalfOf?: Actor } | undefined,
  staff: Staff,
  now: Instant,
): ShortStep[] {
  const { run, step: current } = requireActiveStep(item);
  const supposed: Approval[] = given ? [{ ...given, via: 'person', stepId: current.id, at: now }] : [];
  const approved = withRun(item, { approvals: [...run.approvals, ...supposed] });
  const judged = run.steps
    .slice(run.stepsDone + 1)
    .filter((step) => step.kind === 'approve' || hasEdges(step));
  const deadEnds = shortagesOf(approved, judged, staff, now).filter(
    ({ code }) => code === 'separation_of_duties',
  );
  return approvalsAfterCurrent(item).flatMap((later): ShortStep[] => {
    const step = { id: later.id, name: later.name, names: later.names };
    if (deadEnds.some((deadEnd) => deadEnd.step.id === step.id)) return [{ step }];
    const staffing = staffStep(approved, whoMayActOn(later), staff, now);
    return 'raisedTo' in staffing && staffing.raisedTo.length > 0
      ? [{ step, raisedTo: staffing.raisedTo }]
      : [];
  });
}

/**
 * The people whom a later step might not be able to do without. A step with more people than there are approvals left
 * can spare anyone, so a large role is not tried one by one.
 */
function scarceLater(item: Item, staff: Staff, now: Instant): Set<string> {
  const later = approvalsAfterCurrent(item);
  const approvals = later.reduce((sum, step) => sum + approvalsNeededBy(step), 0);
  const pools = later.flatMap((step) => {
    const [whoMayAct, barred] = [whoMayActOn(step), barredFrom(item, step.id)];
    const seats = requiresEach(step)
      ? step.audiences.map((one) => whoMayActOn({ ...step, audiences: [one] }))
      : [whoMayAct];
    return [
      ...seats,
      ...widerAudiences(whoMayAct, staff, true).map((raisedTo) => ({ ...whoMayAct, raisedTo })),
    ].map((one) => peopleAsked(item, one, staff, now).filter(({ id }) => !barred.includes(id)));
  });
  return new Set(pools.flatMap((pool) => (pool.length <= approvals ? pool.map(({ id }) => id) : [])));
}

function newAmong(shortSteps: ShortStep[], anyway: ShortStep[]): ShortStep[] {
  return shortSteps.filter((short) => !anyway.some((one) => keyOf(one) === keyOf(short)));
}

function keyOf({ step, raisedTo = [] }: ShortStep): string {
  return JSON.stringify([step.id, ...raisedTo.map(({ id }) => id)]);
}
