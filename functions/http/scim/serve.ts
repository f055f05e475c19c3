import SCIMMY from 'scimmy';
import type { Log } from '../../app/basics/ports/background.ts';
import { requireScimToken } from '../../app/directory/provisioning/token.ts';
import type { ScimServices } from '../../app/directory/provisioning/users.ts';
import { limits } from '../../contract/limits.ts';
import { type RefusalCode, refusals } from '../../contract/refusals.ts';
import { readJson } from '../../domain/basics/json-input.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import { bearerOf, type Request } from '../input.ts';
import type { Response } from '../serve.ts';
import { discovery } from './discovery.ts';
import { groups } from './groups.ts';
import { parseQuery } from './listing.ts';
import { badRequest, isObject } from './schemas.ts';
import { users } from './users.ts';

const endpoints = Object.entries({ Users: users, Groups: groups, ...discovery });

/** Lambda answers with 6 MB at most, and counts each quote's escape too. */
const largestAnswerBytes = 4 * 1024 * 1024;

export async function serveScim(
  services: ScimServices & { apiUrl: string },
  log: Log,
  request: Request,
): Promise<Response> {
  const { requestId, http } = request.requestContext;
  const [, path = '', id = ''] = /^\/scim\/v2\/+(\w+)(?:\/([^/]+))?\/?$/.exec(request.rawPath) ?? [];
  const [name, endpoint] = endpoints.find(([one]) => one.toLowerCase() === path.toLowerCase()) ?? [];
  const logged = { requestId, operation: `${http.method} ${name}` };
  let response: Response;
  try {
    await requireScimToken(services.store, bearerOf(request));
    if (!endpoint) throw notFound('endpoint. /scim/v2/ResourceTypes lists them');
    const methods = id ? endpoint.one : endpoint.all;
    const handle = methods[http.method];
    const allow = Object.keys(methods).join(', ');
    if (!handle) throw new Refusal('method_not_allowed', `This path takes ${allow}.`, { details: { allow } });
    const answer = await handle({
      services,
      location: `${services.apiUrl}/scim/v2/${name}`,
      id: id.replace(/%3a/gi, ':'),
      query: parseQuery(request.rawQueryString),
      body: () => bodyOf(request),
    });
    response = success(http.method, answer);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof SCIMMY.Types.Error))
      log.error('A request failed', { ...logged, error });
    response = failure(error, requestId);
  }
  log.info('Answered', { ...logged, status: response.statusCode });
  return response;
}

function bodyOf({ body = '', isBase64Encoded }: Request): unknown {
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  if (bytes.length > limits.scimBodyBytes)
    throw new Refusal('too_large', `A request body holds at most ${limits.scimBodyBytes} bytes.`);
  return readJson(bytes);
}

function success(method: string, answer: object | undefined): Response {
  if (!answer) return { statusCode: 204, headers: { 'cache-control': 'no-store' } };
  const meta = 'meta' in answer && isObject(answer.meta) ? answer.meta : {};
  const location =
    method === 'POST' && typeof meta.location === 'string' ? { location: meta.location } : undefined;
  const response = json(method === 'POST' ? 201 : 200, answer, location);
  if (Buffer.byteLength(response.body ?? '') > largestAnswerBytes)
    throw badRequest('tooMany', 'The answer is too large. Lower count, or send excludedAttributes=members.');
  return response;
}

const inScimTerms: Partial<Record<RefusalCode, [status: number, scimType: string]>> = {
  invalid_request: [400, 'invalidValue'],
  limit_exceeded: [400, 'invalidValue'],
  already_exists: [409, 'uniqueness'],
};

function failure(error: unknown, requestId: string): Response {
  const answer = (status: number, detail: string, scimType?: string, headers?: Record<string, string>) =>
    json(
      status,
      { schemas: [SCIMMY.Messages.ErrorResponse.id], status: String(status), scimType, detail },
      headers,
    );
  if (error instanceof SCIMMY.Types.Error)
    return answer(error.status, error.message, error.scimType ?? undefined);
  if (!(error instanceof Refusal)) return answer(500, `Give the request id ${requestId} to an operator.`);
  const [status, scimType] = inScimTerms[error.code] ?? [refusals[error.code][0]];
  return answer(status, error.message, scimType, {
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(status === 405 && { allow: String(error.extras.details?.allow) }),
    ...(status === 503 && { 'retry-after': '1' }),
  });
}

function json(statusCode: number, body: object, headers: Record<string, string> = {}): Response {
  return {
    statusCode,
    headers: {
      'content-type': 'application/scim+json',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
    body: JSON.stringify(body),
  };
}
