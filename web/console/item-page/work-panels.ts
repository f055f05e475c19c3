import type { ItemPanel } from '../items/item.ts';
import { Handoffs } from '../work/handoffs/handoff-card.tsx';
import { LinkedCase } from '../work/linked/linked-case.tsx';
import { Outputs } from '../work/outputs.tsx';
import { hasWorkFacts, WorkFacts } from '../work/work-facts.tsx';
import { WorkNotices } from '../work/work-notices.tsx';

export const workPanels: ItemPanel[] = [
  { id: 'work-notices', place: 'top', Panel: WorkNotices },
  { id: 'outputs', place: 'main', isShown: ({ outputs }) => outputs.length > 0, Panel: Outputs },
  { id: 'work', place: 'side', isShown: hasWorkFacts, Panel: WorkFacts },
  {
    id: 'handoffs',
    place: 'main',
    // A cancelled item keeps the hand-offs that were withdrawn.
    isShown: ({ status }) => ['approved', 'done', 'cancelled'].includes(status),
    Panel: Handoffs,
  },
  { id: 'linked', place: 'main', Panel: LinkedCase },
];
