import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { Quote } from '../../shared/ui/quote.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useSession } from '../basics/session/session.ts';
import { useFlagWords } from '../items/flag-words.ts';
import { eventsOf, useHistory } from '../items/history/events.ts';
import { useSentences } from '../items/history/sentences.ts';
import type { PanelProps } from '../items/item.ts';
import { isBlocking } from '../policy/checks/checks.tsx';
import { useAlertWords } from './alert-words.ts';

export function Flags({ item }: PanelProps) {
  const [t, nameOf, format] = [useAlertWords(), useFlagWords(), useFormat()];
  const flags = format.list((item.flags ?? []).map((flag) => nameOf(flag)));
  return (
    <Notice tone="bad" title={t('flagged', { flags })}>
      <Quote>{item.flagReason}</Quote>
      {item.stoppingFlags.length > 0 && <p className="muted">{t('flagsStop')}</p>}
    </Notice>
  );
}

export function NotSubmitted({ item }: PanelProps) {
  const t = useAlertWords();
  const fails = item.checks.some(isBlocking);
  return (
    <Notice tone={fails ? 'warn' : undefined}>
      <p>{t('notSubmitted')}</p>
      {fails && <p>{t('editFirst')}</p>}
    </Notice>
  );
}

/** Why an author has no button to approve. */
export function OwnRequest({ item: { authorIds, requestedBy, run, allowedActions } }: PanelProps) {
  const t = useAlertWords();
  const myId = useSession().me.actor.id;
  const step = run?.steps.find(({ status }) => status === 'active');
  if (step?.kind !== 'approve' || step.requesterMayApprove) return null;
  if (!authorIds.includes(myId) || allowedActions.includes('approve')) return null;
  return <Notice tone="neutral">{t(myId === requestedBy.id ? 'isRequester' : 'isAuthor')}</Notice>;
}

const stops = [
  'item.sent_back',
  'step.returned',
  'step.declined',
  'envelope.declined',
  'item.withdrawn',
  'item.rejected',
  'item.cancelled',
];

/** Says why the item was last sent back or stopped. Reviewers in the next round see it too. */
export function WhyStopped({ item }: PanelProps) {
  const t = useAlertWords();
  const sentenceOf = useSentences(item);
  const { data } = useHistory(item);
  const events = eventsOf(data ?? []).filter(({ entry }) => entry.sequence <= item.revision);
  const stop = events.findLast(
    ({ type, comment }) => stops.includes(type) || (type === 'subflow.ended' && comment),
  );
  const start = events.findLast(({ type }) => type === 'round.started');
  const isOfThisRound = stop && stop.entry.sequence > (start?.entry.sequence ?? 0);
  if (data && item.status === 'sent_back' && !isOfThisRound)
    return <Notice tone="warn">{t('editedUnderReview')}</Notice>;
  if (!stop) return null;
  return (
    <Notice tone={isOfThisRound ? 'warn' : 'neutral'}>
      <p>
        {!isOfThisRound && `${t('earlierRound')} `}
        <strong>{sentenceOf(stop)}</strong>{' '}
        <span className="muted">
          <Ago instant={stop.entry.at} />
        </span>
      </p>
      <Quote>{stop.comment}</Quote>
    </Notice>
  );
}

export function Override({ item: { override, checks } }: PanelProps) {
  const [t, format] = [useAlertWords(), useFormat()];
  if (!override) return null;
  const names = override.checkIds.map((id) =>
    format.label(checks.find(({ policyId }) => policyId === id)?.label, id),
  );
  return (
    <Notice tone="warn" title={override.outcome && t('provisional')}>
      <p>{t('overridden', { name: override.by.name, checks: format.list(names) })}</p>
      <Quote>{override.reason}</Quote>
    </Notice>
  );
}

export function Instructions({ item }: PanelProps) {
  return (
    <Card title={useAlertWords()('instructions')}>
      {item.dispositions.map((disposition) => (
        <Instruction key={disposition.number} disposition={disposition} />
      ))}
    </Card>
  );
}

export function Instruction({ disposition }: { disposition: Schemas['Disposition'] }) {
  const t = useAlertWords();
  return (
    <div>
      <p>
        {disposition.by.name}{' '}
        <span className="muted">
          <Ago instant={disposition.at} />
        </span>
      </p>
      <Quote>{disposition.instruction}</Quote>
      {disposition.to.map(({ id, name: to, acknowledged }) => (
        <p key={id} className="muted">
          {acknowledged ? t('acknowledged', { to, name: acknowledged.by.name }) : t('unacknowledged', { to })}
        </p>
      ))}
    </div>
  );
}
