import type { Item } from '../../../domain/items/item.ts';
import type { Transition } from '../../../domain/items/transition.ts';

/** The step that opened, or else the one that ended. A mail names nothing of a child, which its reader may not see. */
export function stepTitleIn(
  { linkedPlan }: Item,
  { events }: Transition['entry'],
  openedKey?: string,
): string {
  const stepKey = openedKey ?? events.find((event) => event.type === 'linked.step_ended')?.stepKey;
  return linkedPlan?.steps.find(({ key }) => key === stepKey)?.title ?? '';
}
