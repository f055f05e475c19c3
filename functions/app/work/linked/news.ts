import type { Item } from '../../../domain/items/item.ts';
import type { Transition } from '../../../domain/items/transition.ts';

/**
 * The title of the step that opened or ended. The mail names the step and not its child item, which the reader may not
 * see.
 */
export function stepTitleIn(
  { linkedPlan }: Item,
  { events }: Transition['entry'],
  openedKey?: string,
): string {
  const stepKey = openedKey ?? events.find((event) => event.type === 'linked.step_ended')?.stepKey;
  return linkedPlan?.steps.find(({ key }) => key === stepKey)?.title ?? '';
}
