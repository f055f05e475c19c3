import { errors, type JWTPayload, jwtVerify } from 'jose';
import type { Claims, VerifyAccessToken } from '../app/ports/identity.ts';
import { Email } from '../contract/primitives.ts';
import { issuerKeys } from './issuer-keys.ts';

export interface TrustedIssuer {
  issuer: string;
  /** For Cognito, the ids of its clients, joined by commas. */
  audience: string;
  /** The `typ` header of its access tokens, or `cognito`, whose tokens say what they are in a claim. */
  tokenType: string;
  keysUrl?: string;
  groupsClaim: string;
  bindByVerifiedEmail: boolean;
}

const algorithms = ['RS256', 'RS384', 'RS512', 'PS256', 'ES256', 'ES384', 'EdDSA'];

export function oidcVerifier(trusted: TrustedIssuer): VerifyAccessToken {
  const { issuer, audience, tokenType } = trusted;
  const keys = issuerKeys(trusted);
  const isCognito = tokenType === 'cognito';
  const expected = isCognito ? {} : { audience, typ: tokenType };

  return async (token) => {
    try {
      const { payload } = await jwtVerify(token, keys, {
        issuer,
        algorithms,
        requiredClaims: ['exp'],
        ...expected,
      });
      const isForOurClient = audience.split(',').some((clientId) => clientId === payload.client_id);
      if (isCognito && (payload.token_use !== 'access' || !isForOurClient)) return undefined;
      return claimsOf(payload, trusted);
    } catch (error) {
      // An invalid key set is the issuer's fault, and says nothing of the token.
      if (error instanceof errors.JOSEError && !(error instanceof errors.JWKSInvalid)) return undefined;
      throw error;
    }
  };
}

function claimsOf(payload: JWTPayload, trusted: TrustedIssuer): Claims | undefined {
  if (typeof payload.sub !== 'string' || payload.sub === '') return undefined;
  const groups = [payload[trusted.groupsClaim]].flat().filter((group) => typeof group === 'string');
  const binds = trusted.bindByVerifiedEmail && payload.email_verified === true;
  return {
    issuer: trusted.issuer,
    subject: payload.sub,
    issuedAt: new Date((payload.iat ?? 0) * 1000).toISOString(),
    groups: [...new Set(groups)].sort(),
    // An address that only becomes a colleague's once it is normalised is somebody else's.
    bindingEmail:
      binds && /^[!-~]+$/.test(String(payload.email)) ? Email.safeParse(payload.email).data : undefined,
  };
}
