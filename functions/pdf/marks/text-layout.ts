import type { Language } from '../../contract/primitives.ts';

export interface MarkText {
  /** Missing when neither the name nor the email can be drawn. */
  signer: string | undefined;
  /** What the signer typed in place of their name. */
  typed?: string;
  time: string;
  language: Language;
}

export interface Box {
  width: number;
  height: number;
}

export interface Line {
  text: string;
  size: number;
  role: 'signer' | 'detail';
}

/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;
type Details = [above: string[], below: string[]];

export const LINE_HEIGHT = 1.3;
const CAPTIONS: Record<Language, { signed: string; signedBy: string }> = {
  en: { signed: 'Signed digitally', signedBy: 'Signed digitally by' },
  id: { signed: 'Ditandatangani secara digital', signedBy: 'Ditandatangani secara digital oleh' },
  ja: { signed: '電子署名済み', signedBy: '電子署名者' },
};
export const SMALLEST_READABLE = 4;
const LARGEST_SIGNER_SIZE = 22;
const DETAIL_TO_SIGNER = 0.6;
const MOST_SIGNER_LINES = 3;

/** Lays out as much of the text as stays readable in the box. The smallest box gets only the signer's initials. */
export function layOutMark(text: MarkText, box: Box, measure: Measure): Line[] {
  const large = text.typed ?? text.signer ?? CAPTIONS[text.language].signed;
  for (const [above, below] of detailsOf(text, measure)) {
    const lines = bestStack(large, above, below, box, measure);
    if (lines.every((line) => line.size >= SMALLEST_READABLE)) return lines;
  }
  return stack([initialsOf(text.signer ?? large)], [], [], box, measure);
}

/**
 * Captions that name the signer, from the fullest to the shortest. A picture or typed text needs one, as it may
 * show any name.
 */
export function captionsOf(text: MarkText, measure: Measure): string[][] {
  const { signer = CAPTIONS[text.language].signed, time } = text;
  const names = Array.from({ length: MOST_SIGNER_LINES }, (_, index) => wrap(signer, index + 1, measure));
  return [...names.map((name) => [...name, time]), ...names];
}

export function heightOf(lines: Line[]): number {
  return lines.reduce((total, line) => total + line.size * LINE_HEIGHT, 0);
}

function detailsOf(text: MarkText, measure: Measure): Details[] {
  const { time, language } = text;
  const { signed, signedBy } = CAPTIONS[language];
  if (text.typed) return [...captionsOf(text, measure), []].map((caption) => [[], caption]);
  const choices: Details[] = [
    [[signedBy], [time]],
    [[], [`${signed}, ${time}`]],
    [[], [time]],
    [[], []],
  ];
  return text.signer ? choices : choices.slice(2);
}

/** Wraps the name only where that makes it clearly larger. */
function bestStack(signer: string, above: string[], below: string[], box: Box, measure: Measure): Line[] {
  const signerSize = (lines: Line[]) => lines[above.length]?.size ?? 0;
  let best = stack([signer], above, below, box, measure);
  for (let count = 2; count <= MOST_SIGNER_LINES; count += 1) {
    const wrapped = stack(wrap(signer, count, measure), above, below, box, measure);
    if (signerSize(wrapped) > signerSize(best) * 1.35) best = wrapped;
  }
  return best;
}

function stack(signer: string[], above: string[], below: string[], box: Box, measure: Measure): Line[] {
  const details = [...above, ...below];
  const fittingWidth = (texts: string[]) => Math.min(...texts.map((text) => box.width / measure(text)));
  const fittingHeight = box.height / LINE_HEIGHT / (signer.length + details.length * DETAIL_TO_SIGNER);
  const roomy = Math.min(fittingHeight, LARGEST_SIGNER_SIZE);
  const signerSize = Math.min(roomy, fittingWidth(signer));
  // A long name shrinks the details too, but not below what can be read.
  const inProportion = Math.max(signerSize * DETAIL_TO_SIGNER, Math.min(signerSize, SMALLEST_READABLE + 1));
  const detailSize = Math.min(roomy * DETAIL_TO_SIGNER, fittingWidth(details), inProportion);

  const detail = (text: string): Line => ({ text, size: detailSize, role: 'detail' });
  const names = signer.map((text): Line => ({ text, size: signerSize, role: 'signer' }));
  return [...above.map(detail), ...names, ...below.map(detail)];
}

/** Into lines of about equal width, breaking after a space or before the @ of an address. */
export function wrap(text: string, count: number, measure: Measure): string[] {
  const target = measure(text) / count;
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(/(?<= )|(?=@)/)) {
    if (line && lines.length < count - 1 && measure(line) + measure(word) / 2 > target) {
      lines.push(line.trim());
      line = '';
    }
    line += word;
  }
  return [...lines, line.trim()];
}

/** Degrees after a comma, and the domain of an address, are left out. */
function initialsOf(signer: string): string {
  const words = signer.split(/[,@]/)[0]?.match(/\p{L}[\p{L}'’]*/gu) ?? [signer];
  const initials = words.map(([first]) => first);
  return (initials.length > 3 ? [initials[0], initials.at(-1)] : initials).join('');
}
