import { limits } from '../../contract/limits.ts';
import type { FoundTexts, Place } from '../../domain/policy/workflows/anchors.ts';
import { type GlyphWidths, glyphWidthsOf, shareBefore } from './glyph-widths.ts';
import type { Document, Page, TextRun } from './pdfjs.ts';

/** The character of a run that a folded character came from. */
interface Origin {
  run: TextRun;
  index: number;
}

/** Baselines this close are one line. */
const LINE_POINTS = 3;

export async function findTexts(pdf: Document, texts: string[]): Promise<FoundTexts> {
  const found = texts.map((text) => ({ text, places: [] as Place[] }));
  let hasText = false;
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number);
    const { folded, origins } = await foldedTextOf(page);
    hasText ||= folded !== '';
    for (const { text, places } of found) {
      const starts = indexesOf(fold(text), folded).flatMap((index) => origins[index] ?? []);
      for (const place of await placesOf(page, starts)) {
        places[Math.min(places.length, limits.anchorOccurrences)] = place;
      }
    }
    page.cleanup();
  }
  return hasText ? { found } : { unreadable: 'no_text' };
}

/**
 * Removes case and spaces, since a PDF may draw a space as a mere gap. NFKD makes the result the same however the
 * text is split into runs.
 */
function fold(text: string): string {
  return [...text.normalize('NFKD')]
    .map((character) => character.toUpperCase())
    .join('')
    .replace(/[\s\p{Cf}]/gu, '');
}

async function foldedTextOf(page: Page): Promise<{ folded: string; origins: Origin[] }> {
  const { items } = await page.getTextContent({ disableNormalization: true });
  let folded = '';
  const origins: Origin[] = [];
  for (const run of items.filter((item) => 'str' in item)) {
    for (const [index, character] of [...run.str].entries()) {
      folded += fold(character);
      while (origins.length < folded.length) origins.push({ run, index });
    }
  }
  return { folded, origins };
}

function indexesOf(wanted: string, text: string): number[] {
  const indexes: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length))
    indexes.push(at);
  return indexes;
}

/** From the top, and from the left within a line, whatever order the file draws them in. */
async function placesOf(page: Page, starts: Origin[]): Promise<Place[]> {
  const widths: GlyphWidths = starts.some(({ index }) => index > 0) ? await glyphWidthsOf(page) : new Map();
  const viewport = page.getViewport({ scale: 1 });
  const places = starts.map((start) => {
    const [x = 0, y = 0]: number[] = viewport.convertToViewportPoint(...pointOf(start, widths));
    return { page: page.pageNumber, x, y };
  });
  return places.sort((one, other) =>
    Math.abs(one.y - other.y) < LINE_POINTS ? one.x - other.x : one.y - other.y,
  );
}

function pointOf({ run, index }: Origin, widths: GlyphWidths): [number, number] {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[] = run.transform;
  const [towardsX, towardsY, length] = run.dir === 'ttb' ? [-c, -d, run.height] : [a, b, run.width];
  const scale = (length * shareBefore(run, index, widths)) / (Math.hypot(towardsX, towardsY) || 1);
  return [x + towardsX * scale, y + towardsY * scale];
}
