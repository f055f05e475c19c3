import { Refusal } from '../../domain/basics/refusal.ts';
import { later } from '../../domain/basics/time.ts';
import { hashOf } from './secrets.ts';
import { keys } from './storage/keys.ts';
import type { Replay } from './storage/row-contents.ts';
import type { Transaction } from './storage/transaction.ts';

export interface IdempotentRequest {
  /** The caller, the route and the key. */
  scope: string[];
  content: string;
  /** A member of the answer that is left out of the record. */
  secret?: string;
}

/** The first answer is stored in the transaction that gave it. A repeat changes nothing, and gets that answer. */
export async function answerOnce<Answer extends object>(
  tx: Transaction,
  request: IdempotentRequest,
  decide: () => Promise<Answer>,
): Promise<Answer> {
  const key = keys.replay(hashOf(JSON.stringify(request.scope)));
  const requestSha256 = hashOf(request.content);
  // Look for an earlier answer while deciding, so that an idempotency key adds no round trip.
  const [first, [decided]] = await Promise.all([tx.get(key), Promise.allSettled([decide()])]);
  if (first) {
    tx.discardWrites();
    return answerOf(first, requestSha256) as Answer;
  }
  if (decided.status === 'rejected') throw decided.reason;

  const answer = Object.fromEntries(
    Object.entries(decided.value).filter(([name]) => name !== request.secret),
  );
  tx.put(key, { requestSha256, answer }, { discardAt: later(tx.now, { days: 1 }) });
  return decided.value;
}

function answerOf(first: Replay, requestSha256: string): unknown {
  if (first.requestSha256 === requestSha256) return first.answer;
  throw new Refusal('idempotency_key_reused', 'This key was used with another request. Use a new key.');
}
