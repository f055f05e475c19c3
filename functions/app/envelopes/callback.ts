import type { PublicRoutes } from '../../contract/routes/public.ts';
import { notFound } from '../../domain/refusal.ts';
import type { UseCase } from '../call.ts';
import { addDuty } from '../duties/duty.ts';
import { hashOf, isSameSecret } from '../secrets.ts';
import { keys } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';

/** Nothing that a callback says is believed. Any number of them leave one duty to ask the provider. */
export const cueEnvelope: UseCase<PublicRoutes['cueEnvelope'], Transaction> = async (
  tx,
  { params, query },
) => {
  const { envelopeId } = params;
  const envelope = await tx.get(keys.envelope(envelopeId));
  if (!envelope || !isSameSecret(hashOf(query.key), envelope.callbackKeySha256)) throw notFound('envelope');
  if (envelope.state === 'out' && !envelope.isCued) {
    tx.put(keys.envelope(envelopeId), { ...envelope, isCued: true });
    addDuty(tx, { kind: 'envelope', itemId: envelope.itemId, envelopeId });
  }
  return {};
};
