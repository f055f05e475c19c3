import { CircleX, Clock, Flag, OctagonAlert } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { useStatusWords } from '../../../shared/language/status-words.ts';
import { Badge } from '../../../shared/ui/tones.tsx';
import { usePriorityWords } from '../priority-words.ts';
import { statusTones } from './statuses.ts';
import { useListWords } from './words.ts';

export function StatusBadge({ status }: { status: Schemas['Status'] }) {
  return <Badge tone={statusTones[status]}>{useStatusWords()(status)}</Badge>;
}

/**
 * Badges for whatever about an item needs attention. The API says whether it is overdue; the browser's clock
 * is not used.
 */
export function AttentionBadges({ item }: { item: Schemas['ItemSummary'] }) {
  const t = useListWords();
  const priorityName = usePriorityWords();
  const format = useFormat();
  // A failed check no longer blocks a request that has been approved or has ended.
  const isOpen = !['approved', 'done', 'rejected', 'cancelled'].includes(item.status);
  const failing = (isOpen && item.failingChecks) || [];
  const [first] = failing;
  const { blocked, flags, currentStage, priority, handoffTroubles } = item;
  return (
    <>
      {blocked && (
        <Badge tone="bad" icon={OctagonAlert}>
          {t('blocked')}
        </Badge>
      )}
      {flags && (
        <Badge tone="bad" icon={Flag}>
          {t('flagged')}
        </Badge>
      )}
      {first && (
        <Badge tone={failing.some(({ blocking }) => blocking) ? 'bad' : 'warn'} icon={CircleX}>
          {failing.length === 1
            ? t('failsCheck', { name: format.label(first.label, first.policyId) })
            : t('failsChecks', { number: failing.length })}
        </Badge>
      )}
      {handoffTroubles?.map(({ handoffId, product, kind }) => (
        <Badge key={handoffId} tone={kind === 'failed' ? 'bad' : 'warn'}>
          {t(kind, { product })}
        </Badge>
      ))}
      {currentStage?.overdue && (
        <Badge tone="warn" icon={Clock}>
          {t('overdue')}
        </Badge>
      )}
      {currentStage?.escalated && <Badge tone="warn">{t('escalated')}</Badge>}
      {(priority === 'high' || priority === 'urgent') && <Badge tone="warn">{priorityName(priority)}</Badge>}
    </>
  );
}
