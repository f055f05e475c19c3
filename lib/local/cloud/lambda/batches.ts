import { z } from 'zod';
import type { Epoch } from '../basics/activity.ts';
import type { MappingSpec } from '../template/deployment.ts';
import { MAX_PAYLOAD_BYTES, type Outcome } from './worker-messages.ts';

/** Room for the fields that Lambda puts around each record. */
const ENVELOPE_BYTES = 1024;

export interface Waiting<T> {
  readonly record: T;
  readonly epoch: Epoch;
  readonly release: () => void;
}

/** Takes from the front. A batch never mixes epochs, or new work could keep an old epoch open for ever. */
export function takeBatch<T>(waiting: Waiting<T>[], mapping: MappingSpec): Waiting<T>[] {
  let count = 0;
  let bytes = 0;
  for (const { record, epoch } of waiting.slice(0, mapping.BatchSize)) {
    bytes += Buffer.byteLength(JSON.stringify(record)) + ENVELOPE_BYTES;
    if (count > 0 && (epoch !== waiting[0]?.epoch || bytes > MAX_PAYLOAD_BYTES)) break;
    count++;
  }
  return waiting.splice(0, count);
}

const report = z
  .object({ batchItemFailures: z.array(z.object({ itemIdentifier: z.string() })).nullish() })
  .nullable();

/** Which of a batch's ids failed. An answer that Lambda could not make sense of fails them all. */
export function failedIds(outcome: Outcome, ids: string[], mapping: MappingSpec): string[] {
  if ('error' in outcome) return ids;
  if (!mapping.FunctionResponseTypes.includes('ReportBatchItemFailures')) return [];
  const parsed = report.safeParse(JSON.parse(outcome.payload));
  if (!parsed.success) return ids;
  const failed = (parsed.data?.batchItemFailures ?? []).map((failure) => failure.itemIdentifier);
  return failed.every((id) => ids.includes(id)) ? failed : ids;
}
