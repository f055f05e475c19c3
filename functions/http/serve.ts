import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { UseCase } from '../app/basics/call.ts';
import type { Log } from '../app/basics/ports/background.ts';
import { interpreted } from '../contract/primitives.ts';
import { type Problem, refusals } from '../contract/refusals.ts';
import { largestFileBytes, type Route, TextFile } from '../contract/routes/route.ts';
import { Refusal } from '../domain/basics/refusal.ts';
import { bodyOf, queryOf, type Request } from './input.ts';
import { type Address, findRoute, type Match } from './router.ts';

export type Response = APIGatewayProxyStructuredResultV2;
export type UseCases<Group extends Record<string, Route>, C> = {
  [Name in keyof Group]: UseCase<Group[Name], C>;
};

export interface Routes<Name extends string, Loaded> {
  addresses: Record<Name, Address>;
  /** Gives the route, and whatever else answering it takes. */
  load(name: Name): Promise<Loaded>;
}

/** Lambda's own limit. */
const largestAnswerBytes = 6 * 1024 * 1024;
const usualHeaders = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** Finds the route, and turns whatever `answer` gives or throws into a response. */
export async function serve<Name extends string, Loaded extends { route: Route }>(
  routes: Routes<Name, Loaded>,
  request: Request,
  log: Log,
  answer: (match: Match<Name> & Loaded) => Promise<unknown>,
): Promise<Response> {
  const { requestId, http } = request.requestContext;
  const logged: Record<string, unknown> = { requestId };
  let response: Response;
  try {
    const { name, params } = findRoute(routes.addresses, http.method, request.rawPath);
    Object.assign(logged, { operation: name, ...params });
    const loaded = await routes.load(name);
    response = success(loaded.route, await answer({ name, params, ...loaded }));
  } catch (error) {
    if (!(error instanceof Refusal)) log.error('A request failed', { ...logged, error });
    const refusal =
      error instanceof Refusal ? error : new Refusal('internal_error', 'Give the requestId to an operator.');
    logged.code = refusal.code;
    response = problem(refusal, requestId);
  }
  log.info('Answered', { ...logged, status: response.statusCode });
  return http.method === 'HEAD' ? { ...response, body: '' } : response;
}

/** The answer goes through its schema before the commit, so nothing leaves that the contract does not name. */
export async function perform<C>(
  useCase: (call: C, input: never) => Promise<unknown>,
  call: C,
  { route, params }: Match<string>,
  request: Request,
): Promise<object> {
  const input = { params, query: queryOf(route, request), body: bodyOf(route, request) };
  return route.answer.parse(await useCase(call, input as never), interpreted) as object;
}

function success({ method, status, mediaType }: Route, answer: unknown): Response {
  if (mediaType) return download(mediaType, TextFile.parse(answer));
  const response = json(status ?? 200, answer);
  // Only a page of a list can grow so large, and the gateway would answer it with a bare 500.
  if (method === 'GET' && isTooLarge(response))
    throw new Refusal('limit_exceeded', 'This page would be over 6 MB. Ask for a smaller limit.');
  return response;
}

function isTooLarge(response: Response): boolean {
  // Lambda counts the response as JSON, where a character of the body takes three bytes at most.
  const isSurelySmall = (response.body ?? '').length < largestAnswerBytes / 4;
  return !isSurelySmall && Buffer.byteLength(JSON.stringify(response)) > largestAnswerBytes;
}

function download(mediaType: string, { name, text }: TextFile): Response {
  const bytes = Buffer.from(text);
  if (bytes.length > largestFileBytes) {
    throw new Refusal('limit_exceeded', `A download holds at most ${largestFileBytes} bytes. Ask for less.`);
  }
  return {
    statusCode: 200,
    headers: {
      ...usualHeaders,
      'content-type': mediaType.startsWith('text/') ? `${mediaType}; charset=utf-8` : mediaType,
      'content-disposition': `attachment; filename="${name}"`,
    },
    body: bytes.toString('base64'),
    isBase64Encoded: true,
  };
}

function problem({ code, message, extras }: Refusal, requestId: string): Response {
  const [status, title] = refusals[code];
  const body: Problem = {
    type: `urn:paraf:${code}`,
    title,
    status,
    code,
    detail: message,
    ...extras,
    requestId,
  };
  const headers: Record<string, string> = { 'content-type': 'application/problem+json' };
  const { allow, retryAfterSeconds } = extras.details ?? {};
  if (status === 401) headers['www-authenticate'] = 'Bearer';
  if (allow) headers.allow = String(allow);
  if (retryAfterSeconds) headers['retry-after'] = String(retryAfterSeconds);
  return json(status, body, headers);
}

function json(statusCode: number, body: unknown, headers: Record<string, string> = {}): Response {
  return {
    statusCode,
    headers: { ...usualHeaders, 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}
