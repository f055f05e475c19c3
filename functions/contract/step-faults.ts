import * as z from 'zod';
import { limits } from './limits.ts';

/** What can be wrong with a workflow's steps. A fault's own message may say more. */
export const stepFaults = {
  audience_missing: 'Name at least one position or other audience',
  audience_unknown: 'The directory has no such position or person',
  too_many_audiences: `A step has at most ${limits.audiencesPerStep} audiences`,
  positions_only: 'A step that signs or stamps names positions only',
  too_few_people: 'The step names fewer people than this',
  escalation_chosen: 'A requester does not choose this',
  option_misplaced: 'This kind of step does not take the option',
  options_conflict: 'Give one of the two options, not both',
  slot_missing: 'Name the contact slot',
  slot_repeated: 'An earlier step has this contact slot',
  placement_unfit: 'The step cannot have this box',
  stamp_before_signature: 'A meterai step comes after a signing step',
  second_stamp: 'A document takes one stamp, so there is one meterai step at most',
  psre_after_signature:
    'A psre step comes before any other signature, since its provider takes only unsigned files',
  psre_not_adjacent: 'No other step comes between two psre steps, since they share one envelope',
  id_repeated: 'An earlier step has this id',
  name_reserved: 'backlog and todo come before every workflow, and are no step of one',
  field_unknown: "No form has this field. Declare it in a queue's fields",
  output_repeated: 'An earlier output has this id',
  choices_missing: 'List what may be selected',
  edge_target_unknown: "Expected a step's id, completed or canceled",
  edge_crosses_mark: 'No edge skips or repeats a signature or a stamp',
  no_way_to_end: 'No path leads from this step to completed or canceled',
  step_unreachable: 'No edge leads to this step',
  subflow_missing: 'Name the definition to run',
  subflow_unavailable: 'Expected a definition that you may start',
  subflow_loop: 'A subflow leads back to a workflow above it',
  subflow_too_deep: `Subflows go ${limits.subflowDepth} levels deep at most`,
  subflow_marks_document: 'A subflow may not sign or stamp',
  subflow_has_choice: 'A subflow has no position to choose at start',
} as const;

export type StepFaultCode = keyof typeof stepFaults;
export const StepFaultCode = z
  .enum(Object.keys(stepFaults) as [StepFaultCode])
  .meta({ id: 'StepFaultCode', description: "Names a fault in a workflow's steps." });
