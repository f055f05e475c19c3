import type { Instant, Labels } from '../../../contract/primitives.ts';
import type { QueueField } from '../../../contract/queues.ts';
import { labelsOf } from '../../basics/labels.ts';
import type { Day } from '../../basics/values/dates.ts';
import { dayOf } from '../../basics/values/dates.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Submitted } from '../../policy/form.ts';
import { Form, understood } from '../../policy/form.ts';
import type { Policy } from '../../policy/policy.ts';
import { queueOf } from '../../policy/policy.ts';

/** The three things by which a record must be found under Japan's electronic bookkeeping rules. */
export interface SearchFacts {
  counterparty?: string;
  /** Where the counterparty is the id of an option that has a label. */
  counterpartyLabel?: Labels;
  amount?: string;
  date: Day;
}

export function searchFactsOf(item: Submitted & { createdAt: Instant }, policy: Policy): SearchFacts {
  const { date = dayOf(item.createdAt, policy.timezone), ...facts } = factsInFields(item, policy);
  return { ...facts, date };
}

/** Reads the facts again, but keeps an old one that today's policy cannot read, as when its option or queue is gone. */
export function searchFactsOfRecord(item: Submitted & { search: SearchFacts }, policy: Policy): SearchFacts {
  const { search: kept, queue } = item;
  if (queue && !queueOf(policy, queue)) return kept;
  const read = factsInFields(item, policy);
  const { counterparty, counterpartyLabel } = read.counterparty ? read : kept;
  return {
    counterparty,
    counterpartyLabel,
    amount: read.amount ?? kept.amount,
    date: read.date ?? kept.date,
  };
}

export function searchedFieldsOf(policy: Policy, queue: string | undefined) {
  const {
    counterparty = 'counterparty',
    amount = 'amount',
    date = 'date',
  } = queueOf(policy, queue)?.search ?? {};
  return { counterparty, amount, date };
}

function factsInFields(item: Submitted & { search?: SearchFacts }, policy: Policy): Partial<SearchFacts> {
  const form = new Form(item, policy);
  const { counterparty, amount, date } = searchedFieldsOf(policy, item.queue);
  const name = understood(form.text(counterparty));
  const labelAmong = (fields: QueueField[] = []) => labelOfOption(fields, counterparty, name);
  // An option that is gone keeps its last label, which may be newer than the round's form.
  const lastLabel = item.search?.counterparty === name ? item.search?.counterpartyLabel : undefined;
  return {
    counterparty: name && shorten(name, 200),
    counterpartyLabel: labelAmong(queueOf(policy, item.queue)?.fields) ?? lastLabel ?? labelAmong(item.form),
    amount: understood(form.number(amount))?.toFixed(),
    date: understood(form.day(date)),
  };
}

function labelOfOption(fields: QueueField[], fieldId: string, optionId?: string): Labels | undefined {
  const [label] = fields
    .flatMap(({ id, options = [] }) => (id === fieldId ? options : []))
    .flatMap((option) => (typeof option === 'object' && option.id === optionId && option.label) || []);
  return label === undefined ? undefined : labelsOf(label);
}
