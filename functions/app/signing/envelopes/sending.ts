import { randomBytes } from 'node:crypto';
import { limits } from '../../../contract/limits.ts';
import { providerCallbackRoutes } from '../../../contract/routes/envelopes.ts';
import { later } from '../../../domain/basics/time.ts';
import { system } from '../../../domain/directory/principal.ts';
import { type Item, subjectOf } from '../../../domain/items/item.ts';
import { displayedSize } from '../../../domain/items/page-geometry.ts';
import { type Envelope, envelopeOf } from '../../../domain/signing/envelope.ts';
import {
  boxOfSigner,
  recordFailure,
  recordLostAnswer,
  recordSent,
} from '../../../domain/signing/envelopes/outcomes.ts';
import { addJob } from '../../basics/jobs.ts';
import type { EnvelopeAnswer, EnvelopeOrder } from '../../basics/ports/envelope-provider.ts';
import { hashOf } from '../../basics/secrets.ts';
import { keepAnswer } from '../../basics/storage/keep-answer.ts';
import { keys } from '../../basics/storage/keys.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { readPdfVersion } from '../../items/documents/versions.ts';
import { recordChange } from '../../items/record-change.ts';
import {
  type EnvelopeServices,
  type LoadedEnvelope,
  record,
  save,
  schedulePoll,
  withEnvelope,
} from './rows.ts';

/** Longer than the function's timeout, so that after it the call that asked for the envelope has certainly ended. */
const longestAsking = { seconds: limits.envelopeSeconds + 60 };

export async function sendEnvelope(
  services: EnvelopeServices,
  item: Item,
  envelopeId: string,
): Promise<void> {
  const { store, envelopeProvider: provider, log } = services;
  if (!provider) {
    return transact(store, async (tx) => {
      const current = await tx.require(keys.item(item.id));
      if (envelopeOf(current)?.id !== envelopeId) return;
      const refused = recordFailure(current, 'envelope_refused', 'No certified provider is set up.', tx.now);
      await recordChange(tx, current, refused, system);
    });
  }

  const callbackKey = randomBytes(32).toString('base64url');
  const order = await orderFor(services, item, envelopeId, callbackKey);
  // If the job runs twice at once, only the run that writes the state `asking` calls the provider.
  if (!(await transact(store, (tx) => beginAsking(tx, item.id, envelopeId, callbackKey)))) return;

  const answer = await provider.create(order);
  await keepAnswer(() => withEnvelope(store, envelopeId, (loaded) => recordAnswer(loaded, answer))).catch(
    (error: unknown) => {
      // The log is now the only place where an operator can find what was paid for.
      log.error('The answer about an envelope could not be stored', { envelopeId, answer });
      throw error;
    },
  );
}

/**
 * Called by a poll. If the state is still `asking`, the run that called the provider ended without recording the
 * answer.
 */
export async function noticeLostAnswer(loaded: LoadedEnvelope): Promise<void> {
  if (loaded.envelope.state !== 'asking') return;
  await recordAnswer(loaded, {
    outcome: 'unknown',
    cause: 'An earlier attempt asked for the envelope and did not record the answer.',
  });
}

async function orderFor(
  { store, files, apiUrl }: EnvelopeServices,
  item: Item,
  envelopeId: string,
  callbackKey: string,
): Promise<EnvelopeOrder> {
  const { name, file, pdf } = await readPdfVersion(new Transaction(store), subjectOf(item));
  const signers = (envelopeOf(item)?.signers ?? []).map((signer) => {
    const box = boxOfSigner(item, signer);
    const page = displayedSize(pdf.pages, box.page);
    if (!page) throw new Error(`The subject has no page ${box.page}.`);
    return { name: signer.name, email: signer.email, box, page };
  });
  const stem = [...name.replace(/\.pdf$/i, '')].slice(0, 60).join('');
  const path = providerCallbackRoutes.cueEnvelope.path.replace('{envelopeId}', envelopeId);
  return {
    file: await files.read(file),
    // After a lost answer, an operator finds the envelope by this name.
    fileName: `${stem} ${envelopeId}.pdf`,
    signers,
    // The key goes in the query, since logs record paths and never queries.
    callbackUrl: `${apiUrl}${path}?key=${callbackKey}`,
  };
}

async function beginAsking(
  tx: Transaction,
  itemId: string,
  id: string,
  callbackKey: string,
): Promise<boolean> {
  const [item, earlier] = await Promise.all([tx.require(keys.item(itemId)), tx.get(keys.envelope(id))]);
  if (earlier || envelopeOf(item)?.id !== id) return false;
  const envelope: Envelope = {
    id,
    itemId,
    state: 'asking',
    callbackKeySha256: hashOf(callbackKey),
    polls: 0,
  };
  tx.hold(keys.item(itemId));
  tx.put(keys.envelope(id), envelope);
  // The first poll is also what notices a lost answer.
  schedulePoll(tx, envelope, later(tx.now, longestAsking));
  return true;
}

async function recordAnswer(loaded: LoadedEnvelope, answer: EnvelopeAnswer): Promise<void> {
  const { tx, envelope, item, isWanted } = loaded;
  switch (answer.outcome) {
    case 'created':
      if (envelope.reference === answer.reference) return;
      save(loaded, { state: 'out', reference: answer.reference });
      if (!isWanted) return addJob(tx, { kind: 'envelope', itemId: item.id, envelopeId: envelope.id });
      if (envelope.state === 'unknown') schedulePoll(tx, envelope, tx.now);
      return record(loaded, recordSent(item, answer.reference, tx.now));
    case 'refused':
      save(loaded, { state: 'closed' });
      return record(
        loaded,
        isWanted ? recordFailure(item, 'envelope_refused', answer.cause, tx.now) : undefined,
      );
    case 'unknown':
      save(loaded, { state: 'unknown' });
      return record(loaded, isWanted ? recordLostAnswer(item, answer.cause, tx.now) : undefined);
  }
}
