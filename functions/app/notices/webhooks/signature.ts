import { createHmac } from 'node:crypto';
import type { Instant } from '../../../contract/primitives.ts';
import { type Endpoint, liveSecretIds } from '../../../domain/notices/webhooks/endpoint.ts';
import type { Mac } from '../../basics/ports/identity.ts';

function keyOf(mac: Mac, secretId: string): Promise<Uint8Array> {
  return mac(`webhook ${secretId}`);
}

export async function secretOf(mac: Mac, { secretId }: Endpoint): Promise<string> {
  return `whsec_${Buffer.from(await keyOf(mac, secretId)).toString('base64')}`;
}

/** The headers of Standard Webhooks, with one signature for each secret that is still in use. */
export async function signatureHeaders(
  mac: Mac,
  endpoint: Endpoint,
  { id, body, at }: { id: string; body: string; at: Instant },
): Promise<Record<string, string>> {
  const timestamp = String(Math.floor(Date.parse(at) / 1000));
  const signingKeys = await Promise.all(liveSecretIds(endpoint, at).map((secretId) => keyOf(mac, secretId)));
  const signatures = signingKeys.map(
    (key) => `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`,
  );
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
