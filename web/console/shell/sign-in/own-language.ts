import { useMutation } from '@tanstack/react-query';
import type { Schemas } from 'paraf/client';
import { useEffect, useEffectEvent } from 'react';
import { hasUnsavedChoice, showSavedLanguage, useLanguage } from '../../../shared/language/words.ts';
import { client, command } from '../../basics/api.ts';

/** Keeps the language on the screen and that of the person's mail the same. */
export function useOwnLanguage(person: Schemas['Person'] | undefined): void {
  const shown = useLanguage();
  // A save that fails is made again when the console is next opened.
  const save = useMutation({
    mutationFn: (body: Schemas['Preferences']) => command(client.setPreferences({ body })),
  });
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
