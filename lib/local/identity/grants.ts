import { createHash, randomBytes } from 'node:crypto';
import { z } from 'zod';

const Grant = z.object({
  email: z.string(),
  clientId: z.string(),
  scope: z.string(),
  expiresAt: z.number(),
  /** A code also remembers the request that it answers. */
  request: z
    .object({ redirectUri: z.string(), challenge: z.string(), nonce: z.string().optional() })
    .optional(),
});
export type Grant = z.infer<typeof Grant>;

export interface IdentityStorage {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  delete(name: string): void;
}

const lifetimesMs = { code: 5 * 60_000, refresh: 30 * 86_400_000 };
type Kind = keyof typeof lifetimesMs;

export type Grants = ReturnType<typeof openGrants>;

export function sha256Url(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Authorization codes and refresh tokens. They are stored by their hashes, and outlast a restart. */
export function openGrants(storage: IdentityStorage, now: () => number) {
  const nameOf = (kind: Kind, secret: string) => `${kind} ${sha256Url(secret)}`;
  return {
    issue(kind: Kind, grant: Omit<Grant, 'expiresAt'>): string {
      const secret = randomBytes(32).toString('base64url');
      storage.set(nameOf(kind, secret), { ...grant, expiresAt: now() + lifetimesMs[kind] });
      return secret;
    },
    /** Removes the grant, so that even a failed exchange uses it up. */
    take(kind: Kind, secret: string): Grant | undefined {
      const grant = Grant.optional().parse(storage.get(nameOf(kind, secret)));
      if (!grant) return undefined;
      storage.delete(nameOf(kind, secret));
      return now() < grant.expiresAt ? grant : undefined;
    },
  };
}
