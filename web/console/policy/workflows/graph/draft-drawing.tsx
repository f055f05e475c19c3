import { useConditionText, useWhoText } from '../steps/describing.ts';
import { useStepWords } from '../steps/step-words.ts';
import { useWorkflowWords } from '../steps/words.ts';
import type { Step } from '../steps/workflow.ts';
import type { Link } from './arcs.ts';
import { Drawing, type Node } from './drawing.tsx';

/** Steps that have not run. `faulty` has the ids of those to mark. */
export function DraftDrawing({ steps, faulty = [] }: { steps: Step[]; faulty?: string[] }) {
  const [t, nameOf] = [useWorkflowWords(), useStepWords()];
  const [whoOf, conditionText] = [useWhoText(), useConditionText()];
  const idAt = (index: number) => steps[index]?.id ?? 'completed';
  const links = steps.flatMap(({ id: from, edges, outputs }, index): Link[] =>
    edges
      ? edges.map(({ to, name, when }) => ({
          from,
          to,
          kind: 'edge',
          note: [name, conditionText(when, outputs)].filter(Boolean).join(' · '),
        }))
      : [{ from, to: idAt(index + 1), kind: 'next' }],
  );
  const nodes: Node[] = [
    { id: '$start', kind: 'start', name: nameOf('start') },
    ...steps.map(
      (step): Node => ({
        id: step.id,
        kind: step.kind,
        name: step.name || nameOf(step.kind),
        state: faulty.includes(step.id) ? 'faulty' : undefined,
        about: (
          <>
            <p className="muted">{whoOf(step)}</p>
            <p className="muted">{conditionText(step.when)}</p>
          </>
        ),
      }),
    ),
    { id: 'completed', kind: 'end', name: nameOf('completed') },
  ];
  if (links.some(({ to }) => to === 'canceled'))
    nodes.push({ id: 'canceled', kind: 'canceled', name: nameOf('canceled') });
  return (
    <Drawing
      label={t('preview')}
      nodes={nodes}
      links={[{ from: '$start', to: idAt(0), kind: 'next' }, ...links]}
    />
  );
}
