import type { AuthData, Factor } from '../../../contract/credentials.ts';
import type { OfferedKey } from '../../../pdf/signing/remote-key.ts';

export interface RemoteCredential extends OfferedKey {
  id: string;
  /** Undefined when it is authorized in a way that cannot be typed, such as in the service's own app. */
  factors?: Factor[];
}

export interface HashToSign {
  credentialId: string;
  /** SHA-256 */
  hash: Uint8Array;
  algorithm: string;
  authData: AuthData;
}

/** Every failure is a `Refusal`, whose message holds no secret and no free text of the service's. */
export interface SigningSession {
  credentialIdsOf(userId: string): Promise<string[]>;
  credential(id: string): Promise<RemoteCredential>;
  sendCode(credentialId: string, factorId: string): Promise<void>;
  /** Authorizes one signature of this hash, and makes it. */
  sign(order: HashToSign): Promise<Uint8Array>;
}

/** Logs in. The deadline is for the whole session. */
export type SigningService = (deadline: AbortSignal) => Promise<SigningSession>;

/** Sends an RFC 3161 request to the authority, and gives its reply unparsed. */
export type TimestampAuthority = (request: Uint8Array, deadline: AbortSignal) => Promise<Uint8Array>;
