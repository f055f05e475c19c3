import type { Actor } from '../../contract/primitives.ts';
import type { Project } from '../../contract/projects.ts';
import type { Person } from '../../domain/directory/person.ts';
import { projectRolesOf } from '../../domain/directory/person.ts';
import { underPolicy } from '../../domain/directory/policy-roles.ts';
import { openPolicy } from '../../domain/policy/file/open-policy.ts';
import type { Locale, Policy } from '../../domain/policy/policy.ts';
import { blankPolicy } from '../../domain/policy/policy.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readSettings } from './settings.ts';

const nowhere: Locale = { currency: 'XXX', timezone: 'UTC', language: 'en' };
const mostRemembered = 100;

/**
 * Parsed policies, by the row's etag and the languages and zones in force. Only the parsing is cached: the rows are
 * read each time.
 */
const opened = new Map<string, Policy>();

/** With the language and time zone that are in force in the project. */
export function readPolicy(tx: Transaction, projectId: string): Promise<Policy> {
  return readPolicyUnder(tx, projectId, {});
}

/** The policy as it would be with another project row, or another zone of the deployment. */
export async function readPolicyUnder(
  tx: Transaction,
  projectId: string,
  other: { project?: Project; deploymentZone?: string },
): Promise<Policy> {
  const [row, project, { language, timeZone }] = await Promise.all([
    tx.row(keys.policy(projectId)),
    other.project ?? tx.get(keys.project(projectId)),
    readSettings(tx),
  ]);
  const timezone = other.deploymentZone ?? timeZone;
  const id = [row?.etag, language, timezone, project?.language, project?.timeZone].join();
  const policy =
    opened.get(id) ?? openPolicy({ ...(row?.data ?? blankPolicy(nowhere)), language, timezone }, project);
  if (opened.size >= mostRemembered) opened.clear();
  opened.set(id, policy);
  return policy;
}

export async function localeOf(tx: Transaction, { currency }: Project): Promise<Locale> {
  const { timeZone, language } = await readSettings(tx);
  return { currency, timezone: timeZone, language };
}

/** The person, with the roles that the project's policy adds. */
export async function readMember(tx: Transaction, projectId: string, personId: string): Promise<Person> {
  const [person, policy] = await Promise.all([tx.require(keys.person(personId)), readPolicy(tx, projectId)]);
  return underPolicy(person, projectId, policy);
}

export async function departmentsOf(
  tx: Transaction,
  projectId: string,
  { kind, id }: Actor,
): Promise<string[]> {
  return kind === 'person' ? projectRolesOf(await readMember(tx, projectId, id), projectId).departments : [];
}
