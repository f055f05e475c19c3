import { saveFile } from '../../shared/save-file.ts';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { api } from '../basics/api.ts';
import { useSession } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { SeparatorField, useUsualSeparator } from '../basics/ui/separator-field.tsx';
import { useTyped } from '../basics/ui/use-typed.ts';
import { useQuotaWords } from './words.ts';

const kindsOfRow = ['stamps', 'projects'] as const;

export function Report() {
  const [t, admin, common, nameOf] = [useQuotaWords(), useAdminWords(), useCommonWords(), useShellWords()];
  const { typed, bind } = useTyped({
    month: new Date().toLocaleDateString('sv').slice(0, 7),
    projectId: '',
    rows: kindsOfRow[0] as (typeof kindsOfRow)[number],
    separator: useUsualSeparator(),
  });
  const projects = useSession().projects.map(({ id, name }) => ({ value: id, label: name }));

  async function download() {
    const file = await api.getStampReport({ query: { ...typed, projectId: typed.projectId || undefined } });
    saveFile(file, file.name);
  }

  return (
    <Card>
      <Form submitLabel={common('download')} hasEdits={false} onSubmit={download}>
        <p className="muted">{t('reportLead')}</p>
        <div className="columns">
          <TextField
            label={t('month')}
            hint={t('monthHint')}
            type="month"
            placeholder="2026-03"
            required
            {...bind('month')}
          />
          <SelectField
            label={nameOf('project')}
            options={[{ value: '', label: admin('all') }, ...projects]}
            {...bind('projectId')}
          />
          <SelectField
            label={t('rows')}
            options={kindsOfRow.map((value) => ({ value, label: t(value) }))}
            {...bind('rows')}
          />
          <SeparatorField {...bind('separator')} />
        </div>
      </Form>
    </Card>
  );
}
