import { Refusal } from '../basics/refusal.ts';
import { fold } from '../basics/values/reading.ts';

/** Twins differ only by case, width or spacing. */
export function twinKeyOf(name: string): string {
  return fold(name).replaceAll(' ', '');
}

export function areTwins(one: string, other: string): boolean {
  return twinKeyOf(one) === twinKeyOf(other);
}

interface Named {
  id: string;
  name: string;
}

/** `rival` starts the refusal's sentence, such as "Another project". */
export function requireNoTwin({ id, name }: Named, others: Named[], rival: string): void {
  const twin = others.find((other) => other.id !== id && areTwins(other.name, name));
  if (!twin) return;
  throw new Refusal('name_taken', `${rival} is called "${twin.name}". Give another name.`, {
    details: { name: twin.name },
  });
}
