import { FolderPlus, Plus } from 'lucide-react';
import type { ParafClient, Schemas } from 'paraf/client';
import { Link, useNavigate } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Button, buttonClass } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Entries } from '../../shared/ui/entries.tsx';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll, useRead } from '../basics/api.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { useDialog } from '../basics/ui/use-dialog.ts';
import { useTyped } from '../basics/ui/use-typed.ts';
import { byName } from '../directory/names.ts';
import { CurrencyField } from './currency-field.tsx';
import { LocaleFields, localeSuggestedBy, type TypedLocale } from './locale-fields.tsx';
import { ProjectEntry } from './project-entry.tsx';

export function Projects() {
  const [t, nameOf] = [useAdminWords(), useShellWords()];
  const projects = useAll('listProjects', {});
  const dialogs = useDialog();
  return (
    <>
      <Lead text={t('projectsLead')}>
        <Button
          look="primary"
          icon={Plus}
          onPress={() => dialogs.open(<ProjectDialog onClose={dialogs.close} />)}
        >
          {t('addProject')}
        </Button>
      </Lead>
      <Loaded query={projects}>
        {(all) => (
          <>
            {all.length === 0 && <Empty icon={FolderPlus} title={t('noProjects')} />}
            <Entries label={t('projects')}>
              {byName(all)
                .toSorted((one, other) => Number(Boolean(one.archivedAt)) - Number(Boolean(other.archivedAt)))
                .map((project) => (
                  <ProjectEntry
                    key={project.id}
                    project={project}
                    dialogs={dialogs}
                    mayDelete
                    action={
                      <Link to={`/projects/${project.id}/settings`} className={buttonClass('quiet')}>
                        {nameOf('settings')}
                      </Link>
                    }
                  />
                ))}
            </Entries>
          </>
        )}
      </Loaded>
      {dialogs.dialog}
    </>
  );
}

function ProjectDialog({ onClose }: { onClose(): void }) {
  const [t, common, format, navigate] = [useAdminWords(), useCommonWords(), useFormat(), useNavigate()];
  const templates = useRead('listPolicyTemplates', {}).data?.entries ?? [];
  const { typed, change, bind } = useTyped({
    id: '',
    name: '',
    currency: '',
    template: '' as Schemas['TemplateId'] | '',
    locale: {} as Partial<TypedLocale>,
  });
  const settings = useRead('getSettings', {}).data;
  const template = templates.find(({ id }) => id === typed.template);
  const fixedCurrency = template?.currency;
  const currency = fixedCurrency ?? typed.currency;
  const usual = {
    language: template?.language ?? settings?.language,
    timeZone: template?.timeZone ?? settings?.timeZone,
  };
  const locale = { ...localeSuggestedBy(currency, usual), ...typed.locale };

  async function create(api: ParafClient) {
    const body = {
      name: typed.name,
      currency,
      id: typed.id.trim() || undefined,
      template: typed.template || undefined,
      language: locale.language || undefined,
      timeZone: locale.timeZone || undefined,
      companyName: locale.companyName.trim() || undefined,
    };
    const { id } = await command(api.createProject({ body }));
    await navigate(`/projects/${id}/settings`);
  }

  return (
    <FormDialog title={t('addProject')} submitLabel={common('add')} onSubmit={create} onClose={onClose}>
      <TextField label={t('name')} required maxLength={100} {...bind('name')} />
      <SelectField
        label={t('template')}
        hint={t('templateHint')}
        options={[
          { value: '' as const, label: t('noTemplate') },
          ...templates.map(({ id, name }) => ({ value: id, label: format.label(name, id) })),
        ]}
        {...bind('template')}
      />
      <CurrencyField {...bind('currency')} value={currency} isFixed={Boolean(fixedCurrency)} />
      <LocaleFields
        value={locale}
        usual={usual}
        onChange={(more) => change({ locale: { ...typed.locale, ...more } })}
      />
      <TextField label={t('id')} isOptional hint={t('idHint')} autoCapitalize="none" {...bind('id')} />
    </FormDialog>
  );
}
