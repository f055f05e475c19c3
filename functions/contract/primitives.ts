import * as z from 'zod';
import { isDeliverable, spellAddress } from './email-address.ts';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';

/** Parse options that turn off zod's compiling of each schema, which costs a cold start more than it saves later. */
export const interpreted = { jitless: true };

export const idPattern = /^[a-z0-9][a-z0-9_-]{0,63}$/;
export const Id = z.string().regex(idPattern, failsAs('not_an_id', { max: 64 }, 'Expected an id'));

/** It has no underscore, so it can never equal a generated id, which has one. */
export const ChosenId = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,35}$/, failsAs('not_an_id', { max: 36 }))
  .meta({ description: 'An id of your choice. Without one, Paraf makes one.' });

/** Always in UTC with milliseconds, so that instants compare as text. */
export const Instant = z.iso.datetime();
export type Instant = z.infer<typeof Instant>;

export const GivenInstant = z.iso
  .datetime({ offset: true })
  .overwrite((text) => {
    const date = new Date(text);
    return Number.isNaN(date.getTime()) ? text : date.toISOString();
  })
  // Converting to UTC can move a time out of the years 0 to 9999, and such a year is written with a sign.
  .refine(
    (text) => !/^[+-]/.test(text),
    failsAs('not_a_time', 'Expected a time in the years 0 to 9999, in UTC'),
  );

export const Revision = z.int().min(1);

export const Sha256 = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, failsAs('malformed', 'Expected a SHA-256 hash in hex'));

export const Email = z
  .string()
  .overwrite(spellAddress)
  .max(254)
  .refine(isDeliverable, failsAs('not_an_email'))
  .meta({
    description: 'A bare address. It is kept in lower case, with an international domain in Punycode.',
  });

export function line(maxLength: number) {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text), failsAs('not_one_line'));
}

export const Name = line(100);
export const FieldId = line(100);

export const Comment = z.string().trim().max(2000);
export const Reason = z.string().trim().min(limits.reasonCharacters).max(500);

export const Actor = z
  .object({
    kind: z.enum(['person', 'agent', 'service', 'signer', 'system']),
    id: z.string(),
    name: z.string(),
  })
  .meta({ id: 'Actor', description: 'Who acted, under the name that they had then.' });
export type Actor = z.infer<typeof Actor>;

export const Download = z
  .object({ url: z.string(), expiresAt: Instant })
  .meta({ id: 'Download', description: 'A short-lived address. Fetch it without an Authorization header.' });
export type Download = z.infer<typeof Download>;

export const Rotation = z
  .strictObject({
    graceHours: z
      .int()
      .min(0)
      .max(30 * 24)
      .optional()
      .meta({ description: 'How long the old secret still works. By default 24.' }),
  })
  .meta({ id: 'Rotation' });

export const PageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(limits.pageSize).default(50),
  cursor: z
    .string()
    .regex(/^[\w-]{1,400}$/, failsAs('malformed', 'Expected the nextCursor of an earlier page'))
    .optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

export function pageOf<T extends z.ZodType>(entry: T) {
  return z.object({
    entries: z.array(entry),
    nextCursor: z
      .string()
      .optional()
      .meta({ description: 'Absent on the last page. A short or empty page may still have one.' }),
  });
}

export interface Page<T> {
  entries: T[];
  nextCursor?: string;
}

export const YesNo = z.enum(['true', 'false']);

export const Day = z.iso.date(failsAs('not_a_date'));

export const Separator = z
  .enum(['comma', 'semicolon'])
  .default('comma')
  .meta({ description: 'Excel expects semicolons where the decimal sign is a comma, as in Indonesia.' });
export type Separator = z.infer<typeof Separator>;

export const Labels = z
  .strictObject({ en: line(200), id: line(200), ja: line(200) })
  .partial()
  .refine(
    (labels) => Object.keys(labels).length > 0,
    failsAs('one_key_needed', { choices: ['en', 'id', 'ja'] }, 'Expected en, id or ja'),
  )
  .meta({ id: 'Labels', description: 'One text, in at least one language.' });
export type Labels = z.infer<typeof Labels>;

export const Language = z.enum(['en', 'id', 'ja']).meta({ id: 'Language' });
export type Language = z.infer<typeof Language>;
