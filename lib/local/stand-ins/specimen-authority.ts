import { createPublicKey, generateKeyPairSync, sign } from 'node:crypto';
import {
  type AuthorityKey,
  type CertificateAuthority,
  createAuthorityCertificate,
} from '../../../functions/pdf/certificates.ts';
import type { Store } from './store.ts';

const FILE = 'authority.json';
/** Fixed, so that the certificate is valid wherever the local clock is moved. */
const FOUNDED = new Date('2020-01-01T00:00:00Z');

/** Invented: an authority that nothing trusts, made on first use and kept with the books. */
export async function openSpecimenAuthority(
  store: Store,
  organisation: string,
): Promise<CertificateAuthority> {
  const saved = store.read(FILE)?.toString();
  if (saved) {
    const { privateKey, certificate }: { privateKey: string; certificate: string } = JSON.parse(saved);
    return { key: keyFrom(privateKey), certificate };
  }

  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const privateKey = pair.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  const key = keyFrom(privateKey);
  const certificate = await createAuthorityCertificate(key, {
    organisation,
    now: FOUNDED,
  });
  store.write(FILE, JSON.stringify({ privateKey, certificate }));
  return { key, certificate };
}

function keyFrom(privateKey: string): AuthorityKey {
  return {
    publicKey: createPublicKey(privateKey).export({ type: 'spki', format: 'der' }),
    sign: async (message) => sign('sha256', message, privateKey),
  };
}
