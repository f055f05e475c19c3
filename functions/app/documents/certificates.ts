import type { DocumentRef } from '../../contract/documents.ts';
import type { CertificateContent } from '../../domain/certificate-content.ts';
import { withOwnNamesTranslated } from '../../domain/definitions/standalone-names.ts';
import { system } from '../../domain/directory/principal.ts';
import { type DocumentVersion, refOf, type StoredFile } from '../../domain/documents.ts';
import { type Item, type Run, subjectOf } from '../../domain/items/item.ts';
import { actsOf, certificateContent } from '../../domain/runs/completion.ts';
import { readDescendants, readPositionNames } from '../engine/sheet-facts.ts';
import { newId } from '../ids.ts';
import { readLocale } from '../locale.ts';
import type { PdfService } from '../ports/pdf-service.ts';
import { keys } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';

export async function readCertificateContent(
  tx: Transaction,
  item: Item,
  run: Run,
): Promise<CertificateContent> {
  const [locale, children] = await Promise.all([readLocale(tx, item.projectId), readDescendants(tx, run)]);
  const acts = [...actsOf(run), ...children.flatMap((child) => child.run?.approvals ?? [])];
  const positionNames = await readPositionNames(tx, acts);
  return withOwnNamesTranslated(certificateContent(item, run, { ...locale, positionNames, children }), run);
}

export async function drawCertificate(
  tx: Transaction,
  pdf: Pick<PdfService, 'certificate'>,
  item: Item,
  content: CertificateContent,
): Promise<DocumentRef> {
  const ending = content.isForOutsiders ? '-certificate-copy.pdf' : '-certificate.pdf';
  const { file } = await pdf.certificate(content);
  return addCertificate(tx, subjectOf(item).name.replace(/(\.pdf)?$/i, ending), file);
}

/** Records a certificate or an approval sheet as a document of its own. */
export function addCertificate(tx: Transaction, name: string, file: StoredFile): DocumentRef {
  const version: DocumentVersion = {
    documentId: newId('doc'),
    version: 1,
    name,
    origin: 'certificate',
    file,
    createdAt: tx.now,
    createdBy: system,
  };
  tx.put(keys.version(version), version);
  return refOf(version);
}
