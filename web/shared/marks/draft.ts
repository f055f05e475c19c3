import type { Schemas } from 'paraf/client';

/** Every way of signing keeps what was entered, so that trying another loses nothing. */
export interface MarkDraft {
  way: 'type' | 'draw' | 'upload' | 'hanko';
  typed: string;
  hanko: string;
  /** Data URLs. */
  drawn?: string;
  uploaded?: string;
}

export function firstDraft(name: string): MarkDraft {
  const [familyName = ''] = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]+(?=\s)/u.exec(name) ?? [];
  return { way: 'type', typed: name, hanko: familyName };
}

/** The mark to sign with, or undefined while nothing has been entered for the chosen way of signing. */
export function markOf({ way, typed, hanko, drawn, uploaded }: MarkDraft): Schemas['Mark'] | undefined {
  if (way === 'type') return typed.trim() ? { kind: 'typed', text: typed } : undefined;
  if (way === 'hanko') return hanko.trim() ? { kind: 'hanko', text: hanko } : undefined;
  const image = way === 'draw' ? drawn : uploaded;
  return image ? { kind: 'image', image } : undefined;
}
