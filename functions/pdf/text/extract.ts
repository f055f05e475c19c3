import type { ExtractedText } from './job.ts';
import type { Document, Page } from './pdfjs.ts';

interface Annotation {
  subtype: string;
  fieldType?: string;
  fieldValue?: string | string[] | null;
  contentsObj?: { str: string };
}

/**
 * Control, private-use and unassigned characters, which come from a font with no Unicode map. Word's private-use
 * bullets do not count.
 */
const NO_CHARACTER = /[^\P{Cc}\s]|(?!^\p{Co} )[\p{Co}\p{Cn}\ufffd]/gmu;
const MOST_ILLEGIBLE_SHARE = 0.1;

export async function extractText(pdf: Document, maxCharacters: number): Promise<ExtractedText> {
  let text = '';
  let pagesWithoutText = 0;
  for (let number = 1; number <= pdf.numPages && text.length <= maxCharacters; number += 1) {
    const onPage = await textOfPage(await pdf.getPage(number));
    if (isLegible(onPage)) text += text ? `\n\n${onPage}` : onPage;
    else pagesWithoutText += 1;
  }
  return text ? { text, pagesWithoutText } : { unreadable: 'no_text' };
}

async function textOfPage(page: Page): Promise<string> {
  const { items } = await page.getTextContent();
  const drawn = items.map((item) => ('str' in item ? `${item.str}${item.hasEOL ? '\n' : ''}` : ''));
  const annotations: Annotation[] = await page.getAnnotations();
  return [drawn.join('').trim(), ...annotations.flatMap(typedIn)].filter(Boolean).join('\n').trim();
}

/** What is typed into a form or a text box is seen on the page, but is no part of its content. */
function typedIn({ subtype, fieldType, fieldValue, contentsObj }: Annotation): string | string[] {
  if (subtype === 'FreeText') return contentsObj?.str ?? [];
  return fieldType === 'Tx' || fieldType === 'Ch' ? (fieldValue ?? []) : [];
}

function isLegible(text: string): boolean {
  return (text.match(NO_CHARACTER)?.length ?? 0) < text.length * MOST_ILLEGIBLE_SHARE;
}
