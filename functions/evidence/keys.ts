import * as z from 'zod';
import { sha256Hex } from './digest.ts';
import { ecdsaFromDer } from './ecdsa.ts';

export interface EvidenceKey {
  /** The SHA-256 of the public key's DER, so that it means the same outside AWS. */
  keyId: string;
  algorithm: 'Ed25519' | 'ES256';
  /** SPKI PEM. */
  publicKey: string;
}

const webCryptoAlgorithms = {
  Ed25519: { name: 'Ed25519' },
  ES256: { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' },
} as const;

export async function describeKey(spkiDer: Uint8Array): Promise<EvidenceKey> {
  const algorithm = await Promise.any(
    (['Ed25519', 'ES256'] as const).map((candidate) => importKey(spkiDer, candidate).then(() => candidate)),
  ).catch((cause: unknown) => {
    throw new Error('An evidence key must be an Ed25519 or P-256 public key.', { cause });
  });
  return { keyId: await sha256Hex(spkiDer), algorithm, publicKey: pemOf(spkiDer) };
}

/**
 * The DER of every public key in a PEM text. A damaged key throws, because skipping it would make good evidence fail as
 * untrusted.
 */
export function publicKeysIn(pem: string): Uint8Array[] {
  const [, ...blocks] = pem.split('-----BEGIN PUBLIC KEY-----');
  return blocks.map((block, offset) => {
    const base64 = /^([^-]+)-----END PUBLIC KEY-----/.exec(block)?.[1]?.replace(/\s/g, '');
    if (!base64 || !z.base64().safeParse(base64).success) {
      throw new Error(`PEM public key ${offset + 1} is damaged or cut short. Copy it again.`);
    }
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  });
}

export async function isSignedBy(
  key: EvidenceKey,
  signed: { message: Uint8Array; signature: Uint8Array },
): Promise<boolean> {
  const [spkiDer] = publicKeysIn(key.publicKey);
  if (!spkiDer) throw new Error(`The trusted key ${key.keyId} has no PEM public key.`);
  const signature = key.algorithm === 'ES256' ? ecdsaFromDer(signed.signature) : signed.signature;
  if (!signature) return false;
  return crypto.subtle.verify(
    webCryptoAlgorithms[key.algorithm],
    await importKey(spkiDer, key.algorithm),
    new Uint8Array(signature),
    new Uint8Array(signed.message),
  );
}

function importKey(spkiDer: Uint8Array, algorithm: EvidenceKey['algorithm']): Promise<CryptoKey> {
  return crypto.subtle.importKey('spki', new Uint8Array(spkiDer), webCryptoAlgorithms[algorithm], false, [
    'verify',
  ]);
}

function pemOf(spkiDer: Uint8Array): string {
  const lines = btoa(String.fromCharCode(...spkiDer)).match(/.{1,64}/g) ?? [];
  return ['-----BEGIN PUBLIC KEY-----', ...lines, '-----END PUBLIC KEY-----', ''].join('\n');
}
