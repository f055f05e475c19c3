import { createHash } from 'node:crypto';
import { AwsError } from '../aws/aws-error.ts';
import type { CloudContext } from '../basics/context.ts';

const LIFETIME_MS = 10 * 60_000;

interface UsedToken {
  readonly token: string;
  readonly digest: string;
  readonly expiresAt: number;
}

/** Remembers each committed transaction's `ClientRequestToken` for ten minutes. */
export async function openRequestTokens({ store, clock }: CloudContext) {
  const used = await store.collection<UsedToken>('request-tokens');
  const digestOf = (content: string) => createHash('sha256').update(content).digest('base64');
  const forgetLater = ({ token, expiresAt }: UsedToken) => clock.at(expiresAt, () => used.delete(token));
  used.values().forEach(forgetLater);

  return {
    isRepeat(token: string, content: string): boolean {
      const earlier = used.get(token);
      if (earlier && earlier.digest !== digestOf(content)) {
        throw new AwsError('IdempotentParameterMismatchException', 'This token was used for another request');
      }
      return earlier !== undefined;
    },
    remember(token: string, content: string): void {
      const entry = { token, digest: digestOf(content), expiresAt: clock.now() + LIFETIME_MS };
      used.set(token, entry);
      forgetLater(entry);
    },
  };
}
