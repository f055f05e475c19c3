import type { DocumentRef } from '../../contract/documents.ts';
import type { Step } from '../../contract/steps.ts';
import { invalidField } from '../basics/refusal.ts';
import { type PdfVersion, refOf } from '../items/documents.ts';
import { documentOf, type Item, type ItemDocument } from '../items/item.ts';
import { marksDocument } from '../policy/workflows/step-kinds.ts';

/**
 * The files that are offered for signing. The caller may name any other too, since only inspecting a file shows whether
 * it is a PDF.
 */
export function pdfsOf({ documents }: Item): ItemDocument[] {
  return documents.filter(({ kind, current }) => kind === 'signable' || /\.pdf$/i.test(current.name));
}

/** The last round's, or the only signable file, or else the only PDF. */
export function defaultSubjectOf(item: Item): ItemDocument | undefined {
  const signable = item.documents.filter(({ kind }) => kind === 'signable');
  const likely = signable.length > 0 ? signable : pdfsOf(item);
  return documentOf(item, item.run?.subjectId) ?? (likely.length === 1 ? likely[0] : undefined);
}

export function chooseSubject(item: Item, steps: Step[], subjectId?: string): ItemDocument | undefined {
  if (!steps.some(marksDocument)) return undefined;
  const subject = subjectId ? documentOf(item, subjectId) : defaultSubjectOf(item);
  if (subject) return subject;
  if (pdfsOf(item).length === 0) throw invalidField('subjectId', 'no_signable_document');
  throw invalidField(
    'subjectId',
    subjectId ? 'unknown_reference' : 'required',
    "Name one of the item's PDFs",
  );
}

/** Marks an attachment as signable, once it has passed inspection. */
export function withSignable(item: Item, { documentId, pdf }: PdfVersion): Item {
  return withChanged(item, documentId, { kind: 'signable', isStamped: pdf.stampSerial ? true : undefined });
}

/** The round starts from the repair, so that is what its approvers see and its signers sign. */
export function withRepair(item: Item, upload: DocumentRef, repair: PdfVersion): Item {
  const ref = refOf(repair);
  return withChanged(item, ref.documentId, { start: ref, current: ref, uploadSha256: upload.sha256 });
}

function withChanged(item: Item, documentId: string, changes: Partial<ItemDocument>): Item {
  const changed = documentOf(item, documentId);
  return {
    ...item,
    documents: item.documents.map((one) => (one === changed ? { ...one, ...changes } : one)),
  };
}
