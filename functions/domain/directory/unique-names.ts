import { Refusal } from '../basics/refusal.ts';
import { fold } from '../basics/values/reading.ts';

/** Names that differ only by case, width or spacing have the same key. */
export function nameKeyOf(name: string): string {
  return fold(name).replaceAll(' ', '');
}

export function isSameName(one: string, other: string): boolean {
  return nameKeyOf(one) === nameKeyOf(other);
}

interface Named {
  id: string;
  name: string;
}

/** `otherKind` starts the refusal's sentence, such as "Another project". */
export function requireUniqueName({ id, name }: Named, others: Named[], otherKind: string): void {
  const taken = others.find((other) => other.id !== id && isSameName(other.name, name));
  if (!taken) return;
  throw new Refusal('name_taken', `${otherKind} is called "${taken.name}". Give another name.`, {
    details: { name: taken.name },
  });
}
