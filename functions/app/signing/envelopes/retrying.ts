import { retryEnvelope as retry } from '../../../domain/signing/envelopes/retrying.ts';
import type { Operation } from '../../basics/call.ts';
import { answerWith, loadSituation } from '../../items/situation.ts';

export const retryEnvelope: Operation<'retryEnvelope'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, retry(situation, body));
};
