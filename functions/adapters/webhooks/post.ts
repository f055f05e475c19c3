import { request } from 'node:http';
import { isIP } from 'node:net';
import type { PostWebhook, WebhookAnswer, WebhookRequest } from '../../app/basics/ports/webhooks.ts';
import {
  type AddressPolicy,
  faultOfUrl,
  hostOf,
  mayDeliverTo,
} from '../../domain/notices/webhooks/address.ts';
import type { Connection, Destination, Network } from './network.ts';

const defaultTimeoutMs = 15_000;
const mostAttempts = 5;

/**
 * Resolves the host name once, and connects only to the addresses that passed the check, so DNS cannot change them in
 * between.
 */
export function webhookPoster(
  network: Network,
  policy: AddressPolicy,
  timeoutMs = defaultTimeoutMs,
): PostWebhook {
  return async (message) => {
    if (faultOfUrl(message.url, policy)) return { error: 'address_refused' };
    const url = new URL(message.url);
    const host = hostOf(url);
    const addresses = isIP(host) ? [host] : await network.resolve(host).catch(() => []);
    if (addresses.length === 0) return { error: 'name_not_found' };
    if (!addresses.every((address) => mayDeliverTo(address, policy))) return { error: 'address_refused' };

    const isSecure = url.protocol === 'https:';
    const port = Number(url.port || (isSecure ? 443 : 80));
    const destination = { host, port, isSecure, ...attemptsFor(addresses, timeoutMs) };
    return exchange(() => network.connect(destination), message, timeoutMs);
  };
}

/**
 * Node gives up on an address after 250 ms if another is left, and never goes back to it. The functions
 * have no IPv6, so the IPv4 addresses come first and share the whole time.
 */
function attemptsFor(addresses: string[], timeoutMs: number): Pick<Destination, 'addresses' | 'attemptMs'> {
  const inFamily = (family: number) => addresses.filter((address) => isIP(address) === family);
  const sharers = Math.min(inFamily(4).length || addresses.length, mostAttempts);
  return { addresses: [...inFamily(4), ...inFamily(6)], attemptMs: Math.ceil(timeoutMs / sharers) };
}

/** One request, whose answer's body is never read. A redirect is a status like any other. */
function exchange(
  connect: () => Connection,
  { url, headers, body }: WebhookRequest,
  timeoutMs: number,
): Promise<WebhookAnswer> {
  const { host, pathname, search } = new URL(url);
  const signal = AbortSignal.timeout(timeoutMs);
  let isShakingHands = false;
  const createConnection = () => {
    const socket = connect();
    socket.once('connect', () => (isShakingHands = 'encrypted' in socket));
    return socket.once('secureConnect', () => (isShakingHands = false));
  };
  return new Promise((resolve) => {
    const allHeaders = { ...headers, host, 'content-type': 'application/json', 'user-agent': 'Paraf' };
    request({ method: 'POST', path: pathname + search, headers: allHeaders, createConnection, signal })
      .on('response', (response) => {
        resolve({
          status: response.statusCode,
          retryAfterSeconds: secondsIn(response.headers['retry-after']),
        });
        response.destroy();
      })
      .on('error', () => {
        if (signal.aborted) resolve({ error: 'timed_out' });
        else resolve({ error: isShakingHands ? 'tls_failed' : 'connection_failed' });
      })
      // A 101 Switching Protocols closes the request without a `response` or an `error` event.
      .on('close', () => resolve({ error: 'connection_failed' }))
      .end(body);
  });
}

/** Retry-After is a number of seconds, or a date. */
function secondsIn(retryAfter = ''): number | undefined {
  const seconds = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? Math.ceil(seconds) : undefined;
}
