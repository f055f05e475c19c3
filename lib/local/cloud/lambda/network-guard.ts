import { isLoopback } from '../../basics/loopback.ts';

type Connect<This, Result> = (this: This, ...args: unknown[]) => Result;
type Lookup<Options, Result> = (name: string, options: Options) => Promise<Result>;

/** Wraps `Socket.connect`, which every TCP client goes through. It refuses before any name is looked up. */
export function loopbackOnly<This, Result>(connect: Connect<This, Result>): Connect<This, Result> {
  return function (...args) {
    const target = targetOf(args);
    if (!isLoopback(target)) {
      throw new Error(`The local cloud lets functions connect to this computer only, not to ${target}.`);
    }
    return connect.apply(this, args);
  };
}

/** Wraps `dns.promises.lookup`, since a lookup leaves the computer too. */
export function localNamesOnly<Options, Result>(lookup: Lookup<Options, Result>): Lookup<Options, Result> {
  return async (name, options) => {
    if (!isLoopback(name))
      throw new Error(`The local cloud lets functions look up this computer only, not ${name}.`);
    return lookup(name, options);
  };
}

function targetOf(args: unknown[]): string {
  // Node's own callers pass their arguments as one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  if (typeof first === 'object' && first !== null) {
    const { path, host } = first as { path?: string | null; host?: string | null };
    return path ? `the socket file ${path}` : host || 'localhost';
  }
  if (Number.isNaN(Number(first))) return `the socket file ${first}`;
  return typeof second === 'string' ? second : 'localhost';
}
