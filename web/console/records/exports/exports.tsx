import { Archive, Download, Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { useStatusWords } from '../../../shared/language/status-words.ts';
import { languageChoices, useLanguage } from '../../../shared/language/words.ts';
import { Button, buttonClass } from '../../../shared/ui/button.tsx';
import { Dialog, FormDialog } from '../../../shared/ui/dialog.tsx';
import { Entries, Entry } from '../../../shared/ui/entries.tsx';
import { SelectField, TextField } from '../../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { command, useAll, useRead } from '../../basics/api.ts';
import { pathOfItem, useProject } from '../../basics/session/session.ts';
import { useAdminWords } from '../../basics/ui/admin-words.ts';
import { Lead } from '../../basics/ui/sections.tsx';
import { SeparatorField, useUsualSeparator } from '../../basics/ui/separator-field.tsx';
import { useSettingsWords } from '../../basics/ui/settings-words.ts';
import { useDialog } from '../../basics/ui/use-dialog.ts';
import { useTyped } from '../../basics/ui/use-typed.ts';
import { statuses } from '../../items/lists/statuses.ts';
import { MissingItems } from './export-missing.tsx';
import { useExportWords } from './words.ts';

type Queues = Schemas['Queue'][];

const tones = { building: 'info', ready: 'good', incomplete: 'warn', failed: 'bad' } as const;

export function Exports({ queues }: { queues: Queues }) {
  const [t, settings, common, format] = [useExportWords(), useSettingsWords(), useCommonWords(), useFormat()];
  const statusName = useStatusWords();
  const projectId = useProject().id;
  const isBuilding = useAll('listExports', { projectId }).data?.some(({ state }) => state === 'building');
  const exports = useAll('listExports', { projectId }, { refetchInterval: isBuilding ? 2000 : false });
  const { dialog, open, close } = useDialog();

  function entryOf(exported: Schemas['PeriodExport']) {
    const { id, order, state, itemCount, missingCount, requestedBy, expiresAt, failure } = exported;
    const shownState = state === 'ready' && missingCount ? 'incomplete' : state;
    const title = `${format.day(order.dateFrom)} – ${format.day(order.dateTo)}`;
    const status = statuses.find((one) => one === order.status);
    const facts = [
      t('count', { count: itemCount }),
      format.label(queues.find((queue) => queue.id === order.queue)?.name, order.queue),
      status ? statusName(status) : order.status,
      requestedBy.name,
      t('keptUntil', { at: format.dateTime(expiresAt) }),
    ];
    return (
      <Entry
        key={id}
        title={title}
        badges={<Badge tone={tones[shownState]}>{t(shownState)}</Badge>}
        action={
          state === 'ready' && (
            <Button
              icon={Download}
              onPress={() => open(<FilesDialog title={title} exportId={id} onClose={close} />)}
            >
              {common('download')}
            </Button>
          )
        }
      >
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
        {failure && <p lang="en">{failure.message}</p>}
        {failure?.itemId && <Link to={pathOfItem({ projectId, id: failure.itemId })}>{t('atFault')}</Link>}
        <MissingItems exported={exported} />
      </Entry>
    );
  }

  return (
    <>
      <Lead text={t('lead')}>
        <Button
          look="primary"
          icon={Plus}
          onPress={() => open(<NewExportDialog queues={queues} onClose={close} />)}
        >
          {t('add')}
        </Button>
      </Lead>
      <Loaded query={exports}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Archive} title={t('empty')}>
              {t('emptyHint')}
            </Empty>
          ) : (
            <Entries label={settings('exports')}>{all.map(entryOf)}</Entries>
          )
        }
      </Loaded>
      {dialog}
    </>
  );
}

function NewExportDialog({ queues, onClose }: { queues: Queues; onClose(): void }) {
  const [t, admin, statusName, format] = [useExportWords(), useAdminWords(), useStatusWords(), useFormat()];
  const projectId = useProject().id;
  const { typed, bind } = useTyped({
    dateFrom: '',
    dateTo: '',
    queue: '',
    status: '',
    language: useLanguage(),
    separator: useUsualSeparator(),
  });
  const body = { ...typed, queue: typed.queue || undefined, status: typed.status || undefined };
  const any = { value: '', label: admin('all') };
  return (
    <FormDialog
      title={t('add')}
      submitLabel={t('start')}
      onSubmit={(api) => command(api.startExport({ projectId, body }))}
      onClose={onClose}
    >
      <p className="muted">{t('periodHint')}</p>
      <div className="columns">
        <TextField label={admin('firstDay')} type="date" max="2999-12-31" required {...bind('dateFrom')} />
        <TextField label={admin('lastDay')} type="date" max="2999-12-31" required {...bind('dateTo')} />
        <SelectField
          label={t('queue')}
          options={[any, ...queues.map(({ id, name }) => ({ value: id, label: format.label(name, id) }))]}
          {...bind('queue')}
        />
        <SelectField
          label={admin('status')}
          options={[any, ...statuses.map((value) => ({ value, label: statusName(value) }))]}
          {...bind('status')}
        />
        <SelectField label={t('language')} options={languageChoices} {...bind('language')} />
        <SeparatorField {...bind('separator')} />
      </div>
    </FormDialog>
  );
}

function FilesDialog({ title, exportId, onClose }: { title: string; exportId: string; onClose(): void }) {
  const [t, common, format] = [useExportWords(), useCommonWords(), useFormat()];
  const [cursor, setCursor] = useState<string>();
  // A download's address lasts five minutes.
  const exported = useRead(
    'getExport',
    { projectId: useProject().id, exportId, query: { cursor, limit: 200 } },
    { refetchInterval: 60_000, gcTime: 0 },
  );
  return (
    <Dialog title={title} size="wide" onClose={onClose}>
      <p className="muted">{t('filesHint')}</p>
      <Loaded query={exported}>
        {({ index, parts = [], nextCursor }) => (
          <>
            <Entries label={t('files')}>
              {[...(index ? [index] : []), ...parts].map(({ name, size, sha256, download }) => (
                <Entry
                  key={name}
                  title={name}
                  badges={
                    <Badge>
                      {size < 1e6 ? `${format.number(size / 1e3)} KB` : `${format.number(size / 1e6)} MB`}
                    </Badge>
                  }
                  action={
                    <a
                      href={download.url}
                      download
                      className={buttonClass()}
                      aria-label={`${common('download')} ${name}`}
                    >
                      {common('download')}
                    </a>
                  }
                >
                  <code className="muted">SHA-256 {sha256}</code>
                </Entry>
              ))}
            </Entries>
            {nextCursor && <Button onPress={() => setCursor(nextCursor)}>{t('furtherFiles')}</Button>}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
