import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { useBlockWords } from '../../../shared/refusals/blocks.ts';
import { Quote } from '../../../shared/ui/quote.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Ago } from '../../../shared/ui/time.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useLinkWords } from '../../ceremony/link-words.ts';
import { useSession } from '../../session/session.ts';
import { eventsOf, useHistory } from '../history/events.ts';
import { useSentences } from '../history/sentences.ts';
import type { PanelProps } from '../item.ts';
import { useAlertWords, useFlagWords } from './alert-words.ts';
import { isBlocking } from './checks.tsx';

const mailCauses = ['bounced', 'soft_bounced', 'complained', 'given_up'] as const;

export function Block({ item: { blocked } }: PanelProps) {
  const [wordsOf, linkWords] = [useBlockWords(), useLinkWords()];
  if (!blocked) return null;
  const mailCause = mailCauses.find((cause) => cause === blocked.cause);
  const { message, remedy } = wordsOf(blocked.code);
  return (
    <Notice tone="bad" title={message}>
      <p>{remedy}</p>
      {mailCause && <p className="muted">{linkWords(mailCause)}</p>}
      {blocked.cause && !mailCause && (
        <p lang="en" className="muted prose">
          {blocked.cause}
        </p>
      )}
    </Notice>
  );
}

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

/** Why it last came back or stopped. Whoever reviews it next sees that too. */
export function LastStop({ item }: PanelProps) {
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
