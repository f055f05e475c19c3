import SCIMMY from 'scimmy';
import * as z from 'zod';
import { parseInput } from '../../domain/basics/json-input.ts';
import { Profile } from '../../domain/directory/provisioning/profile.ts';
import type { UserInput } from '../../domain/directory/provisioning/user.ts';
import { type Operation, patchOf } from './patch.ts';
import { badRequest, enterprise, isObject, orBadRequest, plain, UserSchema } from './schemas.ts';

const Input = Profile.extend({ active: z.boolean().optional() });
const Emails = z.array(z.record(z.string(), z.unknown())).max(10);
const manager = `${enterprise}:manager`;
const mostOperations = 100;
const readOnly = ['id', 'schemas', 'meta', 'groups'];

/**
 * Turns a whole user into `replace` operations, so that POST, PUT and PATCH all handle the providers' quirks in one
 * place.
 */
export function attributesIn(body: unknown): Operation[] {
  if (!isObject(body)) throw badRequest('invalidSyntax', 'Expected a user, as a JSON object.');
  return Object.entries(body).map(([path, value]) => ({ op: 'replace', path, value }));
}

export async function userFrom(attributes: Operation[], externalId?: unknown): Promise<UserInput> {
  if (!attributes.some(({ path }) => path.toLowerCase() === 'username'))
    throw badRequest('invalidValue', 'userName: Required');
  // The library patches only a whole user, and the userName that is given replaces this one.
  return applied({ userName: '?', externalId }, attributes);
}

export function deactivates(operations: Operation[]): boolean {
  const last = operations.findLast(({ path }) => path.toLowerCase() === 'active');
  return last?.op !== 'remove' && asBoolean(last?.value) === false;
}

export async function applied(resource: Record<string, unknown>, given: Operation[]): Promise<UserInput> {
  const operations = given.flatMap(standard);
  if (operations.length > mostOperations)
    throw badRequest('invalidValue', `One request changes at most ${mostOperations} attributes of a user.`);
  let user = resource;
  for (const operation of operations) {
    const source = orBadRequest('invalidValue', () => new UserSchema(withTarget(user, operation)));
    const patched = await patchOf([operation])
      .apply(source)
      .catch((error: unknown) => {
        throw error instanceof TypeError ? badRequest('invalidValue', error.message) : error;
      });
    user = plain(patched ?? source);
  }
  const extension = user[enterprise];
  const { active, ...profile } = parseInput(
    Input,
    { ...user, ...(isObject(extension) && extension) },
    'body',
  );
  return { profile: { ...profile, emails: withoutRepeats(profile.emails) }, active };
}

/** Rewrites a provider's operation in standard form. One on an attribute that Paraf does not keep is dropped. */
function standard({ op, path: written, value }: Operation): Operation[] {
  const path = /^(manager|department)\b/i.test(written) ? `${enterprise}:${written}` : written;
  const attribute = attributeAt(path);
  if (!attribute || readOnly.includes(path.toLowerCase().replace(/\W.*/, ''))) return [];
  const isExtension = attribute instanceof SCIMMY.Types.SchemaDefinition;
  const name = isExtension ? '' : attribute.name;
  // The library finds an attribute only by its own spelling.
  const exact = isExtension ? enterprise : spelled(path);
  const isRemoval = op === 'remove' || value === null || value === '';
  // The library follows no path into an extension's complex attribute.
  if (exact.startsWith(`${manager}.`)) {
    if (isRemoval && name === 'value') return [{ op: 'remove', path: manager }];
    return isRemoval ? [] : [{ op: 'add', path: manager, value: { [name]: value } }];
  }
  if (isRemoval && isExtension)
    return [manager, `${enterprise}:department`].map((one) => ({ op: 'remove', path: one }));
  if (isRemoval) return [{ op: 'remove', path: exact }];
  const within = (parts: Record<string, unknown>) =>
    Object.entries(parts).flatMap(([part, one]) =>
      standard({ op, path: `${exact}${isExtension ? ':' : '.'}${part}`, value: one }),
    );

  if (name === 'manager') {
    // Entra sends a manager as a bare id, or as a list of one.
    const [one = {}] = [value].flat();
    return [{ op: 'remove', path: exact }, ...within(isObject(one) ? one : { value: one })];
  }
  if (exact === 'emails') {
    const emails = parseInput(Emails, [value].flat(), 'emails');
    return [{ op, path: exact, value: emails.map(standardEmail) }];
  }
  if (isExtension || attribute.type === 'complex') {
    if (!isObject(value)) throw badRequest('invalidValue', `${written}: Expected an object`);
    return within(value);
  }
  // For a single value `add` is the same as `replace`, and SCIMMY's `replace` fails on a required attribute.
  return [{ op: 'add', path: exact, value: attribute.type === 'boolean' ? asBoolean(value) : value }];
}

function attributeAt(path: string): SCIMMY.Types.Attribute | SCIMMY.Types.SchemaDefinition | undefined {
  try {
    return UserSchema.definition.attribute(path.replace(/\[.*\]/, ''));
  } catch {
    return undefined;
  }
}

function spelled(path: string): string {
  const prefix = path.toLowerCase().startsWith(`${enterprise.toLowerCase()}:`) ? `${enterprise}:` : '';
  const [, parent, filter = '', child] = /^(\w+)(\[.*\])?(?:\.(\w+))?$/.exec(path.slice(prefix.length)) ?? [];
  if (!parent) throw badRequest('invalidPath', `${path} is not a path to an attribute.`);
  const last = child ? `.${attributeAt(`${prefix}${parent}.${child}`)?.name}` : '';
  return `${prefix}${attributeAt(prefix + parent)?.name}${filter}${last}`;
}

function standardEmail(email: Record<string, unknown>): object {
  const { value, type, primary } = Object.fromEntries(
    Object.entries(email).map(([name, part]) => [name.toLowerCase(), part ?? undefined]),
  );
  const kind = typeof type === 'string' ? type.toLowerCase() : type;
  const isKnown = kind === undefined || kind === 'work' || kind === 'home';
  return { value, type: isKnown ? kind : 'other', primary: asBoolean(primary) };
}

/** Entra sends "True" and "False". */
function asBoolean(value: unknown): unknown {
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? /^true$/i.test(value) : value;
}

/** Entra sets `emails[type eq "work"].value` on a user who has no such email yet. */
function withTarget(user: Record<string, unknown>, { op, path }: Operation): Record<string, unknown> {
  const type = /^emails\[type eq "(\w+)"\]/.exec(path)?.[1];
  const emails = Emails.safeParse(user.emails).data ?? [];
  if (!type || op === 'remove' || emails.some((email) => email.type === type)) return user;
  return { ...user, emails: [...emails, { type }] };
}

/** A repeated `add` adds nothing, and the newest primary email is the only one. */
function withoutRepeats(emails: Profile['emails']): Profile['emails'] {
  const distinct = [...new Map(emails?.map((email) => [`${email.type} ${email.value}`, email])).values()];
  const primary = distinct.findLast((email) => email.primary);
  return (
    emails && distinct.map((email) => (email.primary ? { ...email, primary: email === primary } : email))
  );
}
