import type { PublicRoutes } from '../../../contract/routes/public.ts';
import { notFound } from '../../../domain/basics/refusal.ts';
import type { UseCase } from '../../basics/call.ts';
import { addJob } from '../../basics/jobs.ts';
import { hashOf, isSameSecret } from '../../basics/secrets.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';

/**
 * The provider's callback. Its body is not trusted: it only adds a job that asks the provider, and repeats add no
 * second job.
 */
export const cueEnvelope: UseCase<PublicRoutes['cueEnvelope'], Transaction> = async (
  tx,
  { params, query },
) => {
  const { envelopeId } = params;
  const envelope = await tx.get(keys.envelope(envelopeId));
  if (!envelope || !isSameSecret(hashOf(query.key), envelope.callbackKeySha256)) throw notFound('envelope');
  if (envelope.state === 'out' && !envelope.isCued) {
    tx.put(keys.envelope(envelopeId), { ...envelope, isCued: true });
    addJob(tx, { kind: 'envelope', itemId: envelope.itemId, envelopeId });
  }
  return {};
};
