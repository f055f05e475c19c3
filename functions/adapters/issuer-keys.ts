import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { json } from 'node:stream/consumers';
import { createLocalJWKSet, errors, type JSONWebKeySet, type JWTVerifyGetKey } from 'jose';
import * as z from 'zod';
import { remember } from './remember.ts';

export interface KeySource {
  discoveryUrl: string;
  /** Saves reading the discovery document. */
  keysUrl?: string;
}

const keptForMs = 10 * 60_000;
/** However many tokens name an unknown key, the issuer is asked no more often than this. */
const coolDownMs = 30_000;
const timeoutMs = 5000;

/** In place of jose's remote key set, which loads Node's `fetch`: that would add a tenth to a cold start. */
export function issuerKeys({ discoveryUrl, keysUrl }: KeySource): JWTVerifyGetKey {
  const findUrl = remember(async () => keysUrl ?? discoverKeysUrl(discoveryUrl));
  let kept: { keyFor: JWTVerifyGetKey; since: number } | undefined;

  async function keysNoOlderThan(ms: number): Promise<JWTVerifyGetKey> {
    if (!kept || Date.now() - kept.since >= ms) {
      const keySet = (await getJson(await findUrl())) as JSONWebKeySet;
      kept = { keyFor: createLocalJWKSet(keySet), since: Date.now() };
    }
    return kept.keyFor;
  }

  return async (header, token) => {
    try {
      return await (await keysNoOlderThan(keptForMs))(header, token);
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
      // The issuer may have brought in a new key.
      return (await keysNoOlderThan(coolDownMs))(header, token);
    }
  };
}

async function discoverKeysUrl(discoveryUrl: string): Promise<string> {
  return z.object({ jwks_uri: z.url() }).parse(await getJson(discoveryUrl)).jwks_uri;
}

async function getJson(url: string): Promise<unknown> {
  const { get } = new URL(url).protocol === 'http:' ? http : https;
  const request = get(url, {
    headers: { accept: 'application/json, application/jwk-set+json', 'user-agent': 'Paraf' },
    // No keep-alive: a kept connection may have died while the Lambda was frozen.
    agent: false,
    signal: AbortSignal.timeout(timeoutMs),
  });
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  if (response.statusCode === 200) return json(response);
  response.destroy();
  throw new Error(`The issuer answered ${response.statusCode} at ${url}.`);
}
