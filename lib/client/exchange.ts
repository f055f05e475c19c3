import { ParafNoAnswer, ParafRefusal } from './errors.ts';

/** A row of the generated table. */
export interface Endpoint {
  method: string;
  path: string;
  retry: 'always' | 'withKey' | 'never';
  /** Set where the answer is a file. */
  mediaType?: string;
}

export interface Call extends Record<string, unknown> {
  query?: Record<string, unknown>;
  body?: unknown;
  idempotencyKey?: string;
}

export interface Connection {
  baseUrl: string;
  /** An access token, an API key, or an outside signer's link or session token. */
  token?: string | (() => string | Promise<string>);
  /** For each attempt. @default 60000, twice the gateway's own limit */
  timeoutMs?: number;
}

/** One attempt. */
export async function exchange(connection: Connection, endpoint: Endpoint, call: Call): Promise<unknown> {
  const request = await requestOf(connection, endpoint, call);
  const label = `${endpoint.method} ${endpoint.path}`;
  const { response, bytes } = await receive(request, connection.timeoutMs ?? 60_000).catch((cause) => {
    throw new ParafNoAnswer(`${label} got no answer from ${connection.baseUrl}.`, { cause });
  });
  const { status, headers } = response;
  const json = () => {
    try {
      return JSON.parse(new TextDecoder().decode(bytes));
    } catch (cause) {
      throw new ParafNoAnswer(`${label} answered ${status}, but not as Paraf does.`, { status, cause });
    }
  };
  if (response.ok) return endpoint.mediaType ? fileOf(bytes, endpoint.mediaType, response) : json();

  const retryAfterMs = delayOf(headers.get('retry-after'));
  if (headers.get('content-type')?.startsWith('application/problem+json')) {
    throw new ParafRefusal(json(), retryAfterMs);
  }
  // The gateway's own errors, such as throttling, have no problem+json body, so they are not Paraf's answer.
  throw new ParafNoAnswer(`${label} answered ${status}.`, { status, retryAfterMs });
}

async function requestOf({ baseUrl, token }: Connection, endpoint: Endpoint, call: Call): Promise<Request> {
  const path = endpoint.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(call[name])),
  );
  const url = new URL(`${baseUrl.replace(/\/$/, '')}${path}`);
  for (const [name, value] of Object.entries(call.query ?? {})) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${typeof token === 'string' ? token : await token()}`);
  if (call.idempotencyKey) headers.set('idempotency-key', call.idempotencyKey);
  if (call.body) headers.set('content-type', 'application/json');
  const body = call.body ? JSON.stringify(call.body) : undefined;
  return new Request(url, { method: endpoint.method, headers, body });
}

/** Reads the body too, since a connection can be lost halfway through it. */
async function receive(request: Request, timeoutMs: number) {
  const response = await fetch(request, { signal: AbortSignal.timeout(timeoutMs) });
  return { response, bytes: await response.arrayBuffer() };
}

/** Keeps the bytes undecoded, since decoding would drop the byte order mark that Excel needs in a CSV file. */
function fileOf(bytes: ArrayBuffer, type: string, { headers }: Response): File {
  const name = /filename="([\w.-]+)"/.exec(headers.get('content-disposition') ?? '')?.[1];
  return new File([bytes], name ?? 'download', { type });
}

/** Retry-After holds seconds or a date. */
function delayOf(header: string | null): number | undefined {
  if (header === null) return undefined;
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}
