import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { useRefusalWords } from '../../shared/refusals/words.ts';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { Facts } from '../../shared/ui/surfaces.tsx';
import { Table } from '../../shared/ui/table.tsx';
import { useActionName } from './action-words.ts';
import { useDescription } from './description.ts';
import { useAuditWords, usePropertyNames } from './words.ts';

export function EntryDialog({ entry, onClose }: { entry: Schemas['AuditEntry']; onClose(): void }) {
  const [t, format, describe] = [useAuditWords(), useFormat(), useDescription()];
  const [actionName, refusal, propertyName] = [useActionName(), useRefusalWords(), usePropertyNames()];
  const { before = {}, after = {}, code, evidence } = entry;
  const changed = Object.keys({ ...after, ...before }).filter(
    (name) => name !== 'id' && describe(name, before[name]) !== describe(name, after[name]),
  );
  return (
    <Dialog title={actionName(entry.action)} size="wide" onClose={onClose}>
      <Facts
        facts={[
          [t('at'), format.dateTime(entry.at)],
          [t('actor'), entry.actor.name],
          [t('outcome'), t(entry.outcome)],
          [t('told'), code && refusal(code)],
          [t('evidence'), evidence && <code key="root">{`#${evidence.sequence} ${evidence.root}`}</code>],
        ]}
      />
      {changed.length > 0 && (
        <Table
          label={t('changes')}
          rows={changed}
          keyOf={(name) => name}
          columns={[
            {
              heading: t('property'),
              cell: (name) => propertyName(name as Parameters<typeof propertyName>[0]),
            },
            {
              heading: t('before'),
              cell: (name) => <span className="prose">{describe(name, before[name])}</span>,
            },
            {
              heading: t('after'),
              cell: (name) => <span className="prose">{describe(name, after[name])}</span>,
            },
          ]}
        />
      )}
      <details className="muted">
        <summary>{t('record')}</summary>
        <pre className="prose">{JSON.stringify(entry, null, 2)}</pre>
      </details>
    </Dialog>
  );
}
