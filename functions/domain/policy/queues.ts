import type { ItemType } from '../../contract/item-kinds.ts';
import type { Fields } from '../../contract/items.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Queue } from '../../contract/queues.ts';
import { invalidField } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import { dayOf } from '../basics/values/dates.ts';
import { fieldOf, isBlank } from '../basics/values/reading.ts';
import type { Policy } from './policy.ts';
import { covers, queueOf } from './policy.ts';

export interface QueueAndType {
  queue?: string;
  type: ItemType;
}

/**
 * Settles the item's queue and type. Where a policy has queues, the item must be in one, so that it cannot avoid a
 * queue's route.
 */
export function chooseQueue(
  policy: Pick<Policy, 'queues'>,
  given: Partial<QueueAndType>,
  { mayStayOutside = false } = {},
): QueueAndType {
  const { queues } = policy;
  if (queues.length === 0) return { queue: given.queue, type: given.type ?? 'request' };
  const takes = ({ types }: Queue) => !given.type || !types || types.includes(given.type);
  const idsOf = (some: Queue[]) => some.map(({ id }) => id).join(', ');
  const takers = queues.filter(takes);

  if (given.queue === undefined) {
    if (takers.length === 0 && mayStayOutside) return { type: given.type ?? 'request' };
    if (takers.length === 0)
      throw invalidField('type', 'type_not_taken', `No queue of this project takes the type ${given.type}`);
    if (takers.length > 1) throw invalidField('queue', 'required', `Required: one of ${idsOf(takers)}`);
  }
  const queue = given.queue === undefined ? takers[0] : queueOf(policy, given.queue);
  if (!queue)
    throw invalidField(
      'queue',
      'unknown_reference',
      `The policy has no queue "${given.queue}". It has ${idsOf(queues)}`,
    );
  if (!takes(queue))
    throw invalidField('type', 'type_not_taken', `The queue ${queue.id} takes ${queue.types?.join(', ')}`);
  return { queue: queue.id, type: given.type ?? queue.types?.[0] ?? 'request' };
}

export function dueTimeIn(policy: Policy, queueId: string | undefined, now: Instant): Instant | undefined {
  const hours = queueOf(policy, queueId)?.slaHours;
  return hours ? later(now, { hours }) : undefined;
}

/** The fields that the queue declares as departments, and those that its routes use as a `departmentField`. */
export function departmentFieldsOf(item: QueueAndType, policy: Policy): string[] {
  const declared = queueOf(policy, item.queue)?.fields?.filter(({ type }) => type === 'department') ?? [];
  const stages = policy.routes.filter((route) => covers(route, item)).flatMap((route) => route.stages);
  return [
    ...new Set([
      ...declared.map(({ id }) => id),
      ...stages.flatMap(({ approvers }) => approvers?.departmentField ?? []),
    ]),
  ];
}

/** Fills empty department fields with the requester's department, if they have exactly one. */
export function withOwnDepartment(
  fields: Fields,
  place: QueueAndType,
  policy: Policy,
  departments: string[],
): Fields {
  if (departments.length !== 1) return fields;
  const blank = departmentFieldsOf(place, policy).filter((id) => isBlank(fieldOf(fields, id)));
  return { ...fields, ...Object.fromEntries(blank.map((id) => [id, departments[0]])) };
}

export function numberPrefixOf({ id, numberPrefix }: Pick<Queue, 'id' | 'numberPrefix'>): string {
  return numberPrefix ?? id.toUpperCase();
}

/** `FIN-2026`. A fiscal year is named for the year in which it starts. */
export function numberSeriesOf(policy: Policy, queueId: string, now: Instant): string {
  const [year = 0, month = 0] = dayOf(now, policy.timezone).split('-').map(Number);
  const fiscalYear = month < policy.fiscalYearStartMonth ? year - 1 : year;
  return `${numberPrefixOf(queueOf(policy, queueId) ?? { id: queueId })}-${fiscalYear}`;
}
