import type { Schemas } from 'paraf/client';
import { useCommand } from '../../shared/commands/use-command.ts';
import { chooseLanguage, languageChoices, useLanguage } from '../../shared/language/words.ts';
import { themes, useTheme } from '../../shared/theme.ts';
import { Checkbox, SelectField } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Card, Page } from '../../shared/ui/surfaces.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command } from '../basics/api.ts';
import { useSession } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { OwnSubstitutes } from '../directory/substitutes.tsx';
import { usePreferenceWords } from './preference-words.ts';

export function Preferences() {
  const [t, common, nameOf] = [usePreferenceWords(), useCommonWords(), useShellWords()];
  const { person } = useSession().me;
  const language = useLanguage();
  const [theme, setTheme] = useTheme();
  const save = useCommand((api, body: Schemas['Preferences']) => command(api.setPreferences({ body })));
  const wanted = (save.isPending && save.input) || {};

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
              save.press({ language: chosen });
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
          onChange={(mailNotifications) => save.press({ mailNotifications })}
        />
        <Problem error={save.error} />
      </Card>
      {person && <OwnSubstitutes person={person} />}
    </Page>
  );
}
