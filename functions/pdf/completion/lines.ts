import { type Fonts, plainText, undrawableIn, widthOf } from '../fonts.ts';
import { wrap } from '../wrap.ts';

export function lacksGlyphs(fonts: Fonts, text: string): boolean {
  return undrawableIn(fonts, plainText(text)).length > 0;
}

/** Drawable lines no wider than `width`, at a font size of 1. Nothing that can be seen is left out. */
export function toLines(fonts: Fonts, text: string, width: number): string[] {
  const paragraphs = text.split(/[\r\n]+/).map((paragraph) => withCodePoints(fonts, paragraph));
  return paragraphs.flatMap((paragraph) => wrap(paragraph, width, (part) => widthOf(fonts, part)));
}

/** A record must not drop part of a name, so a character that cannot be drawn is given by number. */
function withCodePoints(fonts: Fonts, text: string): string {
  const plain = plainText(text);
  const missing = new Set(undrawableIn(fonts, plain));
  const numbered = (character: string) =>
    `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;
  return [...plain].map((character) => (missing.has(character) ? numbered(character) : character)).join('');
}
