// Plain JavaScript, since it runs as a part of installing.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const file = 'node_modules/@libpdf/core/dist/index.mjs';
const original = 'const sharedTextDecoder = new TextDecoder();';
const patched = 'const sharedTextDecoder = { decode: (bytes) => Buffer.from(bytes).toString("latin1") };';

/**
 * The parser reads names as UTF-8, which destroys the Shift-JIS names of fonts and check box states in Japanese files.
 * Nothing that the library exports leads to its decoder, so this one correction is made in its source. The others are
 * in functions/pdf/library-corrections.ts, which also checks that this one has been made.
 */
export function patchPdfLibrary() {
  const source = readFileSync(file, 'utf8');
  if (source.includes(patched)) return;
  if (!source.includes(original)) throw new Error(`${file} lacks the line that Paraf corrects.`);
  // The file may be a hard link into a store that other projects share.
  rmSync(file);
  writeFileSync(file, source.replace(original, patched));
}
