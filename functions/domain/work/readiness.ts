import { type IntakeSettings, Readiness } from '../../contract/intake.ts';
import type { Actor } from '../../contract/primitives.ts';
import { awaitsRelease } from '../intake/assignment.ts';
import type { Item } from '../items/item.ts';
import { outstandingOf } from '../items/item.ts';

export function readinessOf(
  item: Item,
  facts: { dispatch: IntakeSettings['dispatch']; workers: Actor[]; isFull: boolean },
): Readiness {
  const { dispatch, workers, isFull } = facts;
  const hasTask = item.workflow !== undefined || item.agentRun !== undefined;
  const lacks: Record<Readiness['waitingFor'][number], boolean> = {
    promotion: item.status === 'backlog',
    workflow: !hasTask,
    dependencies: outstandingOf(item).length > 0,
    repair: item.blocked?.code === 'cannot_start' && !item.agentRun,
    worker: hasTask && workers.length === 0,
    release: !item.agentRun && awaitsRelease(item, dispatch),
    capacity: isFull,
  };
  const waitingFor = Readiness.shape.waitingFor.element.options.filter((need) => lacks[need]);
  return { isOffered: waitingFor.length === 0, waitingFor, workers: workers.slice(0, 100) };
}
