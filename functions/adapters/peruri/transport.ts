import { ProviderError } from '../../app/basics/ports/provider-error.ts';
import { type Answer, type ProviderRequest, requestOnce } from '../provider-request.ts';

export interface Call extends Pick<ProviderRequest, 'name' | 'url'> {
  body?: FormData | object;
  token?: string;
}

export function send({ name, url, body, token }: Call, timeoutMs: number): Promise<Answer> {
  const headers = { ...(token && { authorization: `Bearer ${token}` }) };
  const encoded = body instanceof FormData ? body : body && JSON.stringify(body);
  return requestOnce({ provider: 'Peruri', name, url, headers, body: encoded }, timeoutMs);
}

/** The error for an answer that cannot be used. Its message holds no text from the provider. */
export function unusable({ call, status }: Answer, code?: string): ProviderError {
  const detail = code ? `HTTP ${status}, code ${code}` : `HTTP ${status}`;
  return new ProviderError(`Peruri gave no usable answer to ${call} (${detail}).`);
}
