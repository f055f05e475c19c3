import type { DocumentRef } from '../../contract/documents.ts';
import type { ItemEvent } from '../../domain/items/events.ts';
import type { Item } from '../../domain/items/item.ts';
import { copyForOutsiders } from '../../domain/records/completion.ts';
import type { SigningCall } from '../basics/call.ts';
import type { PdfService } from '../basics/ports/pdf-service.ts';
import { readEvents } from '../items/pack-limits.ts';
import { drawCertificate, readCertificateContent } from './certificates.ts';

/**
 * The certificate that a new link gives, once the item has one. 0.1.0 made no copy for outsiders, so that one is made
 * now, and `events` names it for the evidence.
 */
export async function outsidersCertificate(
  { tx, once, services }: SigningCall,
  item: Item,
): Promise<{ certificate?: DocumentRef; events: ItemEvent[] }> {
  const { run, certificate } = item;
  if (!run || !certificate) return { events: [] };
  const earlier = (await readEvents(tx.store, item.id))
    .flatMap((event) =>
      event.type === 'item.certified' || event.type === 'certificate.copied' ? event.documents : [],
    )
    .at(-1);
  if (earlier && earlier.documentId !== certificate.documentId) return { certificate: earlier, events: [] };

  const shortened = copyForOutsiders(await readCertificateContent(tx, item, run), run);
  if (!shortened) return { certificate, events: [] };
  const pdf: Pick<PdfService, 'certificate'> = {
    certificate: (content) => once(JSON.stringify(content), () => services.pdf.certificate(content)),
  };
  const copy = await drawCertificate(tx, pdf, item, shortened);
  return { certificate: copy, events: [{ type: 'certificate.copied', documents: [copy] }] };
}
