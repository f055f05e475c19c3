import { InvalidArgumentError } from 'commander';
import { isLoopbackUrl } from '../../local/basics/loopback.ts';

/** Tokens cross a network only under TLS. */
export function isSafeForTokens(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol } = new URL(url);
  return protocol === 'https:' || (protocol === 'http:' && isLoopbackUrl(url));
}

/** Normalises a deployment's address, since its sign-in is stored under that text. */
export function apiUrl(text: string): string {
  if (!isSafeForTokens(text)) {
    throw new InvalidArgumentError('Expected an https:// address, or http:// on this computer.');
  }
  const { origin, pathname } = new URL(text);
  return `${origin}${pathname.replace(/(\/v1)?\/*$/, '')}`;
}
