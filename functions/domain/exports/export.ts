import type { ExportOrder, PeriodExport } from '../../contract/exports.ts';
import { exportLimits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Principal } from '../directory/principal.ts';
import { seesAllItems } from '../items/guards.ts';
import { type Policy, queueOf } from '../policy/policy.ts';
import { invalidField, Refusal } from '../refusal.ts';
import { readDay } from '../values/dates.ts';
import { usualLanguageOf } from './item-columns.ts';

export interface KeptFile {
  fileId: string;
  size: number;
  sha256: string;
}

export interface ExportPart {
  name: string;
  zip: KeptFile;
  /** Its lines of the whole export's index. */
  linesId: string;
}

export interface Export extends Omit<PeriodExport, 'index' | 'parts' | 'nextCursor'> {
  projectId: string;
  /** Only the duty of this step may move it on. */
  step: number;
  /** Of this step, counted as they begin. */
  tries: number;
  /** The last item that has been looked at. */
  after?: string;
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
  if (dateFrom > dateTo) throw invalidField('dateFrom', 'Expected a day that is not after dateTo');
  const { queue, status, separator, language = usualLanguageOf(principal, policy) } = given;
  // A misspelt queue would give an empty export that looks whole.
  if (queue && policy.queues.length > 0 && !queueOf(policy, queue)) {
    throw invalidField('queue', `The policy has no queue "${queue}"`);
  }
  return { dateFrom, dateTo, queue, status, language, separator };
}

export function isLive(exported: Export | undefined, now: Instant): exported is Export {
  return exported !== undefined && now < exported.expiresAt;
}

/** A try that is cut off records nothing, so the next one counts it as failed. */
export function beginTry(exported: Export): Export {
  if (exported.tries < exportLimits.triesPerStep) return { ...exported, tries: exported.tries + 1 };
  const message = `The work ran out of time or memory, and was given up after ${exported.tries} tries.`;
  return { ...exported, state: 'failed', failure: { message } };
}

export function failTry(exported: Export, failure: Failure, { isLasting }: { isLasting: boolean }): Export {
  const isGivenUp = isLasting || exported.tries >= exportLimits.triesPerStep;
  return { ...exported, state: isGivenUp ? 'failed' : 'building', failure };
}

export function nextStep(exported: Export, progress: Partial<Export>): Export {
  return { ...exported, ...progress, step: exported.step + 1, tries: 0, failure: undefined };
}
