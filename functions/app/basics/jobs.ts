import type { Consumer } from '../../contract/deployment.ts';
import type { Instant } from '../../contract/primitives.ts';
import { backOff, secondsBetween } from '../../domain/basics/time.ts';
import { newId } from './ids.ts';
import type { Enqueue } from './ports/background.ts';
import { keys } from './storage/keys.ts';
import type { Job, JobContent } from './storage/row-contents.ts';
import type { Store } from './storage/transaction.ts';
import { type Transaction, transact } from './storage/transaction.ts';

const consumerOf: Record<JobContent['kind'], Consumer> = {
  seal: 'sealer',
  pack: 'sealer',
  retain: 'sealer',
  export: 'sealer',
  notice: 'notifier',
  endpointNotice: 'notifier',
  balanceNotice: 'notifier',
  mail: 'notifier',
  sms: 'notifier',
  accountEmail: 'notifier',
  publish: 'projector',
  count: 'projector',
  deliver: 'webhooks',
  envelope: 'envelopes',
  mailReport: 'engine',
  follow: 'engine',
  handoffSilence: 'engine',
  advancePlan: 'engine',
  recheck: 'engine',
  departure: 'engine',
  absence: 'engine',
  timeZone: 'engine',
  checkKeeper: 'webhooks',
  review: 'engine',
  rebuild: 'engine',
  draft: 'agent',
  reply: 'agent',
  lapse: 'engine',
  cycle: 'engine',
  dependency: 'engine',
};

/** The longest that a queue holds a message back. */
const longestDelaySeconds = 15 * 60;

/** The stream passes it on at once. If it is still there when it falls due, the sweep does. */
export function addJob(tx: Transaction, work: JobContent, { notBefore }: { notBefore?: Instant } = {}): void {
  const job = { id: newId('dut'), work, repeats: 0, createdAt: tx.now, notBefore };
  const dueAt = isLeftToTheSweep(job) ? notBefore : backOff(notBefore ?? tx.now, 0);
  tx.overwrite(keys.job(job.id), job, { dueAt });
}

/** It waits longer than a queue can, so the sweep is the first to pass it on. */
export function isLeftToTheSweep({ createdAt, notBefore = createdAt, repeats }: Job): boolean {
  return repeats === 0 && secondsBetween(createdAt, notBefore) > longestDelaySeconds;
}

export async function passOn(enqueue: Enqueue, job: Job): Promise<void> {
  if (isLeftToTheSweep(job)) return;
  const wait = job.notBefore ? secondsBetween(new Date().toISOString(), job.notBefore) : 0;
  const delaySeconds = Math.min(Math.max(wait, 0), longestDelaySeconds);
  await enqueue(consumerOf[job.work.kind], job.id, delaySeconds);
}

/** A job is struck off only once it is done, so it is done at least once. */
export async function runJob(
  store: Store,
  jobId: string,
  perform: (job: Job) => Promise<void>,
): Promise<void> {
  const row = await store.get(keys.job(jobId));
  if (!row) return;
  await perform(row.data);
  await transact(store, async (tx) => tx.remove(keys.job(jobId)));
}
