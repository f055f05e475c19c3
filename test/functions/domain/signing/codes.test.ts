import { describe, expect, it } from 'vitest';
import { later } from '../../../../functions/domain/basics/time.ts';
import { issueChallenge, requireLiveChallenge } from '../../../../functions/domain/signing/codes.ts';
import { now, refusalOf } from '../builders.ts';

const details = { nonce: 'n', visit: 1, email: 'a@example.com' };

describe('one-time codes', () => {
  it('are sent five times in any hour, and the refusal says when the next may be', () => {
    const fifth = [0, 10, 20, 30, 40].reduce(
      (last, minutes) => issueChallenge(last, details, later(now, { minutes })),
      undefined,
    );
    expect(refusalOf(() => issueChallenge(fifth, details, later(now, { minutes: 59 })))).toMatchObject({
      code: 'code_send_limit',
      extras: { details: { retryAfterSeconds: 60 } },
    });
    expect(() => issueChallenge(fifth, details, later(now, { minutes: 45.5 }))).toThrow(
      'again in 15 minutes',
    );
    expect(issueChallenge(fifth, details, later(now, { minutes: 60 })).sentAt).toHaveLength(5);
  });

  it('belong to the visit that they were sent for', () => {
    expect(refusalOf(() => requireLiveChallenge(issueChallenge(undefined, details, now), 2, now))?.code).toBe(
      'code_required',
    );
  });
});
