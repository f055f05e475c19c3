import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { algorithmSchema } from './format.ts';
import { describeKey, type EvidenceKey, publicKeysIn } from './keys.ts';

export type Trust = { evidenceKeys: EvidenceKey[] };

const listedKeySchema = z.object({ keyId: z.string(), algorithm: algorithmSchema, publicKey: z.string() });
const trustFileSchema = z.object({ evidenceKeys: z.array(listedKeySchema) });

/** Reads the JSON of `GET /v1/trust`, or one or more PEM public keys. It throws with a one-line reason. */
export async function parseTrust(text: string): Promise<Trust> {
  const content = text.trim();
  // The JSON has PEM keys inside it. Damaged JSON must be refused as JSON, and not read as PEM.
  const isJson = content.startsWith('{') || content.includes('"evidenceKeys"');
  const keys = isJson ? listedKeysOf(content).map(confirmKey) : publicKeysIn(content).map(describeKey);
  if (keys.length === 0) {
    throw new Error('No key was found. Expected UTF-8 JSON with "evidenceKeys", or a PEM "PUBLIC KEY".');
  }
  return { evidenceKeys: await Promise.all(keys) };
}

function listedKeysOf(json: string): EvidenceKey[] {
  const file = trustFileSchema.safeParse(parseJson(json));
  if (file.success) return file.data.evidenceKeys;
  const [problem] = file.error.issues.map(({ path, message }) => `${toDotPath(path)}: ${message}`);
  throw new Error(`It is not the answer of GET /v1/trust (${problem}).`);
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error('It is not valid JSON. Save the answer of GET /v1/trust again, as UTF-8.', { cause });
  }
}

/** Checks that the listed id is the key's own hash, since people compare key ids by eye. */
async function confirmKey(listed: EvidenceKey): Promise<EvidenceKey> {
  const [spkiDer] = publicKeysIn(listed.publicKey);
  const key = spkiDer && (await describeKey(spkiDer));
  if (key?.keyId !== listed.keyId || key.algorithm !== listed.algorithm) {
    throw new Error(`The public key listed as ${listed.keyId} does not have that id and algorithm.`);
  }
  return key;
}
