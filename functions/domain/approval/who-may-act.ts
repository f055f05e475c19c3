import type { NamedAudience } from '../../contract/audiences.ts';
import type { Authority, RunStep } from '../../contract/runs.ts';
import { positionsAbove } from '../directory/reporting-lines.ts';
import { belongsTo, type Rights } from '../directory/rights.ts';
import type { Visit } from '../items/item.ts';
import { mayPassToOthers, stepKinds } from '../policy/workflows/step-kinds.ts';
import { isAnyApprover } from './audiences.ts';
import { seatOf } from './seats.ts';

/** The audiences that a step asks now. With `requireEach`, `step.audiences` lacks those that have approved. */
export interface WhoMayAct {
  step: RunStep;
  raisedTo: NamedAudience[];
  escalatedTo: NamedAudience[];
  reassignedBy: string[];
}

export function whoMayActOn(step: RunStep, visit?: Visit): WhoMayAct {
  const escalatedTo = visit?.escalatedAt && mayPassToOthers(step) ? step.escalation?.to : undefined;
  const audiences = step.audiences.filter((audience) => !visit?.filledSeats?.includes(seatOf(audience)));
  return {
    step: { ...step, audiences },
    raisedTo: visit?.raisedTo ?? [],
    escalatedTo: escalatedTo ?? [],
    reassignedBy: visit?.reassignedBy ?? [],
  };
}

export function askedBy({ step, raisedTo, escalatedTo }: WhoMayAct): NamedAudience[] {
  return [...step.audiences, ...raisedTo, ...escalatedTo];
}

export function positionsNamedBy({ audiences }: RunStep): string[] {
  return audiences.filter(({ kind }) => kind === 'position').map(({ id }) => id);
}

export function isQualified({ step, reassignedBy }: WhoMayAct, rights: Rights): boolean {
  const { permission, overriddenBy } = stepKinds[step.kind];
  // An operator who reassigned a step may not act on it. A stamp is exempt, since anyone with `meterai.affix` may stamp
  // by override anyway.
  const hasMovedIt = overriddenBy !== 'anyone_permitted' && reassignedBy.includes(rights.personId);
  return rights.isActiveMember && !hasMovedIt && (!permission || rights.permissions.includes(permission));
}

export function authorityOver(whoMayAct: WhoMayAct, rights: Rights): Authority | undefined {
  if (!isQualified(whoMayAct, rights)) return undefined;
  const { step } = whoMayAct;
  const among = (audiences: NamedAudience[]) => audiences.find((audience) => belongsTo(rights, audience));
  const named = (audiences: NamedAudience[]) =>
    among(audiences.map((one) => ({ ...one, isFallback: undefined })));
  const own = named(step.audiences);
  if (own) return from(own, own.kind);
  const escalated = named(whoMayAct.escalatedTo);
  if (escalated) return from(escalated, 'escalation');
  if (among([...step.audiences, ...whoMayAct.escalatedTo])) return { via: 'any_approver', isFallback: true };

  const superior = positionsNamedBy(step)
    .flatMap((id) => positionsAbove(rights.lines, id))
    .filter((id) => rights.positionIds.includes(id));
  // Someone in `raisedTo` counts only if they are still above the step without the reporting lines that they set
  // themselves after filing.
  const isTarget = among(step.escalation?.to ?? []) !== undefined;
  const raised = among(
    whoMayAct.raisedTo.filter(({ id, isManager }) => isManager || isTarget || superior.includes(id)),
  );
  const isFallback = raised?.isManager && step.audiences.find((one) => one.isFallback)?.isFallback;
  if (raised) return { ...from(raised, 'raised'), isFallback };
  const { overriddenBy } = stepKinds[step.kind];
  if (overriddenBy === 'anyone_permitted') return { via: 'override' };
  if (overriddenBy === 'nobody') return undefined;
  const drewTheManagersLine = step.audiences.some(({ except }) => except === rights.personId);
  return superior[0] && !drewTheManagersLine ? { via: 'override', positionId: superior[0] } : undefined;
}

/**
 * The seats that this person may fill. An escalation's target may fill any. Others fill their own audiences', or else
 * those of positions below theirs. An added manager also fills any approver's.
 */
export function seatsOf(whoMayAct: WhoMayAct, rights: Rights): string[] {
  const { audiences, escalation } = whoMayAct.step;
  const own = audiences.filter((audience) => belongsTo(rights, audience));
  const below = audiences.filter(
    ({ kind, id }) =>
      kind === 'position' &&
      positionsAbove(rights.lines, id).some((above) => rights.positionIds.includes(above)),
  );
  const reached = [...whoMayAct.escalatedTo, ...whoMayAct.raisedTo].map(seatOf);
  const isTarget = escalation?.to.some(
    (target) => reached.includes(seatOf(target)) && belongsTo(rights, target),
  );
  if (isTarget) return audiences.map(seatOf);
  const isAddedManager = whoMayAct.raisedTo.some((one) => one.isManager && belongsTo(rights, one));
  const open = isAddedManager ? audiences.filter(isAnyApprover) : [];
  return [...(own.length > 0 ? own : below), ...open].map(seatOf);
}

function from({ kind, id }: NamedAudience, via: Authority['via']): Authority {
  return kind === 'position' ? { via, positionId: id } : { via };
}

/** Whether the step asks the person. One who could act only by override is not asked. */
export function isAsked(authority: Authority | undefined): authority is Authority {
  return authority !== undefined && authority.via !== 'override';
}
