import type { NamedAudience } from '../../contract/audiences.ts';
import type { Authority, RunStep } from '../../contract/runs.ts';
import { mayPassToOthers, permissionFor } from '../definitions/step-kinds.ts';
import { positionsAbove } from '../directory/reporting-lines.ts';
import { belongsTo, type Standing } from '../directory/standing.ts';
import type { Visit } from '../items/item.ts';
import { isAnyApprover } from './audiences.ts';
import { seatOf } from './seats.ts';

/** Whom a step asks, as things stand. */
export interface Remit {
  step: RunStep;
  raisedTo: NamedAudience[];
  escalatedTo: NamedAudience[];
  reassignedBy: string[];
}

export function remitOf(step: RunStep, visit?: Visit): Remit {
  const escalatedTo = visit?.escalatedAt && mayPassToOthers(step) ? step.escalation?.to : undefined;
  const audiences = step.audiences.filter((audience) => !visit?.filledSeats?.includes(seatOf(audience)));
  return {
    step: { ...step, audiences },
    raisedTo: visit?.raisedTo ?? [],
    escalatedTo: escalatedTo ?? [],
    reassignedBy: visit?.reassignedBy ?? [],
  };
}

export function askedBy({ step, raisedTo, escalatedTo }: Remit): NamedAudience[] {
  return [...step.audiences, ...raisedTo, ...escalatedTo];
}

export function positionsNamedBy({ audiences }: RunStep): string[] {
  return audiences.filter(({ kind }) => kind === 'position').map(({ id }) => id);
}

export function isQualified({ step, reassignedBy }: Remit, standing: Standing): boolean {
  const permission = permissionFor[step.kind];
  // Any affixer may stamp, so reassigning a stamp gains an operator nothing.
  const hasMovedIt = step.kind !== 'meterai' && reassignedBy.includes(standing.personId);
  return standing.isActiveMember && !hasMovedIt && (!permission || standing.permissions.includes(permission));
}

export function authorityOver(remit: Remit, standing: Standing): Authority | undefined {
  if (!isQualified(remit, standing)) return undefined;
  const { step } = remit;
  const among = (audiences: NamedAudience[]) => audiences.find((audience) => belongsTo(standing, audience));
  const named = (audiences: NamedAudience[]) =>
    among(audiences.map((one) => ({ ...one, isFallback: undefined })));
  const own = named(step.audiences);
  if (own) return from(own, own.kind);
  const escalated = named(remit.escalatedTo);
  if (escalated) return from(escalated, 'escalation');
  if (among([...step.audiences, ...remit.escalatedTo])) return { via: 'any_approver', isFallback: true };

  const superior = positionsNamedBy(step)
    .flatMap((id) => positionsAbove(standing.lines, id))
    .filter((id) => standing.positionIds.includes(id));
  // A line that they drew themselves may have raised the step, and gives them nothing.
  const isTarget = among(step.escalation?.to ?? []) !== undefined;
  const raised = among(
    remit.raisedTo.filter(({ id, isManager }) => isManager || isTarget || superior.includes(id)),
  );
  const isFallback = raised?.isManager && step.audiences.find((one) => one.isFallback)?.isFallback;
  if (raised) return { ...from(raised, 'raised'), isFallback };
  // A stamp is the company's duty, not somebody's identity, so rank plays no part.
  if (step.kind === 'meterai') return { via: 'override' };
  if (step.kind === 'work') return undefined;
  const drewTheManagersLine = step.audiences.some(({ except }) => except === standing.personId);
  return superior[0] && !drewTheManagersLine ? { via: 'override', positionId: superior[0] } : undefined;
}

/** An escalation's target may take any seat, a superior those below them, and an added manager any approver's. */
export function seatsOf(remit: Remit, standing: Standing): string[] {
  const { audiences, escalation } = remit.step;
  const own = audiences.filter((audience) => belongsTo(standing, audience));
  const below = audiences.filter(
    ({ kind, id }) =>
      kind === 'position' &&
      positionsAbove(standing.lines, id).some((above) => standing.positionIds.includes(above)),
  );
  const reached = [...remit.escalatedTo, ...remit.raisedTo].map(seatOf);
  const isTarget = escalation?.to.some(
    (target) => reached.includes(seatOf(target)) && belongsTo(standing, target),
  );
  if (isTarget) return audiences.map(seatOf);
  const isAddedManager = remit.raisedTo.some((one) => one.isManager && belongsTo(standing, one));
  const open = isAddedManager ? audiences.filter(isAnyApprover) : [];
  return [...(own.length > 0 ? own : below), ...open].map(seatOf);
}

function from({ kind, id }: NamedAudience, via: Authority['via']): Authority {
  return kind === 'position' ? { via, positionId: id } : { via };
}

/** Someone who could only override is not asked. */
export function isAsked(authority: Authority | undefined): authority is Authority {
  return authority !== undefined && authority.via !== 'override';
}
