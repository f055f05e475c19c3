import { errors, type JWTPayload, type JWTVerifyResult, jwtVerify } from 'jose';
import type { Claims, VerifyAccessToken } from '../app/basics/ports/identity.ts';
import { inOwnScript } from '../app/directory/address-in-own-script.ts';
import { Email } from '../contract/primitives.ts';
import { issuerKeys, type KeySource } from './issuer-keys.ts';

export interface TrustedIssuer extends KeySource {
  issuer: string;
  /** For Cognito, the ids of its clients, joined by commas. */
  audience: string;
  /** The `typ` header of its access tokens, or `cognito`, whose tokens say what they are in a claim. */
  tokenType: string;
  subjectClaim: string;
  groupsClaim: string;
  externalIdClaim?: string;
  bindByVerifiedEmail: boolean;
}

const algorithms = ['RS256', 'RS384', 'RS512', 'PS256', 'ES256', 'ES384', 'EdDSA'];

/** The issuer's clock may be a little ahead, and a new token must work at once. */
const clockToleranceSeconds = 30;

export function oidcVerifier(trusted: TrustedIssuer): VerifyAccessToken {
  const keys = issuerKeys(trusted);
  return async (token) => {
    try {
      const verified = await jwtVerify(token, keys, {
        issuer: trusted.issuer,
        algorithms,
        // Without `iat`, nothing would say which token's groups are the newer.
        requiredClaims: ['exp', 'iat'],
        clockTolerance: clockToleranceSeconds,
      });
      return isOurAccessToken(verified, trusted) ? claimsOf(verified.payload, trusted) : undefined;
    } catch (error) {
      // An invalid key set is the issuer's fault, and says nothing of the token.
      if (error instanceof errors.JOSEError && !(error instanceof errors.JWKSInvalid)) return undefined;
      throw error;
    }
  };
}

function isOurAccessToken(
  { payload, protectedHeader: { typ = 'JWT' } }: JWTVerifyResult,
  { audience, tokenType }: TrustedIssuer,
): boolean {
  if (tokenType === 'cognito') {
    return payload.token_use === 'access' && audience.split(',').some((id) => id === payload.client_id);
  }
  // `typ` is a media type, whose prefix may be left out.
  const isOfType = String(typ).toLowerCase().replace('application/', '') === tokenType.toLowerCase();
  return isOfType && [payload.aud].flat().includes(audience);
}

function claimsOf(payload: JWTPayload, trusted: TrustedIssuer): Claims | undefined {
  const subject = textIn(payload, trusted.subjectClaim);
  if (!subject) return undefined;
  const binds = trusted.bindByVerifiedEmail && payload.email_verified === true;
  return {
    issuer: trusted.issuer,
    subject,
    issuedAt: new Date(Number(payload.iat) * 1000).toISOString(),
    groups: groupsIn(payload, trusted.groupsClaim),
    externalId: trusted.externalIdClaim && textIn(payload, trusted.externalIdClaim),
    bindingEmail: binds ? exactAddress(textIn(payload, 'email')) : undefined,
  };
}

/** A look-alike could turn into a colleague's address when it is normalised, and bind to their entry. */
function exactAddress(claimed = ''): string | undefined {
  const email = Email.safeParse(claimed).data;
  const lowered = claimed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return email && [email, inOwnScript(email)].includes(lowered) ? email : undefined;
}

function textIn(payload: JWTPayload, claim: string): string | undefined {
  const value = payload[claim];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** Past 200 groups, Entra leaves the list out and marks the token. Without a mark, no list means no groups. */
function groupsIn(payload: JWTPayload, claim: string): string[] | undefined {
  const isMarked =
    Object.hasOwn(payload._claim_names ?? {}, claim) || (claim === 'groups' && payload.hasgroups);
  if (payload[claim] === undefined && isMarked) return undefined;
  return [...new Set([payload[claim]].flat().filter((group) => typeof group === 'string'))].sort();
}
