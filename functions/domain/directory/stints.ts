import { hasPermission, type Person } from './person.ts';
import { isActiveIn } from './principal.ts';

/**
 * A stint is one unbroken time in a project. Each has a number of its own, so what a person set up before they left
 * does not start working again when they come back. A stint that is not listed has the number 0.
 */
interface Stints {
  latest: number;
  /** As an administrator of the organisation, in every project that `projects` does not list. */
  elsewhere: number;
  projects: { projectId: string; number: number }[];
}

type WithStints = Person & { stints?: Stints };

/** The person who is responsible for a token or a webhook, and their stint when they took it on. */
export interface Keeper {
  personId: string;
  stint?: number;
}

/** The number of the person's current stint. Undefined while they are deactivated or outside the project. */
export function stintOf(person: WithStints, projectId: string): number | undefined {
  if (!isActiveIn(person, projectId)) return undefined;
  const { projects = [], elsewhere = 0 } = person.stints ?? {};
  return projects.find((stint) => stint.projectId === projectId)?.number ?? elsewhere;
}

/** Whether the person has been out of the project at any time since that stint. */
export function hasLeftSince(person: Person, projectId: string, stint = 0): boolean {
  return stintOf(person, projectId) !== stint;
}

export function isInEveryProject(person: Person): boolean {
  return person.active && hasPermission(person, 'operator.admin');
}

export function leavesAProject(before: Person, after: Person): boolean {
  if (isInEveryProject(before)) return !isInEveryProject(after);
  return before.active && before.memberships.some(({ projectId }) => !isActiveIn(after, projectId));
}

/** Stints that go on keep their numbers, and those that begin with this change get a new one. */
export function withStints(before: WithStints, after: Person): WithStints {
  const { latest = 0, elsewhere = 0, projects = [] } = before.stints ?? {};
  const next = latest + 1;
  const known = [...projects, ...before.memberships, ...after.memberships].map(({ projectId }) => projectId);
  return {
    ...after,
    stints: {
      latest: next,
      elsewhere: isInEveryProject(before) ? elsewhere : next,
      projects: [...new Set(known)]
        .filter((projectId) => isActiveIn(after, projectId))
        .map((projectId) => ({ projectId, number: stintOf(before, projectId) ?? next })),
    },
  };
}
