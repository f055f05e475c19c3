import * as z from 'zod';
import type { ItemAuditAction } from '../audit.ts';
import type { RefusalCode } from '../refusals.ts';

type MediaType = 'text/csv' | 'application/x-x509-ca-cert';

/** What a use case gives for a download. The name is plain, so that it needs no escaping in a header. */
export const TextFile = z.object({ name: z.string().regex(/^[\w.-]+$/), text: z.string() });
export type TextFile = z.infer<typeof TextFile>;

/** Lambda answers with 6 MB at most, and a file goes in base64. */
export const largestFileBytes = 4 * 1024 * 1024;

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  /**
   * The bearer token that it takes. `account` is an access token that may not be bound to a person yet.
   * `person` tells readers that the use case refuses an API key.
   * @default 'caller': a person's access token, or an API key
   */
  credential?: 'none' | 'caller' | 'person' | 'account' | 'link' | 'session';
  query?: z.ZodObject;
  body?: z.ZodType;
  /** @default 200 */
  status?: 201 | 202;
  answer: z.ZodType;
  /** Set by `answersFile`, where the answer is a download instead of JSON. */
  mediaType?: MediaType;
  /** The codes that it may answer with, besides those that any route may give. */
  refusals?: readonly RefusalCode[];
  /** Set where the whole answer is a secret, and a repeat does no harm. */
  ignoresIdempotencyKey?: true;
  /** Each part commits by itself, so an `Idempotency-Key` is remembered with each and not for the whole. */
  isBatch?: true;
  /** A person's own act: a client shows what happened, and never sends it again by itself. */
  isDecision?: true;
  /** The action under which a refusal goes into the project's audit log. */
  deniedAs?: ItemAuditAction;
  /** Set where the body holds a file's text, which JSON's escapes make longer. */
  bodyBytes?: number;
  /** A member of the answer that must not be stored for replay. */
  secret?: string;
  /** A member of the body that is left out of an `Idempotency-Key`'s hash, from which a PIN could be worked out. */
  secretInput?: string;
}

export function routeGroup<const Group extends Record<string, Route>>(group: Group): Group {
  return group;
}

/**
 * Spread it into a route that answers with a file. It must be a GET, since only JSON answers are stored for replay.
 * Refusals are still JSON.
 */
export function answersFile(mediaType: MediaType) {
  return { method: 'GET', answer: TextFile, mediaType } as const;
}

/** Whether the token must belong to someone in the directory, or to a key. */
export function takesCaller({ credential = 'caller' }: Route): boolean {
  return credential === 'caller' || credential === 'person';
}

export function takesIdempotencyKey(route: Route): boolean {
  return route.method !== 'GET' && takesCaller(route) && !route.ignoresIdempotencyKey;
}

type ParameterNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterNames<Rest>
  : never;

export interface InputOf<R extends Route> {
  params: Record<ParameterNames<R['path']>, string>;
  query: R extends { query: z.ZodType } ? z.output<R['query']> : undefined;
  body: R extends { body: z.ZodType } ? z.output<R['body']> : undefined;
}

export type AnswerOf<R extends Route> = z.input<R['answer']>;
