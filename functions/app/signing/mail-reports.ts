import type { MailReport } from '../../domain/runs/invitation.ts';
import { addDuty } from '../duties/duty.ts';
import type { Store } from '../storage/transaction.ts';
import { transact } from '../storage/transaction.ts';

/** The notifier may not change an item, so it leaves that to the engine. */
export function takeMailReport(store: Store, report: MailReport): Promise<void> {
  return transact(store, async (tx) => addDuty(tx, { kind: 'mailReport', report }));
}
