import type { Substitution } from '../../contract/directory.ts';
import type { SubstituteWarning } from '../../contract/leavers.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import { type Grant, hasPermission, isHeldAt, membershipOf, type Person } from './person.ts';
import { onlyAudits, rightsOf } from './rights.ts';

/** A period that is unchanged keeps its original `Grant`. */
export function setSubstitutes(person: Person, wanted: Substitution[], grant: Grant): Person {
  const themselves = wanted.findIndex(({ personId }) => personId === person.id);
  if (themselves >= 0) throw invalidField(`substitutes[${themselves}].personId`, 'own_substitute');
  const substitutes = wanted.map(
    (one) =>
      person.substitutes.find(
        (held) => held.personId === one.personId && held.from === one.from && held.until === one.until,
      ) ?? { ...one, ...grant },
  );
  return { ...person, substitutes };
}

/** Updates the substitute's `absentees` from the absent person's `substitutes`, and drops periods that have ended. */
export function syncAbsentees(absentee: Person, substitute: Person, now: Instant): Person {
  const periods = absentee.substitutes.filter(({ personId }) => personId === substitute.id);
  const absentees = [
    ...substitute.absentees.filter(({ personId }) => personId !== absentee.id),
    ...periods.map(({ from, until }) => ({ personId: absentee.id, from, until })),
  ].filter(({ until }) => now < until);
  if (absentees.length > limits.substitutions) {
    throw new Refusal(
      'limit_exceeded',
      `${substitute.name} may stand in for ${limits.substitutions} periods at most.`,
      { details: { limit: 'substitutions', most: limits.substitutions } },
    );
  }
  return { ...substitute, absentees };
}

export function idsInForce(periods: Substitution[], now: Instant): string[] {
  return [...new Set(periods.filter((period) => isHeldAt(period, now)).map(({ personId }) => personId))];
}

/** The new periods that the substitute should be told of. New dates for a substitution that is under way do not count. */
export function newPeriodsOf(before: Person, after: Person, now: Instant): Person['substitutes'] {
  const currentIds = idsInForce(before.substitutes, now);
  return after.substitutes
    .filter((period) => !before.substitutes.includes(period) && now < period.until)
    .filter((period) => !isHeldAt(period, now) || !currentIds.includes(period.personId));
}

/** Why the substitute could not act for the absentee in any project: they are deactivated, or lack a permission. */
export function generalWarningsOf(absentee: Person, substitute: Person): SubstituteWarning[] {
  const personId = substitute.id;
  if (!substitute.active) return [{ personId, cause: 'deactivated' }];
  return (['operator.approvals', 'meterai.affix'] as const)
    .filter((permission) => hasPermission(absentee, permission) && !hasPermission(substitute, permission))
    .map((permission) => ({ personId, cause: 'lacks_permission', permission }));
}

/** Why the substitute could not act in this project. `member` has the roles that the project's policy adds. */
export function projectWarningsOf(
  member: Person,
  project: { id: string; name: string },
  now: Instant,
): SubstituteWarning[] {
  const personId = member.id;
  if (!member.active) return [];
  if (!membershipOf(member, project.id)) return [{ personId, cause: 'not_a_member', project }];
  const rights = rightsOf(member, { projectId: project.id, createdAt: now }, [], now);
  return onlyAudits(rights) ? [{ personId, cause: 'only_audits', project }] : [];
}
