import { envelopeOf } from '../../../domain/signing/envelope.ts';
import { runJob } from '../../basics/jobs.ts';
import type { EnvelopeProvider } from '../../basics/ports/envelope-provider.ts';
import { ProviderError } from '../../basics/ports/provider-error.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { followEnvelope, requireProvider } from './following.ts';
import { type EnvelopeServices, save, withEnvelope } from './rows.ts';
import { noticeLostAnswer, sendEnvelope } from './sending.ts';

/** Does what the stored state of the envelope and its item calls for, so any of these jobs can be repeated. */
export function doEnvelopeJob(services: EnvelopeServices, jobId: string): Promise<void> {
  return runJob(services.store, jobId, ({ work }) => {
    if (work.kind !== 'envelope') throw new Error(`The envelopes function was given a ${work.kind} job.`);
    return tend(services, work);
  });
}

async function tend(
  services: EnvelopeServices,
  { itemId, envelopeId, poll }: JobOf<'envelope'>,
): Promise<void> {
  const { store, log } = services;
  const reads = new Transaction(store);
  if (!(await reads.get(keys.envelope(envelopeId)))) {
    const item = await reads.require(keys.item(itemId));
    if (envelopeOf(item)?.id === envelopeId) await sendEnvelope(services, item, envelopeId);
    return;
  }

  const { envelope, item, isWanted } = await withEnvelope(store, envelopeId, async (loaded) => {
    // Clear the flag before asking the provider, so that a callback that comes meanwhile adds a new job.
    if (loaded.envelope.isCued) save(loaded, { isCued: undefined });
    if (poll !== undefined) await noticeLostAnswer(loaded);
    return loaded;
  });
  const { state, reference } = envelope;
  if (!isWanted && (state === 'asking' || state === 'unknown'))
    log.warn('An envelope was given up before the provider had named it', { envelopeId, itemId });
  if (state !== 'out' || !reference) return;
  if (isWanted) return followEnvelope(services, item, { ...envelope, reference }, poll);

  // If voiding throws, the job stays, and the queue and then the sweep retry it.
  await requireProvider(services).void(reference);
  await withEnvelope(store, envelopeId, async (loaded) => save(loaded, { state: 'closed' }));
}

/** Empty if the provider accepts the account. */
export async function probeProvider(provider: EnvelopeProvider): Promise<{ fault?: string }> {
  try {
    await provider.probe();
    return {};
  } catch (error) {
    if (error instanceof ProviderError) return { fault: error.message };
    throw error;
  }
}
