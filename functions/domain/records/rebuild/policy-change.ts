import { ItemType } from '../../../contract/item-kinds.ts';
import type { QueueField } from '../../../contract/queues.ts';
import { fieldSetOf, uniqueRulesOf } from '../../policy/checks/field-rules.ts';
import type { Policy } from '../../policy/policy.ts';
import { covers, queueOf } from '../../policy/policy.ts';
import { searchedFieldsOf } from '../search/search-facts.ts';
import type { Part } from './rebuild.ts';

/** What a change of policy means for the items of one queue. */
export interface QueueChange {
  /** Absent for the items in no queue, or in one that neither policy has. */
  queue?: string;
  parts: Part[];
  /** The sets of fields whose `unique` values are missing or outdated for these items. */
  unread: string[];
}

/** Whether two policies have the same content. Comments and layout do not count. */
export function saysTheSame(before: Policy, after: Policy): boolean {
  const heading = { version: 0, digest: '', template: '' };
  return (
    before.version > 0 && isSame({ ...heading, ...before, ...heading }, { ...heading, ...after, ...heading })
  );
}

export function changesByQueue(before: Policy, after: Policy): QueueChange[] {
  const queues = new Set([...before.queues, ...after.queues].map(({ id }) => id));
  return [undefined, ...queues].flatMap((queue) => {
    const [was, is] = [uniqueReadingsOf(before, queue), uniqueReadingsOf(after, queue)];
    const parts: Part[] = [];
    if (!isSame(searchReadingOf(before, queue), searchReadingOf(after, queue))) parts.push('lists');
    if (!isSame(was, is)) parts.push('unique');
    // Options are not part of `spelling`, since a new option or label does not change how existing values are read.
    const known = new Set(was.map(({ spelling }) => spelling));
    const unread = is.filter(({ spelling }) => !known.has(spelling)).map(({ fieldSet }) => fieldSet);
    return parts.length > 0 ? [{ queue, parts, unread: [...new Set(unread)] }] : [];
  });
}

function searchReadingOf(policy: Policy, queue: string | undefined): unknown {
  const fields = Object.values(searchedFieldsOf(policy, queue)).map((id) => {
    const { type, options } = declarationOf(policy, queue, id) ?? {};
    return { id, type, options };
  });
  return { fields, timezone: policy.timezone, currency: policy.currency };
}

function uniqueReadingsOf(policy: Policy, queue: string | undefined) {
  const readings = uniqueRulesOf(policy).flatMap((rule) => {
    const fieldSet = fieldSetOf(rule.fields);
    const declared = rule.fields.toSorted().map((id) => declarationOf(policy, queue, id));
    const spelt = declared.map((field) => spellingOf(field, policy));
    const options = declared.map((field) => field?.options);
    return ItemType.options
      .filter((type) => covers(rule, { queue, type }))
      .map((type) => ({ fieldSet, spelling: JSON.stringify([fieldSet, type, spelt]), options }));
  });
  return readings.sort((one, other) => one.spelling.localeCompare(other.spelling));
}

function spellingOf(field: QueueField | undefined, { timezone, currency }: Policy): string {
  if (field?.type === 'date') return `date ${timezone}`;
  if (field?.type === 'amount') return `amount ${currency}`;
  if (field?.type === 'number' || field?.type === 'boolean') return field.type;
  return field?.options ? 'option' : 'text';
}

function declarationOf(policy: Policy, queue: string | undefined, id: string): QueueField | undefined {
  return queueOf(policy, queue)?.fields?.find((field) => field.id === id);
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
