import type { LedgerEntry } from '../../contract/stamps.ts';
import { actorOfPerson, requirePermission } from '../../domain/directory/principal.ts';
import {
  emptyLedger,
  type Ledger,
  normalReference,
  type Posted,
  postTopUp,
  postWriteOff,
} from '../../domain/stamps/ledger.ts';
import type { Call, Operation } from '../basics/call.ts';
import { hashOf } from '../basics/secrets.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import { mapPage, readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { callerMayRead } from '../items/situation.ts';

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
  const page = await readPage(call.tx.store, partitions.ledger(), query, 'descending');
  return mapPage(page, (entry) => withRequest(call, entry));
};

/** Whoever manages stamps sees the declared number, as in the report. The title is for the item's readers alone. */
async function withRequest(call: Call, entry: LedgerEntry): Promise<LedgerEntry> {
  const { tx } = call;
  const { projectId, itemId, stampId } = entry;
  if (!projectId || !itemId || !stampId) return entry;
  const [project, stamp, { title, number }, mayRead] = await Promise.all([
    tx.require(keys.project(projectId)),
    tx.require(keys.stamp(stampId)),
    tx.require(keys.item(itemId)),
    callerMayRead(call, { projectId, itemId }),
  ]);
  const { documentNumber } = stamp.declaration;
  return {
    ...entry,
    projectName: project.name,
    documentNumber,
    item: mayRead ? { title, number } : undefined,
  };
}
