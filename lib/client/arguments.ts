// Unknown options are refused, since plain JavaScript has no compiler to catch one and it would be ignored silently.
import type { Call, Connection, Endpoint } from './exchange.ts';
import type { RetryOptions } from './retries.ts';

const optionNames = Object.keys({
  baseUrl: true,
  token: true,
  timeoutMs: true,
  retries: true,
  retryDelayMs: true,
} satisfies Record<keyof (Connection & RetryOptions), true>);

export function checkOptions(options: Connection): void {
  requireOnly('createClient', options, optionNames);
  if (/^https?:\/\/\S+$/i.test(options.baseUrl)) return;
  throw new Error('createClient needs the API\'s address as "baseUrl", starting with https:// or http://.');
}

export function checkCall(method: string, endpoint: Endpoint, call: Call): void {
  const parameters = [...endpoint.path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
  requireOnly(method, call, [...parameters, 'query', 'body', 'idempotencyKey']);
  for (const name of parameters) {
    if (!isSegment(call[name])) {
      throw new Error(`${method} needs an id as "${name}", and was given ${shown(call[name])}.`);
    }
  }
  if (call.query && !isObject(call.query)) throw new Error(`${method} takes an object as "query".`);
  if (call.body && endpoint.method === 'GET')
    throw new Error(`${method} takes no body. Filters go in "query".`);
}

function requireOnly(method: string, given: unknown, known: string[]): void {
  const names = known.join(', ');
  if (!isObject(given)) throw new Error(`${method} takes one object, with ${names}.`);
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`${method} has no argument "${stray}". It takes ${names}.`);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value can be a path segment. ".", ".." and empty text would turn the URL into another operation's. */
function isSegment(value: unknown): boolean {
  if (typeof value === 'string') return !['', '.', '..'].includes(value.trim());
  return Number.isInteger(value);
}

function shown(value: unknown): string {
  return typeof value === 'number' ? String(value) : JSON.stringify(value);
}
