import type { Instant } from '../../../contract/primitives.ts';

/** What a valid access token says. */
export interface Claims {
  issuer: string;
  subject: string;
  issuedAt: Instant;
  /** Absent where the token does not say, as when a provider leaves out a list that is too long. */
  groups?: string[];
  /** The claim that the deployment matches with a provisioned person's `externalId`. */
  externalId?: string;
  /** The token's email, if the issuer has verified it and the deployment binds accounts by email. */
  bindingEmail?: string;
}

/** Gives undefined for an invalid token. Throws if it cannot tell, as when the issuer's keys cannot be fetched. */
export type VerifyAccessToken = (token: string) => Promise<Claims | undefined>;

export interface PasswordAccount {
  issuer: string;
  subject: string;
  createdAt: Instant;
}

/** The accounts of the stack's own user pool, apart from the federated ones. An address has at most one. */
export interface PasswordAccounts {
  find(emailOrSubject: string): Promise<PasswordAccount | undefined>;
  /** Mails a temporary password, unless the address has an account. */
  create(email: string): Promise<void>;
  setEmail(subject: string, email: string): Promise<void>;
  remove(subject: string): Promise<void>;
}

/** An HMAC whose key stays in KMS. */
export type Mac = (message: string) => Promise<Uint8Array>;
