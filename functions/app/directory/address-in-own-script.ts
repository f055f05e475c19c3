import { domainToUnicode } from 'node:url';

/** A stored address as people write it, with an international domain in its own script. */
export function inOwnScript(email: string): string {
  return email.replace(/[^@]+$/, (domain) => domainToUnicode(domain) || domain);
}
