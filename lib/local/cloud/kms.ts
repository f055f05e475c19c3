import {
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type JsonWebKey,
  randomBytes,
  sign,
} from 'node:crypto';
import { p256 } from '@noble/curves/nist.js';
import { z } from 'zod';
import { AwsError } from './aws/aws-error.ts';
import type { AwsService, Caller } from './aws/caller.ts';
import { jsonService, parseInput } from './aws/json-protocol.ts';
import type { CloudContext } from './basics/context.ts';
import type { KeySpec } from './template/deployment.ts';

const algorithms = {
  ECC_NIST_EDWARDS25519: 'ED25519_SHA_512',
  ECC_NIST_P256: 'ECDSA_SHA_256',
  HMAC_256: 'HMAC_SHA_256',
} as const;

const keyRequest = z.strictObject({ KeyId: z.string() });
const Message = z
  .base64()
  .transform((text) => Buffer.from(text, 'base64'))
  .refine((bytes) => bytes.length >= 1 && bytes.length <= 4096, 'A message is 1 to 4096 bytes');
const macRequest = keyRequest.extend({ Message, MacAlgorithm: z.literal('HMAC_SHA_256') });
const signRequest = keyRequest.extend({
  Message,
  MessageType: z.enum(['RAW', 'DIGEST']).default('RAW'),
  SigningAlgorithm: z.enum(['ED25519_SHA_512', 'ECDSA_SHA_256']),
});

export async function openKms({ store, deployment, iam }: CloudContext): Promise<AwsService> {
  const materials = await store.collection<JsonWebKey>('keys');

  function useKey(keyId: string, action: string, caller: Caller, algorithm?: string) {
    const key = deployment.keys.find(({ ref, arn }) => ref === keyId || arn === keyId);
    if (!key) throw new AwsError('NotFoundException', `There is no key ${keyId}`);
    iam.require(caller.role, { action: `kms:${action}`, resource: key.arn });
    const fits = algorithm ? algorithms[key.KeySpec] === algorithm : key.KeySpec !== 'HMAC_256';
    if (!fits) {
      throw new AwsError('InvalidKeyUsageException', `A ${key.KeySpec} key cannot do ${algorithm ?? action}`);
    }
    const name = `${key.id}!${key.KeySpec}`;
    const material = materials.get(name) ?? generate(key);
    if (!materials.get(name)) materials.set(name, material);
    return { key, material };
  }

  return jsonService({
    Sign(request, caller) {
      const input = parseInput(signRequest, request);
      const { key, material } = useKey(input.KeyId, 'Sign', caller, input.SigningAlgorithm);
      const signWith = key.KeySpec === 'ECC_NIST_P256' ? signP256 : signEd25519;
      const Signature = Buffer.from(signWith(material, input)).toString('base64');
      return { KeyId: key.arn, Signature, SigningAlgorithm: input.SigningAlgorithm };
    },
    GetPublicKey(request, caller) {
      const { key, material } = useKey(parseInput(keyRequest, request).KeyId, 'GetPublicKey', caller);
      const spki = createPublicKey({ key: material, format: 'jwk' }).export({ type: 'spki', format: 'der' });
      return {
        KeyId: key.arn,
        KeySpec: key.KeySpec,
        KeyUsage: 'SIGN_VERIFY',
        PublicKey: spki.toString('base64'),
        SigningAlgorithms: [algorithms[key.KeySpec]],
      };
    },
    GenerateMac(request, caller) {
      const input = parseInput(macRequest, request);
      const { key, material } = useKey(input.KeyId, 'GenerateMac', caller, input.MacAlgorithm);
      const hmac = createHmac('sha256', Buffer.from(material.k ?? '', 'base64url')).update(input.Message);
      return { KeyId: key.arn, Mac: hmac.digest('base64'), MacAlgorithm: input.MacAlgorithm };
    },
  });
}

function generate({ KeySpec }: KeySpec): JsonWebKey {
  if (KeySpec === 'HMAC_256') return { kty: 'oct', k: randomBytes(32).toString('base64url') };
  const pair =
    KeySpec === 'ECC_NIST_P256'
      ? generateKeyPairSync('ec', { namedCurve: 'P-256' })
      : generateKeyPairSync('ed25519');
  return pair.privateKey.export({ format: 'jwk' });
}

function signEd25519(material: JsonWebKey, input: z.infer<typeof signRequest>): Uint8Array {
  if (input.MessageType !== 'RAW') {
    throw new AwsError('ValidationException', 'ED25519_SHA_512 signs RAW messages only');
  }
  return sign(null, input.Message, createPrivateKey({ key: material, format: 'jwk' }));
}

/** Node's own ECDSA always hashes its input, so it cannot sign a digest. */
function signP256(material: JsonWebKey, input: z.infer<typeof signRequest>): Uint8Array {
  const digest =
    input.MessageType === 'RAW' ? createHash('sha256').update(input.Message).digest() : input.Message;
  if (digest.length !== 32) throw new AwsError('ValidationException', 'A SHA-256 digest is 32 bytes');
  const secret = Buffer.from(material.d ?? '', 'base64url');
  // Like KMS, it gives another signature each time, with S in either half.
  return p256.sign(digest, secret, { prehash: false, format: 'der', lowS: false, extraEntropy: true });
}
