import * as z from 'zod';
import { Email, Language, line } from '../../../contract/primitives.ts';

/** Okta sends "" for what a person lacks. */
const text = z.preprocess((value) => (value === '' ? undefined : value), line(256).optional());

/** What is kept of a SCIM user, as the identity provider wrote it. */
export const Profile = z.object({
  userName: line(256),
  externalId: text,
  displayName: text,
  name: z.object({ formatted: text, givenName: text, middleName: text, familyName: text }).optional(),
  emails: z
    .array(z.object({ value: text, type: text, primary: z.boolean().optional() }))
    .max(10)
    .transform((emails) => emails.filter(({ value }) => value))
    .optional(),
  title: text,
  preferredLanguage: text,
  locale: text,
  department: text,
  manager: z.object({ value: text, displayName: text }).optional(),
});
export type Profile = z.infer<typeof Profile>;

export function nameIn({ displayName, name, userName }: Profile): string {
  const inParts = [name?.givenName, name?.familyName].filter(Boolean).join(' ');
  return [...(displayName ?? name?.formatted ?? (inParts || userName))].slice(0, 100).join('');
}

export function emailIn({ emails = [], userName }: Profile): string | undefined {
  const best =
    emails.find(({ primary }) => primary) ?? emails.find(({ type }) => type === 'work') ?? emails[0];
  return Email.safeParse(best?.value ?? userName).data;
}

export function languageIn({ preferredLanguage, locale }: Profile): Language | undefined {
  return Language.safeParse(/^[a-z]+/.exec((preferredLanguage ?? locale ?? '').toLowerCase())?.[0]).data;
}
