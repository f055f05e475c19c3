import type { Audience } from '../../../contract/audiences.ts';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { limits } from '../../../contract/limits.ts';
import type { Preset } from '../../../contract/placement.ts';
import type { StepKind, UncheckedStep } from '../../../contract/steps.ts';
import { sizeOf } from './anchors.ts';
import type { MemberFault } from './edges.ts';
import { edgeFaults } from './edges.ts';
import { optionFaults, workOptionFaults } from './option-faults.ts';
import { psreOrderFault } from './psre-order.ts';
import { faultOfStampBox } from './stamp-box.ts';
import { isSigning, marksDocument, stepKinds, takes } from './step-kinds.ts';

interface StepFault extends Fault {
  index: number;
  member: string;
}

export function faultAt(index: number, [member, code, message]: MemberFault): StepFault {
  return { index, member, ...fieldFault(code, message) };
}

export function notBoth(member: string, one: string, other: string): MemberFault {
  return [member, 'options_conflict', `Give ${one} or ${other}, not both`];
}

const whyNoAudience = {
  outsider: 'An outside signer has a contact slot, not a position',
  child: "A subflow's own steps say who acts",
};

/** Steps that have no fault are values of the union `Step`. */
export function faultsOfSteps(steps: UncheckedStep[], { isAlreadySigned = false } = {}): StepFault[] {
  return steps.flatMap((step, index) =>
    [
      ...audienceFaults(step),
      ...optionFaults(step),
      ...conflictFaults(step),
      ...escalationFaults(step),
      ...workOptionFaults(step),
      ...outputFaults(step),
      ...edgeFaults(steps, index),
      ...orderFaults(step, steps.slice(0, index), isAlreadySigned),
    ].map((fault) => faultAt(index, fault)),
  );
}

function audienceFaults({ kind, audiences, minApprovals = 1 }: UncheckedStep): MemberFault[] {
  const at = 'approverPositionIds';
  const { waitsFor } = stepKinds[kind];
  if (waitsFor !== 'colleagues')
    return audiences.length > 0 ? [[at, 'option_misplaced', whyNoAudience[waitsFor]]] : [];
  if (audiences.length === 0) return [[at, 'audience_missing']];
  if (audiences.length > limits.audiencesPerStep) return [['audiences', 'too_many_audiences']];
  const people = audiences.filter((audience) => audience.kind === 'person');
  if (marksDocument({ kind }) && !audiences.every(isPosition))
    return [['audiences', 'positions_only', `A ${kind} step names positions only`]];
  if (audiences.some(namesTwoDepartments)) return [notBoth('audiences', 'department', 'departmentField')];
  if (people.length === audiences.length && people.length < minApprovals) {
    return [['minApprovals', 'too_few_people']];
  }
  return [];
}

export function isPosition({ kind }: Audience): boolean {
  return kind === 'position' || kind === 'manager' || kind === 'chosen';
}

function namesTwoDepartments(audience: Audience): boolean {
  return (
    audience.kind === 'role' && audience.department !== undefined && audience.departmentField !== undefined
  );
}

function escalationFaults({ escalation: { to } = { to: [], afterHours: 0 } }: UncheckedStep): MemberFault[] {
  if (to.some(({ kind }) => kind === 'chosen')) return [['escalation.to', 'escalation_chosen']];
  return to.some(namesTwoDepartments) ? [notBoth('escalation.to', 'department', 'departmentField')] : [];
}

function conflictFaults(step: UncheckedStep): MemberFault[] {
  const faults: MemberFault[] = [];
  if (step.requireEach && step.minApprovals)
    faults.push(notBoth('minApprovals', 'minApprovals', 'requireEach'));
  if (step.dueHours && step.dueBusinessDays)
    faults.push(notBoth('dueBusinessDays', 'dueHours', 'dueBusinessDays'));
  const spotFault = faultOfSpot(step.kind, step);
  return spotFault ? [...faults, [memberOfSpot(step), 'placement_unfit', spotFault.message]] : faults;
}

function outputFaults(step: UncheckedStep): MemberFault[] {
  if (!takes(step, 'outputs')) return [];
  return (step.outputs ?? []).flatMap(({ id, type, options }, index, outputs): MemberFault[] => {
    if (outputs.findIndex((other) => other.id === id) < index)
      return [[`outputs[${index}].id`, 'output_repeated']];
    return type === 'select' && !options ? [[`outputs[${index}].options`, 'choices_missing']] : [];
  });
}

/** Which member the caller used to place the mark, for naming it in a fault. */
export function memberOfSpot({ signatureField, anchor }: Preset): keyof Preset {
  if (anchor) return 'anchor';
  return signatureField ? 'signatureField' : 'placement';
}

/** What is wrong with a preset, whatever the document. */
export function faultOfSpot(
  kind: StepKind,
  { placement, signatureField, anchor }: Preset,
): Fault | undefined {
  const given = [placement, signatureField, anchor].filter(Boolean).length;
  if (given === 0) return undefined;
  if (!marksDocument({ kind })) return fieldFault('placement_unfit', 'This step puts no mark on a document');
  if (given > 1)
    return fieldFault('options_conflict', 'Give only one of placement, signatureField and anchor');
  return kind === 'meterai' ? faultOfStampBox(anchor ? sizeOf(kind, anchor) : placement) : undefined;
}

function orderFaults(step: UncheckedStep, earlier: UncheckedStep[], isAlreadySigned: boolean): MemberFault[] {
  const faults: MemberFault[] = [];
  if (earlier.some((other) => other.id === step.id)) faults.push(['id', 'id_repeated']);
  if (step.contactSlot && earlier.some((other) => other.contactSlot === step.contactSlot)) {
    faults.push(['contactSlot', 'slot_repeated']);
  }
  if (step.kind === 'meterai' && !isAlreadySigned && !earlier.some(isSigning)) {
    faults.push(['kind', 'stamp_before_signature']);
  }
  if (step.kind === 'meterai' && earlier.some((other) => other.kind === 'meterai')) {
    faults.push(['kind', 'second_stamp']);
  }
  const psreFault = psreOrderFault(step, earlier);
  return psreFault ? [...faults, ['signKind', psreFault]] : faults;
}
