import * as z from 'zod';
import type { RemoteCredential } from '../../app/basics/ports/signing-service.ts';
import { type Factor, FactorId, mostFactors } from '../../contract/credentials.ts';

const Bytes = z
  .string()
  .overwrite((text) => text.replace(/\s/g, ''))
  .pipe(z.base64().min(1))
  .transform((text) => Buffer.from(text, 'base64'));

/** Only the code is read. A description is free text, and may repeat a PIN. */
export const Failure = z.object({ error: z.string().regex(/^[a-z_]{1,40}$/) });
export const Token = z.object({ access_token: z.string().regex(/^[!-~]+$/) });
export const CredentialList = z.object({ credentialIDs: z.array(z.string().min(1)) });
export const Authorization = z.union([
  z.object({ SAD: z.string().min(1) }),
  z.object({ handle: z.string().min(1) }),
]);
/** Empty where the service has sent the code itself. */
export const Challenge = z.object({ challenge: z.string().optional() }).optional();
export const Signatures = z.object({ signatures: z.tuple([Bytes]) });

const Auth = z.object({
  mode: z.string(),
  expression: z.string().optional(),
  objects: z
    .array(
      z.object({
        type: z.string(),
        id: FactorId,
        format: z.string().optional(),
        label: z.string().optional(),
      }),
    )
    .max(mostFactors)
    .default([]),
});

export const CredentialInfo = z.object({
  key: z.object({ status: z.string(), algo: z.array(z.string()) }),
  cert: z.object({ status: z.string().optional(), certificates: z.array(Bytes) }),
  auth: Auth,
});

export function credentialOf(
  id: string,
  { key, cert, auth }: z.infer<typeof CredentialInfo>,
): RemoteCredential {
  return {
    id,
    isEnabled: key.status === 'enabled',
    algorithms: key.algo,
    // The API lets a service leave this out.
    isCertificateValid: (cert.status ?? 'valid') === 'valid',
    chain: cert.certificates,
    factors: factorsOf(auth),
  };
}

/** Where the expression offers a choice, the signer gives what they have, and the service judges it. */
function factorsOf({ mode, expression = '', objects }: z.infer<typeof Auth>): Factor[] | undefined {
  if (mode === 'implicit') return [];
  const hasChoice = /\bX?OR\b/.test(expression);
  // The service lists every factor that the credential has. Its `expression` may name only some of them.
  const asked = objects.filter(({ id }) => !expression || isNamedIn(expression, id));
  const typed = asked.filter(({ type }) => type === 'Password' || type === 'ChallengeResponse');
  const isEnough = hasChoice ? typed.length > 0 : typed.length === asked.length;
  if (mode !== 'explicit' || !isEnough) return undefined;
  return typed.map(({ id, type, format, label }) => ({
    id,
    label: (label || id).slice(0, 100),
    isNumeric: format === 'N',
    isRequired: !hasChoice,
    isSent: type === 'ChallengeResponse',
  }));
}

function isNamedIn(expression: string, id: string): boolean {
  return ` ${expression.replace(/[()]/g, ' ')} `.includes(` ${id} `);
}
