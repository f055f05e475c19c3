import type { Actor, Instant } from '../../../contract/primitives.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import type { Policy } from '../../policy/policy.ts';
import {
  changePerson,
  defaultPermissions,
  hasPermission,
  newPerson,
  type Person,
  type Provisioned,
  permissionsOf,
  provisionerId,
} from '../person.ts';
import { isListed, underPolicy } from '../policy-roles.ts';
import { isProjectAdmin } from '../principal.ts';
import { emailIn, languageIn, nameIn, type Profile } from './profile.ts';

export const provisioner: Actor = { kind: 'service', id: provisionerId, name: 'SCIM' };

export type User = Person & { provisioned: Provisioned };

/** What the identity provider asks for. Without `active`, the person stays active or inactive. */
export interface UserInput {
  profile: Profile;
  active?: boolean;
}

/** What someone would gain who used SCIM to take over this person's entry, as by changing its email. */
export interface TakeoverRisks {
  /** Of the organisation, or of a project. */
  isAdministrator: boolean;
  /** They have a position, role or permission that SCIM could not have given them. */
  hasGivenAuthority: boolean;
  /** They may have a password, which anyone who reads their mail can reset. */
  mayHavePassword: boolean;
}

/** SCIM sees only the people whom it has provisioned, and has not deleted. */
export function isUser(person: Person | undefined): person is User {
  return person?.provisioned !== undefined && !person.provisioned.isDeleted;
}

/** `policies` are those that may name the person, by project id. */
export function takeoverRisksOf(
  person: Person,
  policies: [string, Policy][],
  hasUserPool: boolean,
): TakeoverRisks {
  const isAdministrator =
    hasPermission(person, 'operator.admin') ||
    policies.some(([projectId, policy]) => isProjectAdmin(underPolicy(person, projectId, policy), projectId));
  const hasGivenAuthority =
    isAdministrator ||
    person.holdings.length + person.absentees.length > 0 ||
    permissionsOf(person).some((permission) => !defaultPermissions.includes(permission)) ||
    person.memberships.some(
      ({ isOnlyByGroup, roles, capabilities = [] }) =>
        !isOnlyByGroup || roles.length + capabilities.length > 0,
    ) ||
    policies.some(([, policy]) => isNamedBy(policy, person));
  const mayHavePassword = hasUserPool && person.account !== undefined && !person.provisioned?.isFederated;
  return { isAdministrator, hasGivenAuthority, mayHavePassword };
}

function isNamedBy(policy: Policy, person: Person): boolean {
  const named = policy.routes
    .flatMap(({ stages }) => stages)
    .flatMap(({ approvers, escalation }) =>
      [approvers, escalation?.to].flatMap((to) => to?.principals ?? []),
    );
  return isListed(person, policy) || named.includes(person.id) || named.includes(person.email);
}

export function requireEmailIn(profile: Profile): string {
  const email = emailIn(profile);
  if (!email)
    throw invalidField('emails', 'not_an_email', 'Expected an email address, here or as the userName');
  return email;
}

export function newUser(id: string, { profile, active = true }: UserInput, now: Instant): User {
  const grant = { grantedBy: provisionerId, grantedAt: now };
  const details = { name: nameIn(profile), email: requireEmailIn(profile), language: languageIn(profile) };
  const provisioned = { profile, modifiedAt: now, mayBind: true, mayReactivate: !active };
  return { ...newPerson(id, details, grant), emailGrant: grant, active, provisioned };
}

/** Checks that SCIM may take over an existing person with this email. A new hire must not inherit a leaver's entry. */
export function requireAdoptable(person: Person, { externalId }: Profile): void {
  if (isUser(person)) throw new Refusal('already_exists', 'Another user has this email.');
  if (person.active || (externalId && externalId === person.provisioned?.profile.externalId)) return;
  throw new Refusal(
    'already_exists',
    'A deactivated person has this email. An administrator must reactivate them, or change their email.',
  );
}

export function changesWhoBinds({ account, email, provisioned }: Person, profile: Profile): boolean {
  return !account && (profile.externalId !== provisioned?.profile.externalId || emailIn(profile) !== email);
}

export function changeUser(person: Person, input: UserInput, risks: TakeoverRisks, now: Instant): User {
  const { profile, active: wanted = person.active } = input;
  const before = person.provisioned;
  const isNewId = profile.externalId !== before?.profile.externalId;
  if (isNewId && before?.profile.externalId && person.account && !person.active && wanted) {
    throw new Refusal('already_exists', 'This entry belongs to a leaver who had another externalId.');
  }
  // Reactivating an administrator would give back their powers.
  const mayReactivate = person.active || (before?.mayReactivate === true && !risks.isAdministrator);
  const active = wanted && mayReactivate;
  // Only a value that changed at the provider is copied, so that an administrator's correction is not overwritten.
  const isChanged = (read: (one: Profile) => unknown) => !before || read(before.profile) !== read(profile);
  const changes = {
    // A provider that sends no name leaves the one that is known.
    name: isChanged(nameIn) && nameIn(profile) !== profile.userName ? nameIn(profile) : person.name,
    email: isChanged(emailIn) ? requireEmailIn(profile) : person.email,
    language: person.language ?? languageIn(profile),
    active,
  };
  if (changes.email !== person.email) requireEmailOpen(person, risks);
  return {
    ...changePerson(person, changes, { grantedBy: provisionerId, grantedAt: now }),
    provisioned: {
      profile,
      modifiedAt: now,
      isFederated: before?.isFederated,
      mayBind: isNewId ? !person.account && !risks.hasGivenAuthority : before?.mayBind === true,
      mayReactivate: !active && mayReactivate,
    },
  };
}

/**
 * Refuses an email change that would let the new address's owner in, by an invitation, a verified email or a password
 * reset.
 */
function requireEmailOpen({ account }: Person, risks: TakeoverRisks): void {
  const refuse = (whose: string) =>
    new Refusal('not_authorised', `SCIM cannot change the email of ${whose}. Change it in Paraf first.`);
  if (risks.isAdministrator) throw refuse('an administrator');
  if (risks.mayHavePassword) throw refuse('someone who may sign in with a password');
  if (!account && risks.hasGivenAuthority) throw refuse('someone who has authority and has not signed in');
}
