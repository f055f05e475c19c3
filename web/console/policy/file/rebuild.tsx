import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useRebuildWords } from './words.ts';

export function RebuildNotices({ progress }: { progress: Schemas['RebuildProgress'] }) {
  const [t, format] = [useRebuildWords(), useFormat()];
  const { state, phase = 'waiting', done = 0, total = 0, heldRuleIds, failedItemIds } = progress;
  // This only polls. The settings page reads the same query, and passes the new progress down as a prop.
  useRead('getConfig', { projectId: useProject().id }, { enabled: state !== 'done', refetchInterval: 3000 });
  return (
    <>
      {state !== 'done' && (
        <Notice title={t('title')}>
          <p>{t(phase, { done: format.number(done), total: format.number(total) })}</p>
          {heldRuleIds.length > 0 && <p>{t('held', { rules: format.list(heldRuleIds) })}</p>}
        </Notice>
      )}
      {failedItemIds.length > 0 && (
        <Notice tone="bad" title={t('broken')}>
          <p>{t('brokenHint')}</p>
          <p>{format.list(failedItemIds)}</p>
        </Notice>
      )}
    </>
  );
}
