import type { CertificateContent, CertifiedAct } from '../../domain/records/certificate-content.ts';
import type { Fonts } from '../fonts.ts';
import { nameOnPaper, nameToPrint } from '../printed-name.ts';
import { blocksOf } from './blocks.ts';
import { layOut } from './layout.ts';
import { lacksGlyphs } from './lines.ts';
import { type Stationery, writePaper } from './paper.ts';
import { wordings } from './wording.ts';

/** A signer's act has their address, which stands in for a name of which nothing can be drawn. */
export function withPrintedNames(content: CertificateContent, fonts: Fonts): CertificateContent {
  const acts = content.acts.map((act): CertifiedAct => {
    const { text, isWhole } = nameToPrint(fonts, act.name, act.printedName);
    const name = text ?? act.email ?? act.name;
    const { romanised } = wordings[content.language];
    return {
      ...act,
      name: act.printedName && !isWhole ? romanised(name) : name,
      onBehalfOf: act.onBehalfOf && nameOnPaper(fonts, act.onBehalfOf),
      handedOn: act.handedOn && { ...act.handedOn, by: nameOnPaper(fonts, act.handedOn.by) },
    };
  });
  return { ...content, requestedBy: nameOnPaper(fonts, content.requestedBy), acts };
}

export function writeCertificate(content: CertificateContent, stationery: Stationery): Promise<Uint8Array> {
  const { language, title, itemId: reference, completedAt: at } = content;
  const { heading, codePoints } = wordings[language];
  const blocks = blocksOf(withPrintedNames(content, stationery.fonts), stationery.organisation);
  if (blocks.some(({ text }) => lacksGlyphs(stationery.fonts, text)))
    blocks.push({ kind: 'note', text: codePoints });
  return writePaper({ heading, reference, title, language, at }, stationery, (canvas) =>
    layOut(canvas, blocks),
  );
}
