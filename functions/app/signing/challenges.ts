import type { Language } from '../../contract/primitives.ts';
import type { CodeSent } from '../../contract/signing.ts';
import { later } from '../../domain/basics/time.ts';
import {
  byMail,
  countWrongTry,
  type Destination,
  issueChallenge,
  masked,
  requireLiveChallenge,
} from '../../domain/signing/codes.ts';
import type { SigningCall } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import { codeFor, isSameSecret } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export interface Signer {
  itemId: string;
  signerId: string;
  visit: number;
}

const keptFor = { days: 1 };

export async function sendCode(
  tx: Transaction,
  { itemId, signerId, visit }: Signer,
  to: Destination,
  language?: Language,
): Promise<CodeSent> {
  const key = keys.challenge(itemId, signerId);
  const nonce = newId('otc');
  const challenge = issueChallenge(await tx.get(key), { nonce, visit, to }, tx.now);
  tx.put(key, challenge, { discardAt: later(tx.now, keptFor) });
  const code = { itemId, signerId, nonce, language };
  addJob(
    tx,
    to.channel === 'sms' ? { kind: 'sms', ...code } : { kind: 'mail', mail: { about: 'code', ...code } },
  );
  return { channel: to.channel, sentTo: masked(to), expiresAt: challenge.expiresAt };
}

/** The signing service's own codes may cost it an SMS each, so they have the hourly limit that ours have. */
export async function countServiceCode(
  tx: Transaction,
  { itemId, signerId, visit }: Signer,
  email: string,
): Promise<void> {
  const key = keys.challenge(itemId, `${signerId}#service`);
  const counted = issueChallenge(
    await tx.get(key),
    { nonce: newId('otc'), visit, to: byMail(email) },
    tx.now,
  );
  tx.put(key, counted, { discardAt: later(tx.now, keptFor) });
}

/**
 * Checks a one-time code, and gives the address that it proves. Every try, right or wrong, is a conditional write, so
 * guesses sent in parallel gain nothing. Call it before any other write, since a wrong try is committed here.
 */
export async function spendCode(
  { tx, services }: SigningCall,
  signer: Signer,
  code: string,
): Promise<Destination> {
  const key = keys.challenge(signer.itemId, signer.signerId);
  const timers = { discardAt: later(tx.now, keptFor) };
  const live = requireLiveChallenge(await tx.get(key), signer.visit, tx.now);
  if (isSameSecret(code, await codeFor(services.mac, live.nonce))) {
    tx.put(key, { ...live, usedAt: tx.now }, timers);
    return live.to;
  }
  const { challenge, refusal } = countWrongTry(live);
  tx.put(key, challenge, timers);
  await tx.commit();
  throw refusal;
}
