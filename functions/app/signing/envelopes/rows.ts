import type { Instant } from '../../../contract/primitives.ts';
import { system } from '../../../domain/directory/principal.ts';
import type { Change } from '../../../domain/items/change.ts';
import type { Item } from '../../../domain/items/item.ts';
import { type Envelope, envelopeOf } from '../../../domain/signing/envelope.ts';
import { addJob } from '../../basics/jobs.ts';
import type { Log } from '../../basics/ports/background.ts';
import type { EnvelopeProvider } from '../../basics/ports/envelope-provider.ts';
import type { DocumentFiles } from '../../basics/ports/files.ts';
import type { PdfService } from '../../basics/ports/pdf-service.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { type Transaction, transact } from '../../basics/storage/transaction.ts';
import { recordChange } from '../../items/record-change.ts';

export interface EnvelopeServices {
  store: Store;
  files: DocumentFiles;
  pdf: PdfService;
  /** Absent where none is set up. */
  envelopeProvider?: EnvelopeProvider;
  apiUrl: string;
  log: Log;
}

export interface LoadedEnvelope {
  tx: Transaction;
  envelope: Envelope;
  item: Item;
  /** The item's current visit still names the envelope. */
  isWanted: boolean;
}

/** Runs `decide` in a transaction that commits only if neither the envelope nor its item has changed. */
export function withEnvelope<Result>(
  store: Store,
  envelopeId: string,
  decide: (loaded: LoadedEnvelope) => Promise<Result>,
): Promise<Result> {
  return transact(store, async (tx) => {
    const envelope = await tx.require(keys.envelope(envelopeId));
    const item = await tx.require(keys.item(envelope.itemId));
    tx.hold(keys.item(item.id));
    tx.hold(keys.envelope(envelopeId));
    return decide({ tx, envelope, item, isWanted: envelopeOf(item)?.id === envelopeId });
  });
}

export function save({ tx, envelope }: LoadedEnvelope, changes: Partial<Envelope>): void {
  tx.put(keys.envelope(envelope.id), { ...envelope, ...changes });
}

export async function record({ tx, item }: LoadedEnvelope, change: Change | undefined): Promise<void> {
  if (change) await recordChange(tx, item, change, system);
}

export function schedulePoll(tx: Transaction, { id, itemId, polls }: Envelope, notBefore: Instant): void {
  addJob(tx, { kind: 'envelope', itemId, envelopeId: id, poll: polls }, { notBefore });
}
