import { type Fault, fieldFault } from '../../../contract/faults.ts';
import type { Fields } from '../../../contract/items.ts';
import type { QueueField } from '../../../contract/queues.ts';
import { companySpelling } from './company-names.ts';

/** The result of reading what a person typed: its value, or why it cannot be read. */
export type Reading<Value> = { value: Value } | { fault: Fault };

export const missing = { fault: fieldFault('required', 'It is missing') };

const listedChoices = 20;
const quotedCharacters = 60;

export function fieldOf(fields: Fields, id: string): unknown {
  return Object.hasOwn(fields, id) ? fields[id] : undefined;
}

/** Full-width letters become plain ones, and stray or invisible spaces go. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** For numbers and dates. A Japanese keyboard gives ー for the hyphen key. */
export function plainDashes(text: string): string {
  return text.replace(/[‐‒–—―−ー]/g, '-');
}

/** For comparing text across letter case and width. */
export function fold(text: string): string {
  return tidy(text).toLowerCase();
}

/** Ignores letter case, character width, and the different spellings of a company's name. */
export function isSameText(one: string, other: string): boolean {
  return companySpelling(fold(one)) === companySpelling(fold(other));
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return tidy(value) === '';
  if (typeof value === 'object') return Object.keys(value ?? {}).length === 0;
  return value === undefined;
}

export function shorten(text: string, length = quotedCharacters): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

/** No longer than `length`, and never ending in half a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}

export function quote(value: unknown): string {
  return shorten(JSON.stringify(value) ?? 'nothing');
}

export function readText(value: unknown): Reading<string> {
  if (typeof value === 'object')
    return { fault: fieldFault('not_text', `${quote(value)} is not a single value`) };
  return { value: tidy(String(value)) };
}

const answers = new Map([
  ...['true', 'yes', 'ya', 'はい'].map((word) => [word, true] as const),
  ...['false', 'no', 'tidak', 'いいえ'].map((word) => [word, false] as const),
]);

export function readBoolean(value: unknown): Reading<boolean> {
  const answer = typeof value === 'object' ? undefined : answers.get(fold(String(value)));
  return answer === undefined
    ? { fault: fieldFault('not_a_boolean', `${quote(value)} is neither true nor false`) }
    : { value: answer };
}

/** Gives the option's id, whether the id or one of its labels was typed. */
export function readChoice(value: unknown, options: NonNullable<QueueField['options']>): Reading<string> {
  const choices = options.map((option) => (typeof option === 'string' ? { id: option } : option));
  const isTyped = (name: string) => typeof value !== 'object' && fold(name) === fold(String(value));
  const labelsOf = ({ label = {} }: (typeof choices)[number]): string[] =>
    typeof label === 'string' ? [label] : Object.values(label);
  const onlyOneSpeltAlike = () => {
    const isAlike = (name: string) => typeof value === 'string' && isSameText(name, value);
    const alike = choices.filter((choice) => [choice.id, ...labelsOf(choice)].some(isAlike));
    return alike.length === 1 ? alike[0] : undefined;
  };
  const chosen =
    choices.find(({ id }) => isTyped(id)) ??
    choices.find((choice) => labelsOf(choice).some(isTyped)) ??
    onlyOneSpeltAlike();
  if (chosen) return { value: chosen.id };
  const ids = choices.map(({ id }) => id);
  const message = `${quote(value)} is not one of ${shorten(ids.join(', '), 200)}`;
  return {
    fault:
      ids.length > listedChoices
        ? fieldFault('unknown_reference', message)
        : fieldFault('not_one_of', { choices: ids }, message),
  };
}
