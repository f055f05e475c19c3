import type { StepFaultCode } from '../../../contract/step-faults.ts';
import type { Edge, Step, UncheckedStep } from '../../../contract/steps.ts';
import { invalidField } from '../../basics/refusal.ts';
import { fold } from '../../basics/values/reading.ts';
import { marksDocument, takes } from './step-kinds.ts';

type Node = Pick<UncheckedStep, 'id' | 'kind' | 'edges' | 'when'>;

export const terminals = ['completed', 'canceled'];
const intakeStates = ['backlog', 'todo'];

/** A step that declares no edges leads to the next step. */
export function edgesOf(steps: Node[], index: number): Edge[] {
  return steps[index]?.edges ?? [{ to: steps[index + 1]?.id ?? 'completed' }];
}

export function hasEdges<S extends Node>(step: S): step is S & { edges: Edge[] } {
  return takes(step, 'edges') && step.edges !== undefined;
}

/** The index of the step that an edge leads to. `completed` is one past the last, and any other unknown id is -1. */
export function placeOfTarget(steps: Node[], to: string): number {
  return to === 'completed' ? steps.length : steps.findIndex(({ id }) => id === to);
}

export function edgeFaults(steps: UncheckedStep[], index: number): MemberFault[] {
  const step = steps[index];
  if (!step) return [];
  const faults = [
    ...reservedFaults(step),
    ...(step.edges ?? []).flatMap((edge, at) => faultsOfEdge(steps, index, edge, at)),
  ];
  const hasTwins = new Set(steps.map(({ id }) => id)).size < steps.length;
  if (faults.length > 0 || hasTwins) return faults;
  if (!hasWayToEnd(steps, index)) return [['edges', 'no_way_to_end']];
  if (!reachableFrom(steps, 0, { orSkipped: true }).has(step.id)) return [['id', 'step_unreachable']];
  return [];
}

function reservedFaults({ id, name }: UncheckedStep): MemberFault[] {
  const isIntake = (text: string) => intakeStates.includes(fold(text));
  if (isIntake(id)) return [['id', 'name_reserved']];
  if (isIntake(name)) return [['name', 'name_reserved']];
  return terminals.includes(id)
    ? [['id', 'name_reserved', 'Every workflow ends in completed or canceled, so no step has this id']]
    : [];
}

function faultsOfEdge(steps: UncheckedStep[], from: number, { to }: Edge, at: number): MemberFault[] {
  const member = `edges[${at}].to`;
  if (to === 'canceled') return [];
  if (intakeStates.includes(to))
    return [[member, 'edge_target_unknown', 'No edge leads back to backlog or todo']];
  const target = placeOfTarget(steps, to);
  if (target < 0) return [[member, 'edge_target_unknown']];
  const crossed = target > from ? steps.slice(from + 1, target) : steps.slice(target, from);
  return crossed.some(marksDocument) ? [[member, 'edge_crosses_mark']] : [];
}

function hasWayToEnd(steps: Node[], index: number): boolean {
  const reached = reachableFrom(steps, index);
  return terminals.some((terminal) => reached.has(terminal));
}

function reachableFrom(steps: Node[], start: number, { orSkipped = false } = {}): Set<string> {
  const reached = new Set(steps.slice(start, start + 1).map(({ id }) => id));
  // A set's iterator also visits what is added on the way.
  for (const id of reached) {
    const index = steps.findIndex((step) => step.id === id);
    if (index < 0) continue;
    for (const { to } of edgesOf(steps, index)) reached.add(to);
    if (orSkipped && steps[index]?.when) reached.add(steps[index + 1]?.id ?? 'completed');
  }
  return reached;
}

/** An edge to a step that `when` has skipped leads to the next one that is taken. */
export function withEdgesAmong<S extends Step>(taken: S[], allSteps: Step[]): S[] {
  const targetFor = (to: string) =>
    terminals.includes(to)
      ? to
      : (allSteps.slice(placeOfTarget(allSteps, to)).find((step) => taken.some(({ id }) => id === step.id))
          ?.id ?? 'completed');
  const steps = taken.map((step) =>
    hasEdges(step)
      ? { ...step, edges: step.edges.map((edge) => ({ ...edge, to: targetFor(edge.to) })) }
      : step,
  );
  const trapped = steps.find((_, index) => !hasWayToEnd(steps, index));
  if (!trapped) return steps;
  throw invalidField(
    'definitionId',
    'no_way_to_end',
    `With the steps that this item skips, "${trapped.name}" has no way to the end`,
  );
}

/** Without a message, the code's own sentence is used. */
export type MemberFault = [member: string, code: StepFaultCode, message?: string];
