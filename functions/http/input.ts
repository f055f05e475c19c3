import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import * as z from 'zod';
import { limits } from '../contract/limits.ts';
import type { Route } from '../contract/routes/route.ts';
import { parseInput, readJson } from '../domain/basics/json-input.ts';
import { Refusal } from '../domain/basics/refusal.ts';

export type Request = APIGatewayProxyEventV2;

export function bearerOf(request: Request): string | undefined {
  return /^Bearer\s+(\S+)\s*$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function queryOf(route: Route, request: Request): unknown {
  return (
    route.query &&
    parseInput(route.query, Object.fromEntries(new URLSearchParams(request.rawQueryString)), 'query')
  );
}

export function bodyOf(route: Route, request: Request): unknown {
  if (!route.body) return undefined;
  const bytes = Buffer.from(request.body ?? '', request.isBase64Encoded ? 'base64' : 'utf8');
  const { bodyBytes = limits.bodyBytes } = route;
  if (bytes.length > bodyBytes) {
    throw new Refusal('too_large', `A request body holds at most ${bodyBytes} bytes. ${adviceOnSize(route)}`);
  }
  return parseInput(route.body, bytes.length > 0 ? readJson(bytes) : {}, 'body');
}

/** A mark's image is the one file that travels in a body. */
function adviceOnSize({ body }: Route): string {
  return body instanceof z.ZodObject && 'mark' in body.shape
    ? `A mark's image may be ${limits.markImageBytes / 1024} KB at most, so make it smaller.`
    : 'Files go by upload.';
}
