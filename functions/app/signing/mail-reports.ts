import type { MailReport } from '../../domain/signing/invitation.ts';
import { addJob } from '../basics/jobs.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { transact } from '../basics/storage/transaction.ts';

/** The notifier may not change an item, so it leaves that to the engine. */
export function takeMailReport(store: Store, report: MailReport): Promise<void> {
  return transact(store, async (tx) => addJob(tx, { kind: 'mailReport', report }));
}
