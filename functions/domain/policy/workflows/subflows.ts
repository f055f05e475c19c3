import type { Definition } from '../../../contract/definitions.ts';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { limits } from '../../../contract/limits.ts';
import { invalidField } from '../../basics/refusal.ts';
import { marksDocument } from './step-kinds.ts';

type Flow = Pick<Definition, 'id' | 'name' | 'steps'>;

export function subflowIdsOf({ steps }: Pick<Definition, 'steps'>): string[] {
  return steps.flatMap((step) => (step.kind === 'subflow' ? step.definitionId : []));
}

/** `known` has every definition that `root` leads to. `depth` is how many parents the item has. */
export function requireSoundSubflows(root: Flow, known: Map<string, Flow>, depth = 0): void {
  const faultBelow = (id: string, above: string[]): Fault | undefined => {
    if (above.includes(id))
      return fieldFault('subflow_loop', `This makes a loop: ${[...above, id].join(' → ')}`);
    if (depth + above.length > limits.subflowDepth) return fieldFault('subflow_too_deep');
    const flow = known.get(id);
    if (!flow) return fieldFault('subflow_unavailable', `The project has no definition "${id}"`);
    const nested = [...new Set(subflowIdsOf(flow))].map((inner) => faultBelow(inner, [...above, id]));
    return faultAsSubflow(flow) ?? nested.find((fault) => fault !== undefined);
  };
  for (const [index, step] of root.steps.entries()) {
    const fault = step.kind === 'subflow' && faultBelow(step.definitionId, [root.id]);
    if (fault) throw invalidField(`steps[${index}].definitionId`, fault);
  }
}

function faultAsSubflow({ name, steps }: Flow): Fault | undefined {
  // Only one run may change a document at a time, and that is the parent's.
  if (steps.some(marksDocument))
    return fieldFault('subflow_marks_document', `"${name}" signs or stamps, which a subflow may not`);
  const asksForAChoice = steps.some((step) => step.audiences.some(({ kind }) => kind === 'chosen'));
  return asksForAChoice
    ? fieldFault(
        'subflow_has_choice',
        `"${name}" has a position to choose at start, and nobody starts a subflow`,
      )
    : undefined;
}
