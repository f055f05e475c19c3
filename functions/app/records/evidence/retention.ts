import { yearsLater } from '../../../domain/basics/time.ts';
import { versionsNamedIn } from '../../../domain/items/pack-limits.ts';
import type { DocumentFiles } from '../../basics/ports/files.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { readEvents } from '../../items/pack-limits.ts';

export interface RetentionServices {
  store: Store;
  files: DocumentFiles;
  retentionYears: number;
}

/** Locks every version that the history names, since a pack needs them all. */
export async function retainDocuments({ store, files, retentionYears }: RetentionServices, itemId: string) {
  const tx = new Transaction(store);
  const [item, events] = await Promise.all([tx.require(keys.item(itemId)), readEvents(store, itemId)]);
  const refs = versionsNamedIn(events);
  const until = yearsLater(item.updatedAt, retentionYears);
  for (const ref of new Map(refs.map((one) => [one.sha256, one])).values()) {
    await files.retain((await tx.require(keys.version(ref))).file, until);
  }
}
