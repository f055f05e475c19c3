import type { ItemEvent } from '../../../functions/domain/items/events.ts';
import type { Item } from '../../../functions/domain/items/item.ts';
import type { Transition } from '../../../functions/domain/items/transition.ts';
import { eventsIn, historiesOf, itemsOf, type RunRecord } from '../record.ts';

type EventOf<Type> = Extract<ItemEvent, { type: Type }>;

export const acts = [
  'step.approved',
  'step.signed',
  'step.stamped',
  'step.worked',
  'subflow.ended',
] as const satisfies ItemEvent['type'][];
export const onceInAVisit: ItemEvent['type'][] = [
  'step.opened',
  'subflow.started',
  'invitation.sent',
  'envelope.ordered',
];

const isAct = (event: ItemEvent): event is EventOf<(typeof acts)[number]> =>
  acts.some((type) => type === event.type);

/** Replays each history by rules of its own. The stories use no edge, so steps follow each other in order. */
export function* repeatedSteps(record: RunRecord) {
  const histories = historiesOf(record);
  const items = itemsOf(record);
  for (const item of items) {
    const history = histories.get(item.id) ?? [];
    const children = items.filter(({ parent }) => parent?.itemId === item.id);
    const faults = [...brokenLinks(item, history), ...wrongMoves(history), ...extras(history, children)];
    yield* faults.map((fault) => `${item.title} (${item.id}): ${fault}`);
  }
}

function* brokenLinks(item: Item, history: Transition[]) {
  for (const [index, { entry }] of history.entries()) {
    if (entry.sequence !== index + 1 || entry.previousRoot !== (history[index - 1]?.root ?? null))
      yield `transition ${entry.sequence} does not follow the one before`;
  }
  if (item.revision !== history.length || item.evidenceRoot !== history.at(-1)?.root)
    yield 'the item is not where its history ends';
}

function* wrongMoves(history: Transition[]) {
  let steps: EventOf<'round.started'>['steps'] = [];
  let visits = 0;
  let visit: { index: number; actors: string[]; seen: string[] } | undefined;
  const isComplete = () => {
    const step = visit && steps[visit.index];
    return visit?.actors.length === ((step?.kind === 'approve' && step.minApprovals) || 1);
  };

  for (const { entry } of history) {
    for (const event of entry.events) {
      const at = `${event.type} at revision ${entry.sequence}`;
      if (event.type === 'round.started') {
        if (visit) yield `${at} came during a round`;
        [steps, visit] = [event.steps, undefined];
      } else if (event.type === 'step.entered') {
        const index = steps.findIndex(({ id }) => id === event.stepId);
        const expected = !visit ? 0 : visit.index + (isComplete() ? 1 : 0);
        const isRetry = entry.action === 'envelope.retry';
        if (index !== expected || (index === visit?.index && !isRetry) || event.visit !== ++visits)
          yield `${at} is out of turn`;
        visit = { index, actors: [], seen: [] };
      } else if (event.type === 'round.ended') {
        const hasPassed = visit?.index === steps.length - 1 && isComplete();
        if (!visit || hasPassed !== (event.status === 'done' || event.status === 'approved'))
          yield `${at} does not follow from its steps`;
        visit = undefined;
      } else if (isAct(event)) {
        const isOpen = visit && steps[visit.index]?.id === event.stepId && !isComplete();
        if (!isOpen || visit?.actors.includes(entry.actor.id)) yield `${at} is one too many`;
        visit?.actors.push(entry.actor.id);
      } else if (onceInAVisit.includes(event.type)) {
        if (!visit || visit.seen.includes(event.type)) yield `${at} is one too many`;
        visit?.seen.push(event.type);
      }
    }
  }
}

function* extras(history: Transition[], children: Item[]) {
  const count = (type: ItemEvent['type']) => eventsIn(history).filter((event) => event.type === type).length;
  if (count('item.certified') > 1) yield 'it was certified more than once';
  if (children.length !== count('subflow.started')) yield `it has ${children.length} children`;
}
