import type { Choice } from '../../shared/ui/fields.tsx';
import { useAll } from '../basics/api.ts';

/** For a `SelectField`. Empty while it loads. Positions with one name are told apart by their superiors, or their ids. */
export function usePositionChoices(): Choice[] {
  const { data = [] } = useAll('listPositions', {});
  const names = new Map(data.map(({ id, name }) => [id, name]));
  const choices = data.map(({ id, name, reportsTo = '' }) => ({
    value: id,
    name,
    superior: names.get(reportsTo),
  }));
  const hasTwin = repeatsIn(choices.map(({ name }) => name));
  const hasTwinBeside = repeatsIn(choices.map(({ name, superior }) => `${name} (${superior})`));
  return byLabel(
    choices.map(({ value, name, superior }) => {
      if (!hasTwin(name)) return { value, label: name };
      const label = `${name} (${superior})`;
      return { value, label: superior && !hasTwinBeside(label) ? label : `${name} (${value})` };
    }),
  );
}

export function useMemberChoices(projectId: string): Choice[] {
  const { data = [] } = useAll('listMembers', { projectId });
  return byLabel(data.map(({ personId, name, email }) => ({ value: personId, label: `${name} (${email})` })));
}

/** Gives a test of whether a text is in the list more than once, whatever its case, width or spacing. */
function repeatsIn(texts: string[]): (text: string) => boolean {
  const keyOf = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const counts = new Map<string, number>();
  for (const key of texts.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (text) => (counts.get(keyOf(text)) ?? 0) > 1;
}

function byLabel(choices: Choice[]): Choice[] {
  return choices.sort((one, other) => one.label.localeCompare(other.label));
}
