import type { ExportOrder, MissingItem, PeriodExport } from '../../../contract/exports.ts';
import { exportLimits } from '../../../contract/limits.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import { readDay } from '../../basics/values/dates.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Principal } from '../../directory/principal.ts';
import { seesAllItems } from '../../items/guards.ts';
import type { Item } from '../../items/item.ts';
import { type Policy, queueOf } from '../../policy/policy.ts';
import { usualLanguageOf } from './item-columns.ts';

export interface KeptFile {
  fileId: string;
  size: number;
  sha256: string;
}

export interface ExportPart {
  name: string;
  zip: KeptFile;
  /** The id of the file that has this part's lines of the export's index. */
  linesId: string;
}

export interface Export extends Omit<PeriodExport, 'index' | 'parts' | 'nextCursor'> {
  projectId: string;
  /** Only the job with this step number may advance the export. */
  step: number;
  /** How many tries of this step have begun. */
  tries: number;
  /** The last item that has been looked at. */
  after?: string;
  /** Children of items that are written, which come before any further item. Absent in an export begun by 0.1.0. */
  childIds?: string[];
  /** The item whose large pack this try is streaming. */
  streamingId?: string;
  /** The items that failed too often in this step, and are listed as missing. */
  givenUp?: MissingItem[];
  /** Used in place of `id` in its parts' keys, once the export has been restarted. */
  partsId?: string;
  hasAllParts: boolean;
  index?: KeptFile;
}

export type Failure = NonNullable<Export['failure']>;

export function requireMayExport(principal: Principal, projectId: string): void {
  if (seesAllItems(principal, projectId)) return;
  throw new Refusal(
    'not_authorised',
    'This needs the operator, admin or auditor role, or a key with items.read_all.',
  );
}

export function orderOf(
  given: Omit<ExportOrder, 'language'> & Partial<ExportOrder>,
  principal: Principal,
  policy: Policy,
): ExportOrder {
  const dayIn = (field: 'dateFrom' | 'dateTo') => {
    const reading = readDay(given[field], policy.timezone);
    if ('fault' in reading) throw invalidField(field, reading.fault);
    return reading.value;
  };
  const [dateFrom, dateTo] = [dayIn('dateFrom'), dayIn('dateTo')];
  if (dateFrom > dateTo) throw invalidField('dateFrom', 'day_after_field', { other: 'dateTo' });
  const { queue, status, separator, language = usualLanguageOf(principal, policy) } = given;
  // A misspelt queue would give an empty export that looks whole.
  if (queue && policy.queues.length > 0 && !queueOf(policy, queue)) {
    throw invalidField('queue', 'unknown_reference', `The policy has no queue "${queue}"`);
  }
  return { dateFrom, dateTo, queue, status, language, separator };
}

export function isLive(exported: Export | undefined, now: Instant): exported is Export {
  return exported !== undefined && now < exported.expiresAt;
}

export function partsIdOf({ partsId, id }: Export): string {
  return partsId ?? id;
}

/** The parts that 0.1.0 wrote lack the subflows and two columns, so they are made again. */
export function restartedProgress(partsId: string): Partial<Export> {
  const counts = { itemCount: 0, partCount: 0, missingCount: 0 };
  return { ...counts, partsId, childIds: [], after: undefined, hasAllParts: false };
}

/** Counts a try as it begins, because one that runs out of time or memory cannot record its own failure. */
export function beginTry(exported: Export): Export {
  const { tries, streamingId, failure } = exported;
  if (tries < exportLimits.triesPerStep) return { ...exported, tries: tries + 1, streamingId: undefined };
  const message = `The work ran out of time or memory, and was given up after ${tries} tries.`;
  if (streamingId && !failure)
    return beginTry(giveUp(exported, { itemId: streamingId, code: 'too_large', message }));
  return { ...exported, state: 'failed', failure: { message } };
}

/**
 * After the last try, an item that failed twice running is left out. An outage fails the whole export instead, since
 * the item is not at fault.
 */
export function failTry(exported: Export, failure: Failure, { isOutage }: { isOutage: boolean }): Export {
  if (exported.tries < exportLimits.triesPerStep) return { ...exported, failure };
  const { itemId, message } = failure;
  return itemId && itemId === exported.failure?.itemId && !isOutage
    ? giveUp(exported, { itemId, code: 'unreadable', message })
    : { ...exported, state: 'failed', failure };
}

function giveUp(exported: Export, missing: MissingItem): Export {
  return {
    ...exported,
    tries: 0,
    failure: undefined,
    givenUp: [...(exported.givenUp ?? []), missingItemOf(missing)],
  };
}

export function missingItemOf({ itemId, code, message }: MissingItem, item?: Item): MissingItem {
  return { itemId, number: item?.number, title: item?.title, code, message: shorten(message, 300) };
}

export function withMissing(
  { missingCount = 0, missing = [] }: Export,
  more: MissingItem[],
): Partial<Export> {
  if (more.length === 0) return {};
  return {
    missingCount: missingCount + more.length,
    missing: [...missing, ...more].slice(0, exportLimits.missingShown),
  };
}

export function nextStep(exported: Export, progress: Partial<Export>): Export {
  const untried = { tries: 0, failure: undefined, streamingId: undefined, givenUp: undefined };
  return { ...exported, ...progress, ...untried, step: exported.step + 1 };
}
