import type { Graph } from '../../contract/runs.ts';
import { hasPassed, type Item, type Run } from '../items/item.ts';
import { stepToReturnTo } from '../items/progress.ts';
import { edgesOf, hasEdges } from '../policy/workflows/edges.ts';
import { actsOf } from '../records/completion.ts';
import { summaryOfItem, viewOfRun } from './view.ts';

type Node = Graph['nodes'][number];

export function graphOf(item: Item, run: Run): Graph {
  const acts = actsOf(run);
  const steps = viewOfRun(run).steps.map(({ id, kind, name, status, audiences, childId }): Node => {
    const node = {
      id,
      kind,
      name,
      status,
      audiences,
      childId,
      acts: acts.filter(({ stepId }) => stepId === id),
    };
    if (status !== 'active') return node;
    const asked = summaryOfItem(item).awaiting?.audiences ?? audiences;
    return { ...node, audiences: asked, status: item.blocked ? 'blocked' : 'active' };
  });
  const bare = { audiences: [], acts: [] };
  const start: Node = {
    ...bare,
    id: '$start',
    kind: 'start',
    name: item.requestedBy.name,
    status: item.status === 'sent_back' ? 'active' : 'done',
  };
  const end: Node = {
    ...bare,
    id: '$end',
    kind: 'end',
    name: run.onFinish,
    status: hasPassed(item) ? 'done' : 'pending',
  };

  const canceled: Node = {
    ...bare,
    id: '$canceled',
    kind: 'end',
    name: 'cancelled',
    status: item.status === 'cancelled' ? 'done' : 'pending',
  };
  const terminalIds = new Map([
    ['completed', end.id],
    ['canceled', canceled.id],
  ]);
  const onward = run.steps.flatMap((step, index) =>
    edgesOf(run.steps, index).map((edge) => ({
      ...edge,
      from: step.id,
      to: terminalIds.get(edge.to) ?? edge.to,
      kind: hasEdges(step) ? ('edge' as const) : ('next' as const),
    })),
  );
  const first = { from: start.id, to: (steps[0] ?? end).id, kind: 'next' as const };
  const ends = onward.some(({ to }) => to === canceled.id) ? [end, canceled] : [end];
  const stampAt = steps.findIndex(({ kind }) => kind === 'meterai');
  const returnable = stampAt < 0 ? steps : steps.slice(0, stampAt + 1);
  const back = returnable.map(({ id }, index) => ({
    from: id,
    to: stepToReturnTo(run, index)?.id ?? start.id,
    kind: 'send_back' as const,
  }));
  return { nodes: [start, ...steps, ...ends], edges: [first, ...onward, ...back] };
}
