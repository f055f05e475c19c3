import type { Schemas } from 'paraf/client';
import { useMemo } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { dayOf } from '../../shared/ui/day-field.tsx';
import type { Choice } from '../../shared/ui/fields.tsx';
import { useAll } from '../basics/api.ts';
import { usePeopleWords } from './people-words.ts';

export function byName<Named extends { name: string }>(list: Named[]): Named[] {
  return [...list].sort((one, other) => one.name.localeCompare(other.name));
}

export function choicesOf(people: Schemas['Person'][]): Choice[] {
  return byName(people).map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }));
}

/** The name of a person or a position. Any other id is given back. */
export function useDirectoryNames(): (id: string) => string {
  const [people, positions] = [useAll('listPeople', {}).data, useAll('listPositions', {}).data];
  return useMemo(() => {
    const names = new Map([...(people ?? []), ...(positions ?? [])].map(({ id, name }) => [id, name]));
    return (id) => names.get(id) ?? id;
  }, [people, positions]);
}

/** Adds to a name the dates between which it applies, if there are any. */
export function useDatedName(): (name: string, period: { from?: string; until?: string }) => string {
  const [t, format] = [usePeopleWords(), useFormat()];
  return (name, { from, until }) => {
    const first = from ? format.day(dayOf(from, 'start')) : '';
    const last = until ? format.day(dayOf(until, 'end')) : '';
    if (first && last) return t('between', { name, first, last });
    if (first || last) return t(first ? 'since' : 'upTo', { name, first, last });
    return name;
  };
}
