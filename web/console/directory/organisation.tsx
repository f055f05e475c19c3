import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { languageChoices } from '../../shared/language/words.ts';
import { Checkbox, SelectField } from '../../shared/ui/fields.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useRead } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { useOrganisationWords } from './organisation-words.ts';
import { zoneChoices } from './time-zones.ts';

const switches = ['customWorkflowsEnabled', 'customWorkflowSavingEnabled', 'esignEnabled'] as const;

export function Organisation() {
  return <Loaded query={useRead('getSettings', {})}>{(stored) => <SettingsForm stored={stored} />}</Loaded>;
}

function SettingsForm({ stored }: { stored: Schemas['Settings'] }) {
  const [t, admin, common] = [useOrganisationWords(), useAdminWords(), useCommonWords()];
  const [edits, setEdits] = useState<Schemas['SettingsChanges']>({});
  const change = (more: typeof edits) => setEdits({ ...edits, ...more });
  const shown = { ...stored, ...edits };

  async function save(api: ParafClient) {
    await command(api.updateSettings({ body: edits }));
    setEdits((now) => (now === edits ? {} : now));
    toast(admin('saved'));
  }

  return (
    <Form submitLabel={common('save')} isDisabled={Object.keys(edits).length === 0} onSubmit={save}>
      <Card title={t('features')}>
        <p className="muted">{t('featuresHint')}</p>
        {switches.map((name) => (
          <Checkbox
            key={name}
            label={t(name)}
            hint={t(`${name}Hint`)}
            checked={shown[name]}
            onChange={(isOn) => change({ [name]: isOn })}
          />
        ))}
      </Card>
      <Card title={t('locale')}>
        <div className="columns">
          <SelectField
            label={common('language')}
            name="language"
            hint={t('languageHint')}
            options={languageChoices}
            value={shown.language}
            onChange={(language) => change({ language })}
          />
          <SelectField
            label={t('timeZone')}
            name="timeZone"
            hint={t('timeZoneHint')}
            options={zoneChoices(stored.timeZone)}
            value={shown.timeZone}
            onChange={(timeZone) => change({ timeZone })}
          />
        </div>
      </Card>
    </Form>
  );
}
