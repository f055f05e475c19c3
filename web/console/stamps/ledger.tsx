import { BookOpen } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { type Column, Table } from '../../shared/ui/table.tsx';
import { usePages } from '../basics/api.ts';
import { pathOfItem, useSession } from '../basics/session/session.ts';
import { More } from '../basics/ui/more.tsx';
import styles from './stamps.module.css';
import { useAccountWords, useQuotaWords } from './words.ts';

export function Ledger() {
  const [t, accountName, format] = [useQuotaWords(), useAccountWords(), useFormat()];
  const ledger = usePages('listLedger', {});
  const columns: Column<Schemas['LedgerEntry']>[] = [
    { heading: t('about'), cell: (entry) => <About entry={entry} /> },
    { heading: t('at'), cell: ({ at }) => <span className="figure">{format.dateTime(at)}</span> },
    { heading: t('units'), isFigure: true, cell: ({ units }) => format.number(units) },
    {
      heading: t('movement'),
      cell: ({ from, to, units }) => (
        <span className="figure">
          {from ? `${accountName(from)} → ${accountName(to)}` : t(units > 0 ? 'bought' : 'corrected')}
        </span>
      ),
    },
    { heading: t('by'), cell: ({ by }) => by.name },
  ];
  return (
    <Loaded query={ledger}>
      {({ entries }) =>
        entries.length === 0 ? (
          <Empty icon={BookOpen} title={t('noEntries')} />
        ) : (
          <>
            <Table
              label={t('ledger')}
              columns={columns}
              rows={entries}
              keyOf={({ sequence }) => sequence}
              stacksOnPhone
            />
            <More pages={ledger} />
          </>
        )
      }
    </Loaded>
  );
}

/**
 * The API gives a request's title only to those who may read it. Everyone who sees the ledger sees its
 * declared number.
 */
function About({ entry }: { entry: Schemas['LedgerEntry'] }) {
  const t = useQuotaWords();
  const { note, serial, projectId, itemId, item, projectName, documentNumber } = entry;
  // A request with no number is declared under its id, which tells its reader nothing more than the title.
  const isIdAlone = item && documentNumber === itemId;
  const declared = documentNumber && !isIdAlone && t('documentNumber', { number: documentNumber });
  const number = item?.number === documentNumber ? undefined : item?.number;
  return (
    <div className={styles.about}>
      {item && projectId && itemId && <Link to={pathOfItem({ projectId, id: itemId })}>{item.title}</Link>}
      {projectName && (
        <p className={item ? 'muted' : undefined}>
          {[projectName, number, declared].filter(Boolean).join(' · ')}
        </p>
      )}
      {note && <p>{note}</p>}
      {serial && <code className="muted">{serial}</code>}
    </div>
  );
}

/** The ledger has every project's stamps, and only a member can open one's request. */
export function RequestLink({ projectId, itemId }: { projectId: string; itemId: string }) {
  const t = useQuotaWords();
  const project = useSession().projects.find(({ id }) => id === projectId);
  if (!project) return <code>{projectId}</code>;
  return <Link to={pathOfItem({ projectId, id: itemId })}>{t('request', { project: project.name })}</Link>;
}
