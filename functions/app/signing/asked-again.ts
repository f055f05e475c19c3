import { type AskedAgain, type AskedSigner, askedAgainIn } from '../../domain/approval/asking-again.ts';
import type { Item } from '../../domain/items/item.ts';
import { partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/** Earlier rounds are only in the history, so a first round reads nothing. */
export async function readAskedAgain(
  tx: Transaction,
  item: Item,
  signer: AskedSigner,
): Promise<AskedAgain | undefined> {
  if (item.run?.round === 1) return undefined;
  const history = await readAll(tx.store, partitions.history(item.id));
  return askedAgainIn(
    history.flatMap(({ entry }) => entry.events),
    signer,
  );
}
