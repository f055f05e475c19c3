import type { RebuildPhase } from '../../../contract/policies.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { UniqueGaps } from '../../policy/checks/finding.ts';

/** Raise it in a release that changes what is derived from an item. Version 0.1.0 was edition 1. */
export const derivedEdition = 2;

/** What to derive again. `lists` is search facts, cards, inbox rows and counters. */
export type Part = 'lists' | 'unique';

export interface Scope {
  parts: Part[];
  /** Absent for every item of the project. */
  queues?: string[];
}

/** The work that an upgrade or a change of policy calls for. Unfinished items are always checked again as well. */
export interface Need extends Scope {
  /** The sets of fields whose `unique` values have yet to be derived for earlier items. */
  unread: string[];
}

/** The progress of a project's rebuild, which works out its items' derived rows again. A project has only one. */
export interface Rebuild {
  edition: number;
  /** Only the job with this step number may advance the rebuild. */
  step: number;
  /** The phases that are left, with the current one first. */
  phases: RebuildPhase[];
  scope: Scope;
  /** The last item that the current phase has done. `done` counts them. */
  after?: string;
  done: number;
  gaps: UniqueGaps;
  /** Only the first few. Every failed item also has a row of its own. */
  failedItemIds: string[];
  startedAt: Instant;
  updatedAt: Instant;
}

export const everything: Scope = { parts: ['lists', 'unique'] };

export function upToDate(now: Instant): Rebuild {
  return {
    edition: derivedEdition,
    step: 0,
    phases: [],
    scope: { parts: [] },
    done: 0,
    gaps: { unread: [], unreadable: [] },
    failedItemIds: [],
    startedAt: now,
    updatedAt: now,
  };
}

export function isOfThisRelease(rebuild: Rebuild | undefined): rebuild is Rebuild {
  return rebuild !== undefined && rebuild.edition >= derivedEdition;
}

/** Adds work to the rebuild, and keeps whatever it had left to do. */
export function withNeed(rebuild: Rebuild, need: Need, now: Instant): Rebuild {
  const [phase] = rebuild.phases;
  const next = { ...rebuild, edition: derivedEdition, step: rebuild.step + 1, updatedAt: now };
  const fromTheTop = { ...next, after: undefined, done: 0, startedAt: phase ? rebuild.startedAt : now };
  if (need.parts.length > 0) {
    return {
      ...fromTheTop,
      phases: ['items', 'failed', 'unfinished'],
      scope: phase === 'items' ? together(rebuild.scope, need) : { parts: need.parts, queues: need.queues },
      gaps: { ...rebuild.gaps, unread: union(rebuild.gaps.unread, need.unread) },
    };
  }
  if (phase && phase !== 'unfinished') return { ...next, phases: union(rebuild.phases, ['unfinished']) };
  return { ...fromTheTop, phases: ['unfinished'] };
}

export function withRetry(rebuild: Rebuild, now: Instant): Rebuild {
  return { ...rebuild, step: rebuild.step + 1, phases: ['failed'], updatedAt: now };
}

export function afterPage(
  rebuild: Rebuild,
  { count, last, failedItemIds }: { count: number; last?: string; failedItemIds: string[] },
  now: Instant,
): Rebuild {
  const next = { ...rebuild, step: rebuild.step + 1, after: last, failedItemIds, updatedAt: now };
  if (last) return { ...next, done: rebuild.done + count };
  const [ended, ...phases] = rebuild.phases;
  if (ended !== 'failed') return { ...next, phases, done: 0 };
  // An item that has failed twice must not hold up every approval, so the rule only warns from here on.
  const unreadable = failedItemIds.length > 0 ? union(rebuild.gaps.unreadable, rebuild.gaps.unread) : [];
  return { ...next, phases, done: 0, gaps: { unread: [], unreadable } };
}

function together(one: Scope, other: Scope): Scope {
  return {
    parts: union(one.parts, other.parts),
    queues: one.queues && other.queues && union(one.queues, other.queues),
  };
}

function union<Value>(one: Value[], other: Value[]): Value[] {
  return [...new Set([...one, ...other])];
}
