import Big from 'big.js';
import { useFormat } from '../../../shared/language/format.ts';
import { useProject } from '../../basics/session/session.ts';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { CheckResults } from './cells.tsx';
import { EntryTable } from './entry-table.tsx';
import type { Entry, ViewProps } from './view.ts';
import { useViewWords } from './words.ts';

export function FinancialReview(props: ViewProps) {
  const [t, format, { currency }] = [useViewWords(), useFormat(), useProject()];
  const amounts = props.entries.filter(isInTotal).flatMap(({ amount }) => amount ?? []);
  const total = amounts.reduce((sum, amount) => sum.plus(amount), new Big(0));
  const columns = [
    { heading: t('counterparty'), Cell: Counterparty },
    { heading: t('amount'), Cell: Amount, isFigure: true },
    { heading: t('checks'), Cell: CheckResults },
  ];
  const footer = amounts.length > 0 && (
    <>
      {t('total')} <strong className="figure">{format.money(total.toFixed(), currency)}</strong>
    </>
  );
  return <EntryTable {...props} columns={columns} footer={footer} />;
}

/** A subflow's child repeats its parent's amount, and what was rejected or cancelled is not owed. */
function isInTotal({ amount, parentId, phase }: Entry): boolean {
  return amount !== undefined && !parentId && phase !== 'canceled';
}

function Counterparty({ entry }: { entry: Entry }) {
  const format = useFormat();
  return (
    <div>
      {format.label(entry.counterpartyLabel, entry.counterparty)}
      <p className="muted">{format.day(entry.date)}</p>
    </div>
  );
}

/** An amount that is in a foreign currency or cannot be read is shown as it was typed. */
function Amount({ entry }: { entry: Entry }) {
  const [t, format, { currency }] = [useViewWords(), useFormat(), useProject()];
  const queue = useQueueOf(entry).config?.queues.find(({ id }) => id === entry.queue);
  const fields = new Map(Object.entries(entry.details?.fields ?? {}));
  const typed = fields.get(queue?.search?.amount ?? 'amount');
  if (entry.amount === undefined && !typed) return null;
  return (
    <div>
      {entry.amount === undefined ? (
        [typed, fields.get('currency')].join(' ')
      ) : (
        <strong className="figure">{format.money(entry.amount, currency)}</strong>
      )}
      {!isInTotal(entry) && <p className="muted">{t('notInTotal')}</p>}
    </div>
  );
}
