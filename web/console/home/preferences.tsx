import type { Schemas } from 'paraf/client';
import { chooseLanguage, languageChoices, useLanguage } from '../../shared/language/words.ts';
import { themes, useTheme } from '../../shared/theme.ts';
import { Checkbox, SelectField } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Card, Page } from '../../shared/ui/surfaces.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { OwnSubstitutes } from '../admin/substitutes.tsx';
import { api, useCommand } from '../api.ts';
import { useSession } from '../session/session.ts';
import { useShellWords } from '../shell/words.ts';
import { useHomeWords } from './words.ts';

export function Preferences() {
  const [t, common, nameOf] = [useHomeWords(), useCommonWords(), useShellWords()];
  const { person } = useSession().me;
  const language = useLanguage();
  const [theme, setTheme] = useTheme();
  const save = useCommand((body: Schemas['Preferences']) => api.setPreferences({ body }));
  const wanted = save.isPending ? save.variables : {};

  return (
    <Page title={nameOf('preferences')} lead={person?.email}>
      <Card title={t('display')}>
        <div className="columns">
          <SelectField
            label={common('language')}
            hint={t('languageHint')}
            options={languageChoices}
            value={language}
            onChange={(chosen) => {
              chooseLanguage(chosen);
              save.mutate({ language: chosen });
            }}
          />
          <SelectField
            label={common('theme')}
            options={themes.map((value) => ({ value, label: common(value) }))}
            value={theme}
            onChange={setTheme}
          />
        </div>
        <Checkbox
          label={t('mail')}
          hint={t('mailHint')}
          checked={wanted.mailNotifications ?? person?.mailNotifications}
          onChange={(mailNotifications) => save.mutate({ mailNotifications })}
        />
        <Problem error={save.error} />
      </Card>
      {person && <OwnSubstitutes person={person} />}
    </Page>
  );
}
