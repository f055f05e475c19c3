import type { Schemas } from 'paraf/client';
import { useEffect, useEffectEvent } from 'react';
import { useCommand } from '../../shared/commands/use-command.ts';
import { hasUnsavedChoice, showSavedLanguage, useLanguage } from '../../shared/language/words.ts';
import { command } from '../api.ts';

/** Keeps the language on the screen and that of the person's mail the same. */
export function useOwnLanguage(person: Schemas['Person'] | undefined): void {
  const shown = useLanguage();
  // A save that fails is made again when the console is next opened.
  const save = useCommand((api, body: Schemas['Preferences']) => command(api.setPreferences({ body })));
  const { id, language, browserLanguage } = person ?? {};

  const reconcile = useEffectEvent((saved: typeof language) => {
    if (hasUnsavedChoice() && shown !== saved) save.mutate({ language: shown });
    else if (saved) showSavedLanguage(saved);
    else if (shown !== browserLanguage) save.mutate({ browserLanguage: shown });
  });
  useEffect(() => {
    if (id) reconcile(language);
  }, [id, language]);
}
