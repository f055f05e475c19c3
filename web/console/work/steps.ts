import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import type { Choice } from '../../shared/ui/fields.tsx';
import type { Item } from '../items/item.ts';
import { useWorkWords } from './words.ts';

export function stepOf({ run }: Item, stepId: string | undefined) {
  return run?.steps.find(({ id }) => id === stepId);
}

/** Names a step of the item's run, or one of the two ends. */
export function useTargetName(item: Item): (to: string) => string {
  const [t, format] = [useWorkWords(), useFormat()];
  return (to) => {
    if (to === 'completed' || to === 'canceled') return t(to);
    const step = stepOf(item, to);
    return format.label(step?.names, step?.name ?? to);
  };
}

/** Where the current step may lead. Whether a guard passes is for the API to say. */
export function useTargetChoices(item: Item): Choice[] {
  const nameOf = useTargetName(item);
  const next = item.run?.steps[(item.currentStage?.index ?? 0) + 1]?.id ?? 'completed';
  const edges: Schemas['Edge'][] = stepOf(item, item.currentStage?.id)?.edges ?? [{ to: next }];
  return [...new Set(edges.map(({ to }) => to))].map((to) => {
    const names = edges.flatMap((edge) => (edge.to === to && edge.name) || []).join(' / ');
    return { value: to, label: names ? `${names} → ${nameOf(to)}` : nameOf(to) };
  });
}
