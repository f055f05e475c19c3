import { lazyExport } from '../item/lazy-export.ts';
import type { ItemPanel } from '../item/panels.ts';

export const SubmitDialog = lazyExport(() => import('./start/start-dialog.tsx'), 'SubmitDialog');

export const AssignWorkflowDialog = lazyExport(
  () => import('./start/start-dialog.tsx'),
  'AssignWorkflowDialog',
);

export const graphPanel: ItemPanel = {
  id: 'graph',
  place: 'tab',
  label: { en: 'Flow', id: 'Diagram alur', ja: 'フロー図' },
  isShown: ({ run }) => run !== undefined,
  Panel: lazyExport(() => import('./graph/run-graph.tsx'), 'RunGraphPanel'),
};
