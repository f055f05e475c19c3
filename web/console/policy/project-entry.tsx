import { Archive, ArchiveRestore, Pencil, Trash2 } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { IconButton } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entry } from '../../shared/ui/entries.tsx';
import { TextField } from '../../shared/ui/fields.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import type { useDialog } from '../basics/ui/use-dialog.ts';
import { editsOf, useTyped } from '../basics/ui/use-typed.ts';
import { CurrencyField } from './currency-field.tsx';
import { LocaleFields, type TypedLocale } from './locale-fields.tsx';

type Project = Schemas['Project'];

interface ProjectEntryProps {
  project: Project;
  dialogs: ReturnType<typeof useDialog>;
  mayDelete?: boolean;
  action?: ReactNode;
}

export function ProjectEntry({
  project,
  dialogs: { open, close },
  mayDelete = false,
  action,
}: ProjectEntryProps) {
  const [t, admin] = [useCorrectionWords(), useAdminWords()];
  const { id: projectId, name, currency, archivedAt } = project;
  const archiveAction = archivedAt ? 'restore' : 'archive';
  const confirm =
    (operation: typeof archiveAction | 'delete', work: (api: ParafClient) => Promise<Project>) => () =>
      open(
        <Confirm
          label={t(operation)}
          subject={name}
          consequence={t(`${operation}Project`)}
          look={operation === 'delete' ? 'danger' : 'primary'}
          work={work}
          onClose={close}
        />,
      );
  return (
    <Entry
      title={name}
      badges={
        <>
          <Badge>{currency}</Badge>
          {archivedAt && <Badge tone="warn">{t('archived')}</Badge>}
        </>
      }
      action={
        <>
          {action}
          <IconButton
            icon={Pencil}
            label={admin('editNamed', { name })}
            onPress={() => open(<EditProjectDialog project={project} onClose={close} />)}
          />
        </>
      }
      menu={[
        {
          label: t(archiveAction),
          icon: archivedAt ? ArchiveRestore : Archive,
          onAction: confirm(archiveAction, (api) =>
            api.updateProject({ projectId, body: { archived: !archivedAt } }),
          ),
        },
        mayDelete && {
          label: t('delete'),
          icon: Trash2,
          onAction: confirm('delete', (api) => api.deleteProject({ projectId })),
        },
      ]}
    >
      <code className="muted">{projectId}</code>
    </Entry>
  );
}

function EditProjectDialog({ project, onClose }: { project: Project; onClose(): void }) {
  const [t, common] = [useAdminWords(), useCommonWords()];
  const locale: TypedLocale = {
    language: project.language ?? '',
    timeZone: project.timeZone ?? '',
    companyName: project.companyName ?? '',
  };
  const opened = { name: project.name, currency: project.currency, ...locale };
  const { typed, change, bind } = useTyped(opened);

  async function save(api: ParafClient) {
    const { name, currency, language, timeZone, companyName } = editsOf(opened, typed);
    const body = {
      name,
      currency,
      language: language === '' ? null : language,
      timeZone: timeZone === '' ? null : timeZone,
      companyName: companyName?.trim() === '' ? null : companyName,
    };
    await command(api.updateProject({ projectId: project.id, body }));
    toast(t('saved'));
  }

  return (
    <FormDialog title={project.name} submitLabel={common('save')} onSubmit={save} onClose={onClose}>
      <TextField label={t('name')} required maxLength={100} {...bind('name')} />
      <CurrencyField {...bind('currency')} />
      <LocaleFields value={typed} usual={{}} onChange={change} />
    </FormDialog>
  );
}
