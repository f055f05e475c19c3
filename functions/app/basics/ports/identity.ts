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
  /** Only where the issuer has verified it, and the deployment binds by it. */
  bindingEmail?: string;
}

/** Gives nothing for a token that is not good, and throws if that cannot be known. */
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

/** A keyed hash whose key never leaves its vault. */
export type Mac = (message: string) => Promise<Uint8Array>;
