import type { Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { Facts } from '../../../shared/ui/surfaces.tsx';
import { type Column, Table } from '../../../shared/ui/table.tsx';
import { Badge, Notice, type Tone } from '../../../shared/ui/tones.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { WhoAndWhen } from '../work-facts.tsx';
import type { Handoff, HandoffProps } from './handoff.ts';
import { useHandoffWords } from './words.ts';

const tones: Record<Schemas['HandoffState'], Tone> = {
  open: 'neutral',
  sent: 'info',
  confirmed: 'good',
  failed: 'bad',
  outcome_unknown: 'warn',
  closed: 'neutral',
};

export function HandoffBadge({ handoff: { state, withdrawal, closure, differences } }: { handoff: Handoff }) {
  const t = useHandoffWords();
  const isInDispute = differences.some(({ resolution }) => !resolution);
  const shownState = closure?.objective === 'handoff_completed' ? 'completed' : state;
  return <Badge tone={isInDispute ? 'warn' : tones[state]}>{t(withdrawal ? 'withdrawn' : shownState)}</Badge>;
}

function Step({ name, by, at, reason }: { name: string; by: Schemas['Actor']; at: string; reason?: string }) {
  return (
    <p className="prose">
      {name} · <WhoAndWhen by={by} at={at} />
      {reason && `\n${reason}`}
    </p>
  );
}

/** A hand-off that a person closed is never shown in the colour of success, since nothing checked what they said. */
export function HandoffStatus({ handoff: { state, closure, withdrawal, attempts } }: { handoff: Handoff }) {
  const t = useHandoffWords();
  if (withdrawal) return <Step name={t('withdrawn')} {...withdrawal} />;
  if (closure?.objective === 'handoff_completed')
    return <Notice tone="neutral">{t('handoff_completedHint')}</Notice>;
  if (closure) {
    return (
      <Notice tone={closure.selfAttested || closure.requesterUnknown ? 'warn' : 'neutral'}>
        <p>{t('attested', { name: closure.by.name })}</p>
        {closure.selfAttested && <p>{t('selfAttested')}</p>}
        {closure.requesterUnknown && <p>{t('requesterUnknown')}</p>}
      </Notice>
    );
  }
  if (state !== 'failed' && state !== 'outcome_unknown') return null;
  const last = attempts.at(-1);
  return (
    <Notice tone="warn" title={t(state === 'failed' ? 'failedHint' : 'unknownHint')}>
      <p className="prose">{(last?.failure ?? last?.outcomeUnknown)?.reason}</p>
    </Notice>
  );
}

export function Values({ item, handoff: { values, entry } }: HandoffProps) {
  const t = useHandoffWords();
  const format = useFormat();
  const { labelOf: fieldName, show } = useQueueOf(item);
  if (values.length === 0) return null;
  const columns: Column<Schemas['HandoffValue']>[] = [
    { heading: t('field'), cell: ({ field }) => fieldName(field) },
    {
      heading: t('approved'),
      cell: ({ field, value, currency, options }) =>
        currency ? format.money(String(value), currency) : show(field, value, options),
    },
  ];
  if (entry)
    columns.push({
      heading: t('reported'),
      cell: ({ field, options }) => show(field, entry.values[field], options) || t('missing'),
    });
  return <Table label={t('values')} columns={columns} rows={values} keyOf={({ field }) => field} />;
}

interface DifferenceProps {
  item: HandoffProps['item'];
  difference: Schemas['HandoffDifference'];
  children?: ReactNode;
}

export function Difference({ item, difference, children }: DifferenceProps) {
  const [t, { labelOf: fieldName, show }] = [useHandoffWords(), useQueueOf(item)];
  const {
    kind,
    field = '',
    destinationId: id = '',
    attempt: number = 0,
    cause,
    agreement,
    resolution,
  } = difference;
  const format = useFormat();
  const namesOf = (people: Schemas['Actor'][]) => format.list(people.map(({ name }) => name));
  // The API writes an amount that it could read as "2500000 IDR".
  const compared = (value: unknown) => {
    const [, amount, currency] = /^(-?\d+(?:\.\d+)?) ([A-Z]{3})$/.exec(show(field, value)) ?? [];
    return amount && currency && !cause ? format.money(amount, currency) : show(field, value);
  };
  return (
    <Notice tone={resolution ? 'neutral' : 'warn'} title={t(kind, { field: fieldName(field), id, number })}>
      {kind === 'value' && (
        <Facts
          facts={[
            [t('approved'), compared(difference.approved)],
            [t('reported'), compared(difference.reported) || t('missing')],
          ]}
        />
      )}
      {cause && difference.reported !== undefined && (
        <p className="muted" lang="en">
          {cause}
        </p>
      )}
      {agreement && (!resolution || agreement.agreed.length > 1) && (
        <p>{t(`${agreement.outcome}By`, { names: namesOf(agreement.agreed) })}</p>
      )}
      {agreement && !resolution && (
        <p>
          {agreement.awaiting.length > 0
            ? t('awaiting', { names: namesOf(agreement.awaiting) })
            : t('awaitingSecond')}
        </p>
      )}
      {resolution && <Step name={t(resolution.outcome)} {...resolution} />}
      {children}
    </Notice>
  );
}

export function Attempts({ handoff: { attempts } }: { handoff: Handoff }) {
  const t = useHandoffWords();
  if (!attempts.some(({ sent, failure, outcomeUnknown }) => sent ?? failure ?? outcomeUnknown)) return null;
  return (
    <details>
      <summary>{t('attempts')}</summary>
      <ol className="stack tight">
        {attempts.map(({ number, retry, sent, outcomeUnknown, failure }) => (
          <li key={number}>
            <h3>{t('attempt', { number })}</h3>
            {retry && <Step name={t('retry')} {...retry} />}
            {sent && <Step name={t('sent')} {...sent} />}
            {outcomeUnknown && <Step name={t('outcome_unknown')} {...outcomeUnknown} />}
            {failure && <Step name={t('failed')} {...failure} />}
          </li>
        ))}
      </ol>
    </details>
  );
}
