import type { Preset } from '../../../contract/placement.ts';
import type { StepFaultCode } from '../../../contract/step-faults.ts';
import {
  type KindOption,
  type NeededOption,
  optionsOfKind,
  type UncheckedStep,
} from '../../../contract/steps.ts';
import type { MemberFault } from './edges.ts';
import { takes } from './step-kinds.ts';

// Compares a step's options with `optionsOfKind`. This file adds only the codes and the words.

/** A box on a kind that takes none is `placement_unfit`: see `faultOfSpot`. */
type Option = Exclude<KindOption, keyof Preset>;

/** In the order in which the faults are listed. */
const whenMisplaced: Record<Option, string> = {
  contactSlot: 'Only a sign_external step has a contact slot',
  minApprovals: 'Only an approve step counts approvals',
  signKind: 'Only a signing step has a tier',
  definitionId: 'Only a subflow step runs a definition',
  requireEach: 'Only an approve step takes requireEach',
  delegation: 'Only an approve step takes delegation',
  onReturn: 'A {kind} step returns to the requester',
  instructions: 'Only a work step takes instructions',
  outputs: 'Only a work step takes outputs',
  edges: 'Only a work step takes edges',
};

const whenMissing: Record<NeededOption, StepFaultCode> = {
  contactSlot: 'slot_missing',
  definitionId: 'subflow_missing',
};

/** Their faults are listed later, next to those of the outputs and edges. */
const workOptions: Option[] = ['instructions', 'outputs', 'edges'];
const otherOptions = (Object.keys(whenMisplaced) as Option[]).filter((one) => !workOptions.includes(one));

export function optionFaults(step: UncheckedStep): MemberFault[] {
  return otherOptions.flatMap((option) => faultsOfOption(step, option));
}

export function workOptionFaults(step: UncheckedStep): MemberFault[] {
  return workOptions.flatMap((option) => faultsOfOption(step, option));
}

function faultsOfOption(step: UncheckedStep, option: Option): MemberFault[] {
  const { kind } = step;
  // Any kind may spell out a default: `false`, an empty text, or a return to the requester.
  const isGiven = option === 'onReturn' ? step.onReturn === 'previous' : Boolean(step[option]);
  if (isGiven && !takes(step, option))
    return [[option, 'option_misplaced', whenMisplaced[option].replace('{kind}', kind)]];
  const missing = !isGiven && optionsOfKind[kind].needs.find((needed) => needed === option);
  return missing ? [[missing, whenMissing[missing]]] : [];
}
