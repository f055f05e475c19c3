import type { Actor } from '../../../contract/primitives.ts';
import { requireActiveStep } from '../../../domain/approval/authority.ts';
import type { StoredFile } from '../../../domain/items/documents.ts';
import { type EnvelopeSigner, type Item, subjectOf } from '../../../domain/items/item.ts';
import type { PdfFacts } from '../../../domain/items/page-geometry.ts';
import { envelopeOf } from '../../../domain/signing/envelope.ts';
import {
  boxOfSigner,
  type ReturnedSignature,
  recordProviderSignature,
} from '../../../domain/signing/envelopes/outcomes.ts';
import { contactOf } from '../../../domain/signing/invitation.ts';
import { newId } from '../../basics/ids.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { addMarkedVersion, readPdfVersion } from '../../items/documents/versions.ts';
import { recordChange } from '../../items/record-change.ts';
import { newInvitation } from '../invitations.ts';
import type { LoadedEnvelope } from './rows.ts';

/** A returned file that has passed its check. */
export interface SignedFile {
  reference: string;
  file: StoredFile;
  pdf: PdfFacts;
  /** One for each signer, in order. */
  signatures: ReturnedSignature[];
}

/** One new version, and one transition for each signer, all in one transaction. */
export async function recordCompletion({ tx, item }: LoadedEnvelope, signed: SignedFile): Promise<void> {
  const { reference, file, pdf, signatures } = signed;
  const parties = (envelopeOf(item)?.signers ?? []).map((signer, index) => ({
    signer,
    by: actorOf(signer),
    returned: signatures[index] ?? {},
  }));
  const last = parties.at(-1);
  if (!last) throw new Error('The envelope has no signer.');
  const sent = await readPdfVersion(tx, subjectOf(item));
  const marking = { file, by: last.by, placement: boxOfSigner(item, last.signer), pdf };
  const completion = {
    reference,
    sentSha256: sent.file.sha256,
    document: await addMarkedVersion(tx, sent, marking),
  };

  let current = item;
  for (const party of parties) {
    if (party.by.kind === 'signer') await keepWayToResult(tx, current, party.by.id);
    const change = recordProviderSignature(current, party, completion, tx.now);
    current = await recordChange(tx, current, change, party.by);
  }
}

function actorOf({ personId, name }: EnvelopeSigner): Actor {
  return personId ? { kind: 'person', id: personId, name } : { kind: 'signer', id: newId('inv'), name };
}

/**
 * Makes an invitation by which an outside signer is mailed the finished document, since the provider's copy lacks any
 * later stamp or signature.
 */
async function keepWayToResult(tx: Transaction, item: Item, id: string): Promise<void> {
  // Leave out the phone: no code has confirmed it, and a wrong number cannot be corrected once the run has ended.
  const contact = { ...contactOf(requireActiveStep(item)), phone: undefined };
  const invitation = await newInvitation(tx, item, { id, expiresAt: tx.now }, contact);
  tx.put(keys.invitation(id), { ...invitation, signedAt: tx.now });
}
