import { Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useRead } from '../basics/api.ts';
import { useHasPermission } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { NotYours, Sections } from '../basics/ui/sections.tsx';
import { TopUpDialog } from './bookings.tsx';
import { Ledger } from './ledger.tsx';
import { Reconciliation } from './reconciliation.tsx';
import { Report } from './report.tsx';
import styles from './stamps.module.css';
import { useAccountWords, useQuotaWords } from './words.ts';

const accounts = ['available', 'reserved', 'spent', 'unused', 'unknown', 'writtenOff'] as const;

export function Stamps() {
  const [t, nameOf] = [useQuotaWords(), useShellWords()];
  const isManager = useHasPermission('meterai.manage');
  const balance = useRead('getBalance', {}, { enabled: isManager });
  const [isToppingUp, setToppingUp] = useState(false);
  if (!isManager) {
    return (
      <Page title={nameOf('stamps')}>
        <NotYours />
      </Page>
    );
  }

  return (
    <Page
      title={nameOf('stamps')}
      lead={t('lead')}
      actions={
        <Button look="primary" icon={Plus} onPress={() => setToppingUp(true)}>
          {t('topUp')}
        </Button>
      }
    >
      <Loaded query={balance}>{(figures) => <Balance balance={figures} />}</Loaded>
      <Sections
        label={nameOf('stamps')}
        sections={[
          { id: 'ledger', label: t('ledger'), content: <Ledger /> },
          { id: 'report', label: t('report'), content: <Report /> },
          { id: 'reconciliation', label: t('reconciliation'), content: <Reconciliation /> },
        ]}
      />
      {isToppingUp && <TopUpDialog onClose={() => setToppingUp(false)} />}
    </Page>
  );
}

function Balance({ balance }: { balance: Schemas['Balance'] }) {
  const [t, nameOf, format] = [useQuotaWords(), useAccountWords(), useFormat()];
  return (
    <>
      <dl className={styles.accounts}>
        {accounts.map((account) => (
          <div key={account}>
            <dt className="muted">{nameOf(account)}</dt>
            <dd className="figure">{format.number(balance[account])}</dd>
          </div>
        ))}
      </dl>
      {balance.available + balance.unused === 0 && <Notice tone="warn">{t('noneLeft')}</Notice>}
      {balance.unknown > 0 && <Notice tone="warn">{t('inDoubt')}</Notice>}
    </>
  );
}
