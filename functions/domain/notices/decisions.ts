import type { DecisionOutcome } from '../../contract/notifications.ts';
import type { Actor } from '../../contract/primitives.ts';
import type { ItemEvent } from '../items/events.ts';
import { actorAndCommentOf, type Transition } from '../items/transition.ts';

type Entry = Transition['entry'];

/** What became of a request, as its requester is told. */
export type Outcome = Exclude<DecisionOutcome, 'forwarded' | 'stamped'>;

/** What one person can do in another's name. */
export type OnBehalfOutcome = Exclude<DecisionOutcome, 'done' | 'declined' | 'withdrawn'>;

export function verdictIn(entry: Entry): { outcome: Outcome; by?: Actor; comment?: string } {
  const ended = entry.events.find((event) => event.type === 'round.ended')?.status;
  const outcomes: Record<string, Outcome> = {
    'decide.decline': 'declined',
    decline: 'declined',
    withdraw: 'withdrawn',
    done: 'done',
    'decide.cancel': 'cancelled',
    'decide.send_back': ended ? 'sent_back' : 'returned',
  };
  return { outcome: outcomes[entry.action] ?? (ended as Outcome), ...actorAndCommentOf(entry) };
}

const onBehalfOutcomes: Partial<Record<ItemEvent['type'], OnBehalfOutcome>> = {
  'step.approved': 'approved',
  'item.rejected': 'rejected',
  'item.sent_back': 'sent_back',
  'step.returned': 'returned',
  'item.cancelled': 'cancelled',
  'step.forwarded': 'forwarded',
  'step.stamped': 'stamped',
};

/**
 * What was done in someone else's name in this transition. For a stamp, the actor is the system, so `by` comes from the
 * event.
 */
export function actOnBehalfIn({
  actor,
  events,
}: Pick<Entry, 'actor' | 'events'>):
  | { outcome: OnBehalfOutcome; by: Actor; onBehalfOf: Actor; comment?: string }
  | undefined {
  for (const event of events) {
    const outcome = onBehalfOutcomes[event.type];
    if (!outcome || !('onBehalfOf' in event) || !event.onBehalfOf) continue;
    const by = 'by' in event ? event.by : actor;
    return {
      outcome,
      by,
      onBehalfOf: event.onBehalfOf,
      comment: 'comment' in event ? event.comment : undefined,
    };
  }
  return undefined;
}
