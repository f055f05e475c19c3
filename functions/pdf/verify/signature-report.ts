import type { X509Certificate } from 'node:crypto';
import type { PDF } from '@libpdf/core';
import { leadsToAuthority } from '../certificate-chain.ts';
import { attribute, nameIn, toX509 } from '../certificate-names.ts';
import { textAt } from '../document.ts';
import type { SignedField } from '../fields.ts';
import { oids } from '../oids.ts';
import type { TokenReading } from '../timestamps/token.ts';
import { placementsOf } from './facts.ts';
import type { SignatureReport, TimestampReport } from './verdict.ts';
import type { IntactSignature } from './verify-signature.ts';

const PDF_DATE = /^(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)?(?:([+-]\d\d)'?(\d\d)?)?/;

/** A broken signature's signer, time and reason could be forged, so the report leaves them out. */
export function reportBroken({ name, kind }: SignedField): SignatureReport {
  return { field: name, kind, intact: false, trusted: false };
}

/** The field must come from the revision that it signed, since a later one can rewrite it. */
export function reportIntact(
  revision: PDF,
  field: SignedField,
  { signer, carried, certifiedTime, timestamp: token }: IntactSignature,
  authorities: X509Certificate[],
): SignatureReport {
  const signedAt = certifiedTime ?? claimedTime(textAt(revision, field.value, 'M'));
  const chain = { signer: toX509(signer), carried: carried.map(toX509) };
  const timestamp = token && reportTimestamp(token, authorities);
  const provenAt = timestamp?.trusted && timestamp.at ? new Date(timestamp.at) : undefined;
  return {
    field: field.name,
    kind: field.kind,
    intact: true,
    trusted: leadsToAuthority(chain, authorities, provenAt ?? signedAt ?? new Date()),
    signer: nameIn(signer.subject),
    email: attribute(signer.subject, oids.emailAddress),
    identifiedBy: attribute(signer.subject, oids.description),
    issuer: nameIn(signer.issuer),
    signedAt: signedAt?.toISOString(),
    timestamp,
    reason: textAt(revision, field.value, 'Reason'),
    stampSerial: field.stampSerial,
    mark: placementsOf(revision, [field])[0],
  };
}

function claimedTime(text: string | undefined): Date | undefined {
  const [, year, month, day, hour, minute, second = '00', zone, zoneMinutes = '00'] =
    PDF_DATE.exec(text ?? '') ?? [];
  const date = new Date(
    `${year}-${month}-${day}T${hour}:${minute}:${second}${zone ? `${zone}:${zoneMinutes}` : 'Z'}`,
  );
  return year && !Number.isNaN(date.getTime()) ? date : undefined;
}

function reportTimestamp(token: TokenReading, authorities: X509Certificate[]): TimestampReport {
  if ('fault' in token) return { intact: false, trusted: false };
  const { at, authority, carried } = token;
  return {
    intact: true,
    trusted: leadsToAuthority({ signer: toX509(authority), carried: carried.map(toX509) }, authorities, at),
    at: at.toISOString(),
    authority: nameIn(authority.subject),
  };
}
