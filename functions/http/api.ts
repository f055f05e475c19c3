import { type ApiServices, type Call, newOnce } from '../app/basics/call.ts';
import type { Log } from '../app/basics/ports/background.ts';
import { answerOnce } from '../app/basics/replay.ts';
import { transact } from '../app/basics/storage/transaction.ts';
import { auditDenial } from '../app/directory/audit-log.ts';
import { identify, readCredential } from '../app/directory/identify.ts';
import type { Credential } from '../app/directory/identify-key.ts';

import { type Route, takesCaller, takesIdempotencyKey } from '../contract/routes/route.ts';
import { invalidField, Refusal } from '../domain/basics/refusal.ts';
import type { Principal } from '../domain/directory/principal.ts';
import type { Binding } from './binding.ts';
import { operations } from './generated/operations.ts';
import { bearerOf, bodyOf, type Request } from './input.ts';
import { asksForReference, serveReference } from './reference-route.ts';
import type { Match } from './router.ts';
import { perform, type Response, serve } from './serve.ts';
import { requireNotSpoken } from './voice.ts';

const apiRoutes = { addresses: operations, load: (name: keyof typeof operations) => operations[name].load() };

export function serveApi(services: ApiServices, log: Log, request: Request): Promise<Response> {
  if (asksForReference(request)) return serveReference(request);
  return serve(apiRoutes, request, log, async (match) => {
    const credential =
      match.route.credential === 'none'
        ? undefined
        : await readCredential(bearerOf(request), services.verifyAccessToken);
    const { deniedAs } = match.route;
    try {
      return await asCaller(services, credential, async (call) => {
        try {
          if (match.route.isDecision) requireNotSpoken(request);
          return await answer(call, match, request);
        } finally {
          // Always identify the caller, even if the use case did not, so that an unknown caller gets a 401 and no other
          // answer.
          if (takesCaller(match.route)) await call.principal();
        }
      });
    } catch (error) {
      if (deniedAs && error instanceof Refusal) {
        await asCaller(services, credential, (call) => auditDenial(call, match.params, deniedAs, error));
      }
      throw error;
    }
  });
}

function asCaller<Result>(
  services: ApiServices,
  credential: Credential | undefined,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const once = newOnce();
  return transact(services.store, (tx) => {
    let identified: Promise<Principal> | undefined;
    const principal = () => {
      identified ??= credential
        ? identify(tx, credential)
        : Promise.reject(new Error('This route has no caller.'));
      return identified;
    };
    return work({
      tx,
      once,
      services,
      credential,
      principal,
      apart: (other) => asCaller(services, credential, other),
    });
  });
}

async function answer(call: Call, match: Match<string> & Binding, request: Request): Promise<unknown> {
  const scope = idempotencyScopeOf(call.credential, match, request);
  if (match.route.isBatch) return perform(match.useCase, { ...call, replayScope: scope }, match, request);
  const decide = () => perform(match.useCase, call, match, request);
  if (!scope) return decide();
  const content = `${request.rawPath} ${storableBodyOf(match.route, request)}`;
  return answerOnce(call.tx, { scope, content, secret: match.route.secret }, decide);
}

function storableBodyOf(route: Route, request: Request): string {
  if (!route.secretInput) return request.body ?? '';
  return JSON.stringify({ ...(bodyOf(route, request) as object), [route.secretInput]: undefined });
}

function idempotencyScopeOf(credential: Credential | undefined, match: Match<string>, request: Request) {
  const key = request.headers['idempotency-key'];
  if (key === undefined || !credential || !takesIdempotencyKey(match.route)) return undefined;
  if (key.length < 1 || key.length > 255)
    throw invalidField('Idempotency-Key', 'malformed', 'Expected 1 to 255 characters');
  return [credential.id, match.name, key];
}
