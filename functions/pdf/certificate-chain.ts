import type { X509Certificate } from 'node:crypto';

const LONGEST_CHAIN = 8;
/** Each carried certificate may cost one signature check for every link of the chain, so their number is limited. */
const MOST_CARRIED = 32;

export interface Chain {
  signer: X509Certificate;
  /** The other certificates in the signature. They may serve as intermediates, but never as a trusted root. */
  carried: X509Certificate[];
}

/**
 * Whether the chain leads to one of `authorities`, with each certificate signed by the next. Revocation is not
 * checked, as that needs a network.
 */
export function leadsToAuthority(
  { signer, carried }: Chain,
  authorities: X509Certificate[],
  at: Date,
): boolean {
  const candidates = [...authorities, ...carried.slice(0, MOST_CARRIED)];
  let link: X509Certificate | undefined = signer;
  for (let length = 0; link && length < LONGEST_CHAIN; length += 1) {
    const subject: X509Certificate = link;
    if (!isCurrent(subject, at)) return false;
    if (authorities.some((authority) => authority.raw.equals(subject.raw))) return true;
    link = candidates.find((issuer) => isCurrent(issuer, at) && hasIssued(issuer, subject));
  }
  return false;
}

function hasIssued(issuer: X509Certificate, subject: X509Certificate): boolean {
  return issuer.ca && subject.checkIssued(issuer) && subject.verify(issuer.publicKey);
}

function isCurrent({ validFrom, validTo }: X509Certificate, at: Date): boolean {
  return new Date(validFrom) <= at && at <= new Date(validTo);
}
