import type { Definition } from '../../contract/definitions.ts';
import type { IntakeSettings } from '../../contract/intake.ts';
import type { Instant } from '../../contract/primitives.ts';
import { Refusal } from '../basics/refusal.ts';
import { shorten } from '../basics/values/reading.ts';
import { actorOf, isOperator, requireMayStart } from '../directory/principal.ts';
import type { Change, Progress } from '../items/change.ts';
import { andThen, block, unblock, unchanged } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireOperator, requireOwnerOrOperator, requireStatus } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { isAtIntake } from '../items/item.ts';

export function requireMayAssignWorkflow(situation: Situation): void {
  requireOwnerOrOperator(situation);
  requireMayStart(situation.principal);
  if (situation.item.status === 'backlog') {
    throw new Refusal('wrong_status', 'The item is in the backlog. Have it promoted to todo, or submit it.');
  }
  requireStatus(situation.item, 'todo');
}

/** The item stays in todo. */
export function setWorkflow(item: Item, workflow: Item['workflow']): Progress {
  const { definition, offeredTo } = workflow ?? {};
  const assigned: Progress = {
    item: { ...item, workflow },
    events: [{ type: 'workflow.assigned', definition, offeredTo }],
  };
  return item.blocked?.code === 'cannot_start' ? andThen(assigned, unblock) : assigned;
}

export function requireMayRelease({ item, principal, dispatch }: Situation): NonNullable<Item['workflow']> {
  requireOperator(principal, item.projectId, 'release work');
  requireStatus(item, 'todo');
  if (dispatch?.mode !== 'released') {
    throw new Refusal('wrong_status', 'This project offers work automatically, so it needs no release.');
  }
  if (!item.workflow) throw new Refusal('wrong_status', 'Assign a workflow first.');
  if (item.workflow.released) throw new Refusal('wrong_status', 'The item is released already.');
  return item.workflow;
}

export function release(situation: Situation): Change {
  const { item, principal, now } = situation;
  const workflow = { ...requireMayRelease(situation), released: { by: actorOf(principal), at: now } };
  return { action: 'release', item: { ...item, workflow }, events: [{ type: 'workflow.released' }] };
}

export function awaitsRelease(item: Item, dispatch: IntakeSettings['dispatch'] | undefined): boolean {
  return dispatch?.mode === 'released' && isAtIntake(item) && !item.workflow?.released;
}

/** Where an operator releases work, refuses to submit a workflow that has not been released. */
export function requireReleased(
  { item, principal }: Situation,
  definition: Definition,
  dispatch: IntakeSettings['dispatch'],
): void {
  const workflow = item.workflow?.definition.id === definition.id ? item.workflow : undefined;
  const isFirstStart = isAtIntake(item) || item.run?.definition?.id !== definition.id;
  if (
    dispatch.mode !== 'released' ||
    !isFirstStart ||
    workflow?.released ||
    isOperator(principal, item.projectId)
  )
    return;
  const remedy = workflow ? 'Ask one to release this item.' : 'Assign the workflow in todo, and ask one to.';
  throw new Refusal('not_released', `In this project an operator releases work. ${remedy}`);
}

/** Blocks the item as `cannot_start`, unless it is blocked by a failed dependency, which must be mended first. */
export function blockStart(item: Item, refusal: Refusal, now: Instant): Progress {
  return item.blocked?.code === 'dependency_failed'
    ? unchanged(item)
    : block(item, 'cannot_start', now, shorten(refusal.message, 1000));
}
