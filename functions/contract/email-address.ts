const word = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const address = new RegExp(
  `^${word}(?:\\.${word})*@(?:[a-z0-9][a-z0-9-]*\\.)+(?:[a-z]{2,}|xn--[a-z0-9-]*[a-z0-9])$`,
);
/** Mail software may decode `=?utf-8?q?ayu?=` into another person's mailbox. */
const encodedWord = /=\?.*\?=/;

/**
 * The one spelling in which an address is stored, compared and mailed: in lower case, with an international domain in
 * Punycode. A Japanese keyboard may type an address in full-width letters.
 */
export function spellAddress(typed: string): string {
  const text = typed.normalize('NFKC').trim();
  const domainAt = text.lastIndexOf('@') + 1;
  if (domainAt === 0) return text.toLowerCase();
  return `${text.slice(0, domainAt)}${asciiDomain(text.slice(domainAt))}`.toLowerCase();
}

/**
 * Takes the result of `spellAddress`. SES needs ASCII before the @. Quotes are refused, since `"ayu"` would be a second
 * spelling of `ayu`.
 */
export function isDeliverable(spelled: string): boolean {
  return address.test(spelled) && !encodedWord.test(spelled);
}

function asciiDomain(domain: string): string {
  // A URL would also decode %41, and drop a port or a path, so it is given only what may be a domain.
  const isInternational = /\P{ASCII}/u.test(domain) && /^[a-zA-Z0-9.\P{ASCII}-]+$/u.test(domain);
  const url = `https://${domain}`;
  return isInternational && URL.canParse(url) ? new URL(url).hostname : domain;
}
