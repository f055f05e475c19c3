import { X509Certificate } from 'node:crypto';
import { z } from 'zod';

const TrustFile = z.object({ signingAuthorities: z.array(z.object({ certificate: z.string() })).min(1) });
const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g;
const DER_SEQUENCE = 0x30;

/** Reads the JSON of `GET /v1/trust`, PEM certificates, or one in DER. It throws with a one-line reason. */
export function parseAuthorities(file: Buffer): X509Certificate[] {
  const text = file.toString().trim();
  // The JSON contains PEM text, so recognise it even with a stray line above it, and refuse it as bad JSON instead of
  // reading the PEM.
  if (text.startsWith('{') || text.includes('"signingAuthorities"')) return listedIn(text).map(toCertificate);
  const certificates = text.match(PEM_CERTIFICATE) ?? (file[0] === DER_SEQUENCE ? [file] : undefined);
  if (certificates) return certificates.map(toCertificate);
  throw new Error(
    'No certificate was found. Expected UTF-8 JSON with "signingAuthorities", or a certificate.',
  );
}

function listedIn(json: string): string[] {
  try {
    return TrustFile.parse(JSON.parse(json)).signingAuthorities.map(({ certificate }) => certificate);
  } catch (cause) {
    throw new Error('It is not JSON with "signingAuthorities". Save the answer of GET /v1/trust again.', {
      cause,
    });
  }
}

function toCertificate(encoded: string | Buffer): X509Certificate {
  try {
    return new X509Certificate(encoded);
  } catch (cause) {
    throw new Error('A certificate in it is damaged.', { cause });
  }
}
