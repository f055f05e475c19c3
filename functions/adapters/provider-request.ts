import type { z } from 'zod';
import { ProviderError } from '../app/basics/ports/provider-error.ts';

export interface ProviderRequest {
  provider: string;
  /** Such as "the upload", to complete "Peruri did not answer …". */
  name: string;
  url: string;
  headers: Record<string, string>;
  /** A form or JSON text, sent by POST. Without one, the call is a GET. */
  body?: FormData | string;
}

export interface Answer {
  call: string;
  status: number;
  bytes: Buffer;
}

/** Failures from before a connection was ready to carry the request. */
const NEVER_SENT = new Set([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'UND_ERR_CONNECT_TIMEOUT',
  'CERT_HAS_EXPIRED',
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'ERR_TLS_CERT_ALTNAME_INVALID',
]);
/** The largest document, with room for its signatures and stamp. */
const LARGEST_ANSWER_BYTES = 64 * 1024 * 1024;
const LARGEST_JSON_BYTES = 1024 * 1024;

/** One request, never repeated and never redirected. The timeout covers the answer's body too. */
export async function requestOnce(request: ProviderRequest, timeoutMs: number): Promise<Answer> {
  const { name, url, headers, body } = request;
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: {
        // No keep-alive: a connection that died while the Lambda was frozen would look like a lost answer.
        connection: 'close',
        ...headers,
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { call: name, status: response.status, bytes: await readBody(response, request) };
  } catch (error) {
    throw error instanceof ProviderError ? error : describeFailure(error, request, timeoutMs);
  }
}

/** Undefined unless the body is JSON of that shape, whatever the HTTP status. */
export function bodyOf<Shape>({ bytes }: Answer, schema: z.ZodType<Shape>): Shape | undefined {
  if (bytes.length > LARGEST_JSON_BYTES) return undefined;
  try {
    return schema.safeParse(JSON.parse(bytes.toString())).data;
  } catch {
    return undefined;
  }
}

async function readBody(response: Response, { provider, name }: ProviderRequest): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > LARGEST_ANSWER_BYTES)
      throw new ProviderError(`${provider}'s answer to ${name} is too large.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The original error is dropped, because it can quote a header. */
function describeFailure(
  error: unknown,
  { provider, name }: ProviderRequest,
  timeoutMs: number,
): ProviderError {
  const { name: kind, cause } = error as Error & { cause?: { code?: string } };
  if (kind === 'TimeoutError')
    return new ProviderError(`${provider} did not answer ${name} within ${timeoutMs} ms.`);
  if (cause?.code && NEVER_SENT.has(cause.code)) {
    return new ProviderError(`${provider} could not be reached for ${name} (${cause.code}).`, {
      hadNoEffect: true,
    });
  }
  return new ProviderError(`The connection to ${provider} failed during ${name}.`);
}
