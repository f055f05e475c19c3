import { requireActiveStep } from '../../../domain/approval/authority.ts';
import { backOff, later } from '../../../domain/basics/time.ts';
import { type Item, subjectOf } from '../../../domain/items/item.ts';
import { type Envelope, envelopeOf, envelopeStepsOf } from '../../../domain/signing/envelope.ts';
import {
  boxOfSigner,
  recordDecline,
  recordFailure,
  recordSilence,
  recordStillOut,
} from '../../../domain/signing/envelopes/outcomes.ts';
import { stopForDepartedSigner } from '../../../domain/signing/envelopes/reviewing.ts';
import type { EnvelopeProvider } from '../../basics/ports/envelope-provider.ts';
import { ProviderError } from '../../basics/ports/provider-error.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { loadStaff } from '../../directory/staff.ts';
import { readPdfVersion } from '../../items/documents/versions.ts';
import { recordCompletion, type SignedFile } from './completing.ts';
import {
  type EnvelopeServices,
  type LoadedEnvelope,
  record,
  save,
  schedulePoll,
  withEnvelope,
} from './rows.ts';

const mostMinutesBetweenPolls = 4 * 60;
const longestSilence = { minutes: 30 };

type News =
  | { state: 'waiting' }
  | { state: 'declined' | 'ended' | 'unsound' | 'silent'; cause: string }
  | ({ state: 'signed' } & SignedFile);

/**
 * Asks the provider for an envelope's status, and records it. `poll` is this poll's number, or undefined after a
 * callback.
 */
export async function followEnvelope(
  services: EnvelopeServices,
  item: Item,
  { id, reference }: Envelope & { reference: string },
  poll: number | undefined,
): Promise<void> {
  const news = await fetchNews(services, item, reference).catch((error: unknown): News => {
    // Treat an error of our own like no answer from the provider, so that polling goes on and a lasting failure is
    // recorded on the item.
    const isTheirs = error instanceof ProviderError;
    services.log[isTheirs ? 'warn' : 'error']('An envelope could not be followed', { envelopeId: id, error });
    return {
      state: 'silent',
      cause: isTheirs ? error.message : 'The returned file could not be stored or checked.',
    };
  });
  await withEnvelope(services.store, id, async (loaded) => {
    if (loaded.isWanted && loaded.envelope.state === 'out') await recordNews(loaded, news, poll);
  });
}

export function requireProvider({ envelopeProvider }: EnvelopeServices): EnvelopeProvider {
  if (!envelopeProvider) throw new ProviderError('No certified provider is set up.');
  return envelopeProvider;
}

async function fetchNews(services: EnvelopeServices, item: Item, reference: string): Promise<News> {
  const { store, files, pdf } = services;
  const provider = requireProvider(services);
  const status = await provider.status(reference);
  if ('cause' in status) return status;
  if (status.state === 'waiting') return { state: 'waiting' };

  const { file: ours } = await readPdfVersion(new Transaction(store), subjectOf(item));
  const returned = await files.keep(await provider.download(reference));
  const signers = (envelopeOf(item)?.signers ?? []).map((signer) => ({
    email: signer.email,
    box: boxOfSigner(item, signer),
  }));
  const verdict = await pdf.checkSigned({ ours, returned, signers });
  if (!verdict.sound) return { state: 'unsound', cause: verdict.cause };
  return { state: 'signed', reference, file: returned, pdf: verdict.pdf, signatures: verdict.signatures };
}

async function recordNews(loaded: LoadedEnvelope, news: News, poll: number | undefined): Promise<void> {
  const { tx, item, envelope } = loaded;
  if (news.state === 'declined') {
    save(loaded, { state: 'closed' });
    return record(loaded, recordDecline(item, news.cause));
  }
  if (news.state === 'ended' || news.state === 'unsound') {
    save(loaded, { state: 'closed' });
    return record(loaded, recordFailure(item, `envelope_${news.state}`, news.cause, tx.now));
  }

  const staff = await loadStaff(tx, item, envelopeStepsOf(requireActiveStep(item)));
  const stopped = stopForDepartedSigner(item, staff, tx.now);
  if (stopped) return record(loaded, { action: 'envelope.stop', ...stopped });
  if (news.state === 'signed') {
    save(loaded, { state: 'closed' });
    return recordCompletion(loaded, news);
  }

  const failingSince = news.state === 'silent' ? (envelope.failingSince ?? tx.now) : undefined;
  // Only the expected poll schedules the next, so a poll that is delivered twice starts no second series. A first
  // failure also schedules one: a callback may come before the file is ready, and hours before the next poll.
  const hasJustFailed = failingSince && !envelope.failingSince;
  const polls = poll === envelope.polls || hasJustFailed ? envelope.polls + 1 : envelope.polls;
  save(loaded, { polls, failingSince });
  if (polls > envelope.polls) {
    const mostMinutes = failingSince ? longestSilence.minutes : mostMinutesBetweenPolls;
    schedulePoll(tx, { ...envelope, polls }, backOff(tx.now, polls, mostMinutes));
  }
  if (news.state === 'waiting') return record(loaded, recordStillOut(item, tx.now));
  if (failingSince && later(failingSince, longestSilence) <= tx.now)
    await record(loaded, recordSilence(item, news.cause, tx.now));
}
