import { Status } from '../../../contract/items.ts';
import type { ItemFilters } from '../../../contract/lists.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { invalidField } from '../../basics/refusal.ts';
import { readAmount } from '../../basics/values/amounts.ts';
import { companySpelling } from '../../basics/values/company-names.ts';
import { readDay } from '../../basics/values/dates.ts';
import type { Reading } from '../../basics/values/reading.ts';
import { fold } from '../../basics/values/reading.ts';
import { hasLabel } from '../../items/triage.ts';
import type { Policy } from '../../policy/policy.ts';
import { queueOf } from '../../policy/policy.ts';
import type { Card } from './card.ts';
import { isPast } from './card.ts';

export type CardTest = (card: Card) => boolean;

export function statusesIn(filter: string | undefined): Status[] {
  if (filter === undefined) return Status.options;
  const names = filter.split(',').flatMap((name) => (name === 'new' ? ['backlog', 'todo'] : name));
  return Status.options.filter((status) => names.includes(status));
}

export function isInView(
  queue: string | undefined,
  filters: Pick<ItemFilters, 'queue' | 'department'>,
  policy: Policy,
): boolean {
  const department = queueOf(policy, queue)?.department ?? 'unmapped';
  return (filters.queue ?? queue) === queue && (filters.department ?? department) === department;
}

/** Every filter but those about the caller, `externalRef` and `status`. */
export function cardTestOf(filters: ItemFilters, policy: Policy, now: Instant): CardTest {
  const { type, priority, assignee, stage, overdue, stageOverdue, flagged, number, counterparty, q } =
    filters;
  const [dateFrom, dateTo] = (['dateFrom', 'dateTo'] as const).map((name) =>
    boundOf(filters, name, (text) => readDay(text, policy.timezone)),
  );
  const [least, most] = (['amountMin', 'amountMax'] as const).map(
    (name) => boundOf(filters, name, (text) => readAmount(text, policy.currency))?.number,
  );
  if (dateFrom && dateTo && dateTo < dateFrom)
    throw invalidField('dateTo', 'day_before_field', { other: 'dateFrom' });
  if (least && most?.lt(least)) throw invalidField('amountMax', 'less_than_field', { other: 'amountMin' });
  const [hasCounterparty, hasPhrase] = [finderOf(counterparty ?? ''), finderOf(q ?? '')];
  const hasWords = fold(q ?? '')
    .split(' ')
    .map(finderOf);
  const agrees = (wanted: string | undefined, actual: unknown) =>
    wanted === undefined || wanted === String(actual);

  const tests: CardTest[] = [
    (card) => isInView(card.queue, filters, policy),
    (card) => agrees(type, card.type) && agrees(priority, card.priority) && agrees(flagged, card.isFlagged),
    (card) => agrees(assignee, card.assigneeId ?? 'none') && (!stage || stage === card.stage?.id),
    (card) => agrees(filters.blocked, card.isBlocked ?? false),
    (card) => !filters.route || filters.route === card.stage?.routeId,
    (card) =>
      agrees(overdue, isPast(card.dueAt, now)) && agrees(stageOverdue, isPast(card.stage?.dueAt, now)),
    (card) =>
      agrees(filters.cycle, card.cycleId ?? 'none') && (!filters.label || hasLabel(card, filters.label)),
    (card) => (!dateFrom || dateFrom <= card.date) && (!dateTo || card.date <= dateTo),
    ({ amount }) => (!least && !most) || (amount !== undefined && !least?.gt(amount) && !most?.lt(amount)),
    (card) => !number || fold(number) === fold(card.number ?? ''),
    (card) => !counterparty || namesOf(card).map(spellingsOf).some(hasCounterparty),
    (card) => {
      if (!q) return true;
      const texts = [card.number ?? '', ...namesOf(card), card.words].flatMap(spellingsOf);
      return hasPhrase(texts) || hasWords.every((hasWord) => hasWord(texts));
    },
  ];
  return (card) => tests.every((test) => test(card));
}

function namesOf({ counterparty, counterpartyLabel = {} }: Card): string[] {
  return [counterparty, ...Object.values(counterpartyLabel)].flatMap((name) => name ?? []);
}

function finderOf(sought: string): (spellings: string[]) => boolean {
  const wanted = spellingsOf(sought);
  return (spellings) => spellings.some((text) => wanted.some((one) => text.includes(one)));
}

/** The spellings to search by: as typed, and as a company's name. Hiragana finds katakana, and "山田太郎" finds "山田 太郎". */
function spellingsOf(text: string): string[] {
  const typed = fold(text).replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
  return [typed, companySpelling(typed)].map((spelling) => spelling.replaceAll(' ', ''));
}

function boundOf<Value>(
  filters: ItemFilters,
  name: keyof ItemFilters,
  read: (text: string) => Reading<Value>,
): Value | undefined {
  const text = filters[name];
  const reading = text === undefined ? undefined : read(text);
  if (reading && 'fault' in reading) throw invalidField(name, reading.fault);
  return reading?.value;
}
