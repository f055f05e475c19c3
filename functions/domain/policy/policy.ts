import type { ItemType } from '../../contract/item-kinds.ts';
import type { PolicyFile } from '../../contract/policy-file.ts';
import type { Instant, Language } from '../../contract/primitives.ts';
import type { TemplateId } from '../../contract/projects.ts';
import type { Queue } from '../../contract/queues.ts';
import type { BusinessCalendar } from '../basics/business-days.ts';

/**
 * A role, department or stage that a person gave themselves by uploading the policy. It counts only for items filed
 * after `at`.
 */
export interface SelfGrant {
  personId: string;
  authority: string;
  at: Instant;
}

/**
 * As stored: the project's currency, and the deployment's zone and language. `openPolicy` replaces them with those in
 * force.
 */
export interface Locale {
  currency: string;
  timezone: string;
  language: Language;
}

export interface StoredPolicy extends Locale {
  /** 0 until the first upload. */
  version: number;
  digest: string;
  template?: TemplateId;
  /** The file's content as plain data. It is checked again at every read. */
  content: unknown;
  selfGrants: SelfGrant[];
}

export type Policy = Omit<PolicyFile, keyof Locale | 'version'> &
  Omit<StoredPolicy, 'content'> & {
    /** Why the stored content cannot be read. The policy then has no queue, route or role. */
    fault?: string;
  };

export function blankPolicy(locale: Locale): StoredPolicy {
  return { ...locale, version: 0, digest: '0'.repeat(64), content: {}, selfGrants: [] };
}

export function queueOf({ queues }: Pick<Policy, 'queues'>, queueId: string | undefined): Queue | undefined {
  return queues.find(({ id }) => id === queueId);
}

/** A rule or route that lists no queues or types covers them all. */
export function covers(
  { queues, types }: { queues?: string[]; types?: ItemType[] },
  item: { queue?: string; type: ItemType },
): boolean {
  return (!queues || queues.includes(item.queue ?? '')) && (!types || types.includes(item.type));
}

export function calendarOf({ calendar, timezone }: Policy): BusinessCalendar {
  const holidays = calendar.holidays ?? (timezone === 'Asia/Tokyo' ? 'japan' : 'none');
  return { ...calendar, holidays, timeZone: timezone };
}
