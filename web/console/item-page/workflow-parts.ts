import type { ItemPanel } from '../items/item.ts';
import { lazyExport } from './lazy-export.ts';

export const SubmitDialog = lazyExport(() => import('../intake/start/start-dialog.tsx'), 'SubmitDialog');

export const AssignWorkflowDialog = lazyExport(
  () => import('../intake/start/start-dialog.tsx'),
  'AssignWorkflowDialog',
);

export const graphPanel: ItemPanel = {
  id: 'graph',
  place: 'tab',
  label: { en: 'Flow', id: 'Diagram alur', ja: 'フロー図' },
  isShown: ({ run }) => run !== undefined,
  Panel: lazyExport(() => import('../approval/run-graph.tsx'), 'RunGraphPanel'),
};
