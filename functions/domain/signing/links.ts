import type { Signature } from '../../contract/runs.ts';
import type { Item, Run } from '../items/item.ts';
import type { LinkRecord } from './link-record.ts';

/** One outsider of the latest round. */
export type Link = { record: LinkRecord } & (
  | { role: 'copy'; slot?: undefined; stepId?: undefined; signature?: undefined }
  | { role: 'signer'; slot: string; stepId: string; signature?: Signature }
);

export function linksOf(run: Run | undefined): Link[] {
  if (!run) return [];
  return [...signerLinksOf(run), ...copyRecordsOf(run).map((record): Link => ({ role: 'copy', record }))];
}

function signerLinksOf({ round, steps, contacts, signatures, links }: Run): Link[] {
  const outside = steps.filter((step) => step.kind === 'sign_external');
  return outside.flatMap(({ id: stepId, contactSlot }, index): Link[] => {
    const given = contacts.find(({ slot }) => slot === contactSlot);
    if (!given) return [];
    const id = `signer-${round}-${index + 1}`;
    const signature = signatures.find((one) => one.stepId === stepId);
    const { slot, name, email, language } = given;
    // After they have signed, only the phone that received their code is kept, since no other is known to be theirs.
    const phone = signature ? signature.phone : given.phone;
    const record = links?.signers.find((one) => one.id === id) ?? {
      id,
      contact: { name, email, language, phone },
    };
    return [{ role: 'signer', slot, stepId, signature, record }];
  });
}

function copyRecordsOf({ round, copies, links }: Run): LinkRecord[] {
  return links?.copies ?? copies.map((contact, index) => ({ id: `copy-${round}-${index + 1}`, contact }));
}

/** Updates `run.copies` too, since the next round takes its copy recipients from there. */
export function withLinkRecord(run: Run, role: Link['role'], record: LinkRecord): Run {
  const copies = copyRecordsOf(run).map((one) => (one.id === record.id ? record : one));
  const others = (run.links?.signers ?? []).filter(({ id }) => id !== record.id);
  return {
    ...run,
    copies: copies.filter(({ revokedAt }) => !revokedAt).map(({ contact }) => contact),
    links: { copies, signers: role === 'signer' ? [...others, record] : others },
  };
}

/** Whether the finished document has been mailed to outsiders, which happens when its certificate is made. */
export function isResultShared({ run, certificate }: Item): boolean {
  return run?.subjectId !== undefined && certificate !== undefined;
}

/** The invitation by which an outsider who has signed is reached now. */
export function invitationIdOfSigner({ record, signature }: Link): string | undefined {
  return signature && (record.invitationId ?? signature.by.id);
}
