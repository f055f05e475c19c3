import type { ComponentType } from 'react';
import type { Phrase } from '../../shared/language/words.ts';
import { afterPanels } from '../after/panels.ts';
import { envelopePanel, signaturesPanel } from '../ceremony/registry.ts';
import { workPanels } from '../work/panels.ts';
import { graphPanel } from '../workflows/registry.ts';
import { Content, Filing } from './content.tsx';
import { DiffTab } from './documents/diff-tab.tsx';
import { Documents } from './documents/documents.tsx';
import { EvidenceTab } from './history/evidence-tab.tsx';
import { HistoryTab } from './history/history-tab.tsx';
import type { Item, PanelProps } from './item.ts';
import { ActingFor } from './review/acting-for.tsx';
import {
  Block,
  Flags,
  Instructions,
  LastStop,
  NotSubmitted,
  Override,
  OwnRequest,
} from './review/alerts.tsx';
import { Checks } from './review/checks.tsx';
import { Route } from './review/route.tsx';

export interface ItemPanel {
  id: string;
  /** A tab's name. A panel in any other place draws its own card or notice. */
  label?: Phrase;
  /** `top` is above the tabs, `main` under the fields, and `side` under the checks and the route. */
  place: 'top' | 'main' | 'side' | 'tab';
  /** By default always. */
  isShown?(item: Item): boolean;
  /** It may be `lazy`. */
  Panel: ComponentType<PanelProps>;
}

/** In the order in which they are shown. */
export const panels: ItemPanel[] = [
  { id: 'block', place: 'top', Panel: Block },
  envelopePanel,
  { id: 'flags', place: 'top', isShown: ({ flags }) => Boolean(flags), Panel: Flags },
  {
    id: 'not-submitted',
    place: 'top',
    isShown: ({ run, workflow, agentRun, allowedActions }) =>
      !run && !workflow && !agentRun && allowedActions.includes('submit'),
    Panel: NotSubmitted,
  },
  {
    id: 'last-stop',
    place: 'top',
    isShown: ({ status }) => status !== 'approved' && status !== 'done',
    Panel: LastStop,
  },
  { id: 'override', place: 'top', isShown: ({ status }) => status !== 'sent_back', Panel: Override },
  { id: 'acting-for', place: 'top', Panel: ActingFor },
  { id: 'own-request', place: 'top', isShown: ({ awaiting }) => Boolean(awaiting), Panel: OwnRequest },
  { id: 'content', place: 'main', Panel: Content },
  ...workPanels,
  ...afterPanels,
  {
    id: 'documents',
    place: 'main',
    isShown: ({ draft, source }) => Boolean(draft) || source.documents.length > 0,
    Panel: Documents,
  },
  {
    id: 'instructions',
    place: 'side',
    isShown: ({ dispositions }) => dispositions.length > 0,
    Panel: Instructions,
  },
  { id: 'checks', place: 'side', isShown: ({ checks }) => checks.length > 0, Panel: Checks },
  { id: 'route', place: 'side', Panel: Route },
  signaturesPanel,
  { id: 'filing', place: 'side', Panel: Filing },
  {
    id: 'diff',
    place: 'tab',
    label: { en: 'Draft changes', id: 'Perubahan draf', ja: '下書きの差分' },
    isShown: ({ draft }) => (draft?.version ?? 0) > 1,
    Panel: DiffTab,
  },
  graphPanel,
  {
    id: 'history',
    place: 'tab',
    label: { en: 'History and comments', id: 'Riwayat dan komentar', ja: '履歴・コメント' },
    Panel: HistoryTab,
  },
  { id: 'evidence', place: 'tab', label: { en: 'Evidence', id: 'Bukti', ja: '証跡' }, Panel: EvidenceTab },
];
