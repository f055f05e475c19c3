import type { CertificateContent } from '../../domain/records/certificate-content.ts';
import { blocksOf } from './blocks.ts';
import { layOut } from './layout.ts';
import { lacksGlyphs } from './lines.ts';
import { type Stationery, writePaper } from './paper.ts';
import { wordings } from './wording.ts';

export function writeCertificate(content: CertificateContent, stationery: Stationery): Promise<Uint8Array> {
  const { language, title, itemId: reference, completedAt: at } = content;
  const { heading, codePoints } = wordings[language];
  const blocks = blocksOf(content, stationery.organisation);
  if (blocks.some(({ text }) => lacksGlyphs(stationery.fonts, text)))
    blocks.push({ kind: 'note', text: codePoints });
  return writePaper({ heading, reference, title, language, at }, stationery, (canvas) =>
    layOut(canvas, blocks),
  );
}
