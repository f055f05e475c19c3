import type { Actor, Instant } from '../../../contract/primitives.ts';

/** It belongs to the organisation, so it outlasts whoever issued it. */
export interface ScimToken {
  sha256: string;
  issuedBy: Actor;
  issuedAt: Instant;
  previous?: { sha256: string; expiresAt: Instant };
}

export function tokenInGrace({ previous }: ScimToken, now: Instant): ScimToken['previous'] {
  return previous && now < previous.expiresAt ? previous : undefined;
}
