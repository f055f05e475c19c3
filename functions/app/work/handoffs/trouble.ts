import type { Item } from '../../../domain/items/item.ts';
import type { Transition } from '../../../domain/items/transition.ts';
import type { HandoffTrouble } from '../../notices/mail/message.ts';

/** The product and the trouble to name in the mail about a hand-off that needs a person. */
export function troubleIn(
  item: Item,
  { events }: Transition['entry'],
): { product: string; trouble: HandoffTrouble } {
  const { id, state } = events.find((event) => 'handoff' in event)?.handoff ?? {};
  return {
    product: item.handoffs?.find((ref) => ref.id === id)?.product ?? '',
    trouble: state === 'failed' || state === 'outcome_unknown' ? state : 'difference',
  };
}
