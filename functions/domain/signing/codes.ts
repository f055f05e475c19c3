import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { CodeChannel } from '../../contract/signing.ts';
import { Refusal } from '../basics/refusal.ts';
import { later, secondsBetween } from '../basics/time.ts';

export interface Destination {
  channel: CodeChannel;
  address: string;
}

/** One signer's latest one-time code. The code itself is derived from the nonce, and never stored. */
export interface Challenge {
  nonce: string;
  visit: number;
  to: Destination;
  expiresAt: Instant;
  wrongTries: number;
  sentAt: Instant[];
  usedAt?: Instant;
}

export function issueChallenge(
  previous: Challenge | undefined,
  challenge: Pick<Challenge, 'nonce' | 'visit' | 'to'>,
  now: Instant,
): Challenge {
  const withinTheHour = (previous?.sentAt ?? []).filter((sent) => later(sent, { minutes: 60 }) > now);
  const [oldest = now] = withinTheHour;
  if (withinTheHour.length >= limits.codeSendsPerHour) {
    const retryAfterSeconds = secondsBetween(now, later(oldest, { minutes: 60 }));
    const wait = retryAfterSeconds > 60 ? `${Math.ceil(retryAfterSeconds / 60)} minutes` : 'a minute';
    throw new Refusal(
      'code_send_limit',
      `At most ${limits.codeSendsPerHour} codes are sent in an hour. Try again in ${wait}.`,
      { details: { retryAfterSeconds } },
    );
  }
  const expiresAt = later(now, { minutes: limits.codeMinutes });
  return { ...challenge, expiresAt, wrongTries: 0, sentAt: [...withinTheHour, now] };
}

export function requireLiveChallenge(
  challenge: Challenge | undefined,
  visit: number,
  now: Instant,
): Challenge {
  if (!challenge || challenge.usedAt || challenge.visit !== visit) {
    throw new Refusal('code_required', 'Ask for a one-time code first.');
  }
  if (challenge.wrongTries >= limits.codeTries) {
    throw new Refusal('code_locked', `The code was wrong ${limits.codeTries} times. Ask for a new one.`);
  }
  if (challenge.expiresAt <= now) {
    throw new Refusal('code_expired', `A code lasts ${limits.codeMinutes} minutes. Ask for a new one.`);
  }
  return challenge;
}

/** False once the code has been used or replaced, or has expired, so that it is not sent. */
export function isStillWanted(
  challenge: Challenge | undefined,
  nonce: string,
  now: Instant,
): challenge is Challenge {
  return challenge?.nonce === nonce && !challenge.usedAt && now < challenge.expiresAt;
}

export function countWrongTry(challenge: Challenge): { challenge: Challenge; refusal: Refusal } {
  const wrongTries = challenge.wrongTries + 1;
  return {
    challenge: { ...challenge, wrongTries },
    refusal: new Refusal('code_incorrect', 'That is not the latest code.', {
      details: { triesLeft: limits.codeTries - wrongTries },
    }),
  };
}

/** A signer cannot choose mail in place of SMS, or the phone would prove nothing. */
export function destinationOf(
  { email, phone }: { email: string; phone?: string },
  smsPrefixes: string[],
): Destination {
  return phone && smsPrefixes.some((prefix) => phone.startsWith(prefix))
    ? { channel: 'sms', address: phone }
    : byMail(email);
}

export function byMail(address: string): Destination {
  return { channel: 'email', address };
}

export function masked({ channel, address }: Destination): string {
  return channel === 'sms'
    ? `${address.slice(0, 3)}***${address.slice(-3)}`
    : `${address.slice(0, 1)}***${address.slice(address.lastIndexOf('@'))}`;
}
