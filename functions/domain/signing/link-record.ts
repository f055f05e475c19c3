import type { DocumentRef } from '../../contract/documents.ts';
import type { UndeliveredCause } from '../../contract/links.ts';
import type { ContactDetails, Recipient } from '../../contract/parties.ts';
import type { Instant } from '../../contract/primitives.ts';

export type Addressee = Omit<ContactDetails, 'slot'>;

/** What a round keeps of the link by which one outsider gets the finished document. */
export interface LinkRecord {
  id: string;
  contact: Addressee;
  /** The only invitation that works. Absent while that is the one that the run itself made. */
  invitationId?: string;
  /** The copy recipient to whom the result was first mailed. It identifies their invitation where that has no `linkId`. */
  firstSentTo?: Pick<Recipient, 'name' | 'email'>;
  /** When `invitationId` was mailed. */
  sentAt?: Instant;
  revokedAt?: Instant;
  /** Why its latest mail with the finished document did not arrive. */
  undelivered?: UndeliveredCause;
}

export type LinkFact =
  | LinkAct
  | { type: 'link.undelivered'; linkId: string; email: string; cause: UndeliveredCause }
  /** The outsiders' copy of a certificate that 0.1.0 issued. */
  | { type: 'certificate.copied'; documents: DocumentRef[] };

export interface LinkAct {
  type: 'link.corrected' | 'link.revoked' | 'link.resent';
  linkId: string;
  role: 'signer' | 'copy';
  /** Whom it is for from now on, or whom it was for if it is revoked. */
  name: string;
  email: string;
  formerEmail?: string;
  /** The invitation that takes the place of the earlier ones. */
  invitationId?: string;
}
