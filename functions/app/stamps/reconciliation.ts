import { stampLimits } from '../../contract/limits.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { requirePermission } from '../../domain/directory/principal.ts';
import { type OpenStamp, reconcile } from '../../domain/stamps/reconciliation.ts';
import { isUnderWay } from '../../domain/stamps/stamp.ts';
import type { Operation } from '../basics/call.ts';
import type { AskForBooks } from '../basics/ports/operations.ts';
import { keys } from '../basics/storage/keys.ts';
import { Transaction } from '../basics/storage/transaction.ts';
import { readLedger } from './ledger.ts';

export const getReconciliation: Operation<'getReconciliation'> = async (call) => {
  const { store, providerBooks } = call.services;
  requirePermission(await call.principal(), 'meterai.manage');
  if (!providerBooks) throw new Refusal('stamp_provider_missing', 'Deploy Paraf with its "peruri" property.');

  // Read outside the call's transaction, so that a change to the ledger does not retry the request and call the
  // provider again.
  const before = new Transaction(store);
  const { balance, entries, openStampIds, writtenOffSerials } = await readLedger(before);
  const open = await Promise.all(openStampIds.map((stampId) => readOpenStamp(before, stampId)));
  const provider = await askAbout(open, writtenOffSerials, providerBooks);
  const after = new Transaction(store);
  const hasMoved = (await readLedger(after)).entries !== entries;
  return reconcile({ ledger: balance, open, writtenOffSerials, provider, hasMoved }, after.now);
};

async function readOpenStamp(tx: Transaction, stampId: string): Promise<OpenStamp> {
  const stamp = await tx.require(keys.stamp(stampId));
  if (isUnderWay(stamp)) return { stamp };
  return { stamp, blocked: (await tx.require(keys.item(stamp.itemId))).blocked };
}

async function askAbout(open: OpenStamp[], writtenOff: string[], providerBooks: AskForBooks) {
  const stalled = open.flatMap(({ stamp }) => (stamp.state === 'stalled' && stamp.issued?.serial) || []);
  const books = await providerBooks([...stalled, ...writtenOff].slice(0, stampLimits.serialsAsked));
  if ('fault' in books) throw new Refusal('provider_unavailable', books.fault);
  return books;
}
