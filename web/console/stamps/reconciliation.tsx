import { Scale } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useCommand } from '../../shared/commands/use-command.ts';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Table } from '../../shared/ui/table.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import { api, command, useRead } from '../basics/api.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { WriteOffDialog } from './bookings.tsx';
import { useExplanationWords } from './explanation-words.ts';
import { RequestLink } from './ledger.tsx';
import { useQuotaWords } from './words.ts';

const tones = { agrees: 'good', differs: 'warn', moving: 'info' } as const;
const figures = ['balance', 'unstamped'] as const;

/** The provider is asked only when someone presses the button. */
export function Reconciliation() {
  const t = useQuotaWords();
  const comparison = useCommand(() => command(api.getReconciliation()));
  const balance = useRead('getBalance', {}).data;
  // A comparison is outdated once the balance changes. Following its advice again would book the correction
  // twice.
  const isOutdated = JSON.stringify(comparison.data?.ledger) !== JSON.stringify(balance);
  const [isWritingOff, setWritingOff] = useState(false);
  return (
    <>
      <Lead text={t('reconcileLead')}>
        <div className="row">
          <Button icon={Scale} isPending={comparison.isPending} onPress={() => comparison.press()}>
            {t('compare')}
          </Button>
          <Button look="quiet" onPress={() => setWritingOff(true)}>
            {t('writeOff')}
          </Button>
        </div>
      </Lead>
      <Problem error={comparison.error} />
      {comparison.data &&
        (isOutdated ? <Notice>{t('outdated')}</Notice> : <Comparison comparison={comparison.data} />)}
      {isWritingOff && <WriteOffDialog onClose={() => setWritingOff(false)} />}
    </>
  );
}

function Comparison({ comparison }: { comparison: Schemas['Reconciliation'] }) {
  const [t, explain, format] = [useQuotaWords(), useExplanationWords(), useFormat()];
  const { at, result, explanations, expected, provider, held } = comparison;
  const range = ({ least, most }: { least: number; most: number }) =>
    [...new Set([least, most])].map(format.number).join(' – ');
  return (
    <>
      <Notice tone={tones[result]} title={t(result)}>
        {explanations.map(({ code, count }) => (
          <p key={code}>{explain(code, { count: format.number(count ?? 0) })}</p>
        ))}
        <p className="muted">{format.dateTime(at)}</p>
      </Notice>
      <Table
        label={t('reconciliation')}
        rows={[...figures]}
        keyOf={(figure) => figure}
        columns={[
          { heading: t('figure'), cell: (figure) => t(figure) },
          { heading: t('expected'), isFigure: true, cell: (figure) => range(expected[figure]) },
          { heading: t('provider'), isFigure: true, cell: (figure) => format.number(provider[figure]) },
        ]}
      />
      {held.length > 0 && (
        <>
          <h2>{t('held')}</h2>
          <p className="muted">{t('heldHint')}</p>
          <Entries label={t('held')}>
            {held.map((stamp) => (
              <HeldStamp key={stamp.stampId} stamp={stamp} />
            ))}
          </Entries>
        </>
      )}
    </>
  );
}

function HeldStamp({ stamp }: { stamp: Schemas['HeldStamp'] }) {
  const t = useQuotaWords();
  const { documentNumber, state, suggestion, explanation, cause, since, serial } = stamp;
  return (
    <Entry
      title={documentNumber}
      badges={<Badge tone="warn">{t(state)}</Badge>}
      action={<RequestLink {...stamp} />}
    >
      <p>{t(suggestion ?? 'undecided')}</p>
      <p className="muted" lang="en">
        {explanation} {cause}
      </p>
      <p className="muted">
        <Ago instant={since} />
        {serial && ` · ${t('serial')} ${serial}`}
      </p>
    </Entry>
  );
}
