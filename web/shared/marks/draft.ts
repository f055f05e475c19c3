import type { Schemas } from 'paraf/client';
import { romanisingOf } from './printed-name.ts';

/** Every way of signing keeps what was entered, so that trying another loses nothing. */
export interface MarkDraft {
  way: 'type' | 'draw' | 'upload' | 'hanko';
  typed: string;
  hanko: string;
  printedName?: string;
  /** Data URLs. */
  drawn?: string;
  uploaded?: string;
}

export function firstDraft(name: string): MarkDraft {
  const [familyName = ''] = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]+(?=\s)/u.exec(name) ?? [];
  return { way: 'type', typed: name, hanko: familyName };
}

export function printedNameOf(draft: MarkDraft, name: string): string | undefined {
  return (romanisingOf(name) && draft.printedName?.trim()) || undefined;
}

/** The mark to sign with, or undefined while the chosen way of signing, or a required romanised name, is empty. */
export function markOf(draft: MarkDraft, name: string): Schemas['Mark'] | undefined {
  const { way, hanko, drawn, uploaded } = draft;
  const printedName = printedNameOf(draft, name);
  if (!printedName && romanisingOf(name) === 'required') return undefined;
  const typed = printedName && draft.typed === name ? printedName : draft.typed;
  if (way === 'type') return typed.trim() ? { kind: 'typed', text: typed } : undefined;
  if (way === 'hanko') return hanko.trim() ? { kind: 'hanko', text: hanko } : undefined;
  const image = way === 'draw' ? drawn : uploaded;
  return image ? { kind: 'image', image } : undefined;
}
