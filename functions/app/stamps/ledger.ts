import { actorOfPerson, requirePermission } from '../../domain/directory/principal.ts';
import {
  emptyLedger,
  type Ledger,
  normalReference,
  type Posted,
  postTopUp,
  postWriteOff,
} from '../../domain/stamps/ledger.ts';
import type { Operation } from '../call.ts';
import { hashOf } from '../secrets.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import { readPage } from '../storage/paging.ts';
import type { Transaction } from '../storage/transaction.ts';

export async function readLedger(tx: Transaction): Promise<Ledger> {
  return { ...emptyLedger, ...(await tx.get(keys.balance())) };
}

export function writeLedger(tx: Transaction, { ledger, entry }: Posted): void {
  tx.put(keys.balance(), ledger);
  tx.put(keyIn(partitions.ledger(), entry.sequence), entry);
}

export const getBalance: Operation<'getBalance'> = async (call) => {
  requirePermission(await call.principal(), 'meterai.affix', 'meterai.manage');
  return (await readLedger(call.tx)).balance;
};

export const topUp: Operation<'topUp'> = async (call, { body }) => {
  const by = actorOfPerson(requirePermission(await call.principal(), 'meterai.manage'));
  const { tx } = call;
  const key = keys.topUp(hashOf(normalReference(body.reference)));
  const [ledger, earlier] = await Promise.all([readLedger(tx), tx.get(key)]);
  const posted = postTopUp(ledger, { ...body, earlier }, by, tx.now);
  writeLedger(tx, posted);
  tx.put(key, posted.entry);
  return posted.ledger.balance;
};

export const writeOff: Operation<'writeOff'> = async (call, { body }) => {
  const by = actorOfPerson(requirePermission(await call.principal(), 'meterai.manage'));
  const posted = postWriteOff(await readLedger(call.tx), body, by, call.tx.now);
  writeLedger(call.tx, posted);
  return posted.ledger.balance;
};

export const listLedger: Operation<'listLedger'> = async (call, { query }) => {
  requirePermission(await call.principal(), 'meterai.manage');
  return readPage(call.tx.store, partitions.ledger(), query, 'descending');
};
