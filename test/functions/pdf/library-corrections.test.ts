import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { deflateSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { openPdf } from '../../../functions/pdf/document.ts';
import { corrections } from '../../../functions/pdf/library-corrections.ts';
import { buildPdf, onePage, replaceIn, textOf } from './build-pdf.ts';
import { sign } from './signing.ts';

const [bundle] = buildSync({
  stdin: {
    contents: `export { PDF, PdfName, PdfRef, PdfStream } from '@libpdf/core';
      export * from './library-corrections.ts';`,
    resolveDir: fileURLToPath(new URL('../../../functions/pdf', import.meta.url)),
  },
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;
const patch = /sharedTextDecoder = \{ decode: .*\};/;

/** A new copy of the library and its corrections, none of which is applied yet. Other tests share a corrected one. */
function newLibrary({ without }: { without?: string } = {}) {
  const source =
    without === 'readNamesAsBytes'
      ? bundle.text.replace(patch, 'sharedTextDecoder = new TextDecoder();')
      : bundle.text;
  const module = {};
  compileFunction(source, ['module', 'require'])(module, createRequire(import.meta.url));
  if (without) module.exports.corrections[without].apply = undefined;
  return module.exports;
}

const messageOf = (error) => error.message;

/** How the library writes back a value that it has read. */
async function writtenAgain({ PDF }, value: string) {
  const file = buildPdf(onePage({ catalog: `/A ${value}` }));
  const pdf = await PDF.load(file);
  pdf.setLanguage('id');
  const revision = (await pdf.save({ incremental: true })).subarray(file.length);
  return /\/A ([^\n]*)\n/.exec(textOf(revision))?.[1];
}

const bomb = deflateSync(Buffer.alloc(65 * 1024 * 1024), { level: 1 });

const faults = {
  readWideCrossReferences: {
    observe: ({ PDF }) =>
      PDF.load(buildPdf(onePage(), { xrefWidths: [1, 8, 8] }), { lenient: false }).then(
        (pdf) => [pdf.getPageCount(), pdf.canSaveIncrementally()],
        messageOf,
      ),
    wrong: expect.stringMatching(/field width w2=8/),
    right: [1, null],
  },
  readNamesAsBytes: {
    observe: (library) => writtenAgain(library, '[/#82#cd#82#a2 /caf#c3#a9]'),
    wrong: '[/#fd#42#fd /caf#e9]',
    right: '[/#82#cd#82#a2 /caf#c3#a9]',
  },
  writeNamesAsBytes: {
    observe: (library) => writtenAgain(library, '[/\xe9 /a#20b#2fc#23]'),
    wrong: '[/#C3#A9 /a#20b#2Fc#23]',
    right: '[/#e9 /a#20b#2fc#23]',
  },
  writeNumbersInFull: {
    observe: (library) => writtenAgain(library, '[0.00048828125 595.275590551 0.00000001]'),
    wrong: '[0.00049 595.27559 0]',
    right: '[0.00048828125 595.275590551 0.00000001]',
  },
  keepCarriageReturns: {
    observe: (library) => writtenAgain(library, '(\xfe\xffT\\r)'),
    wrong: '(\xfe\xffT\r)',
    right: '<FEFF540D>',
  },
  rememberMoreReferences: {
    async observe({ PDF, PdfRef }) {
      const pdf = await PDF.load(buildPdf());
      const first = PdfRef.of(3);
      for (let number = 100; number < 25_000; number += 1) PdfRef.of(number);
      pdf.getObject(PdfRef.of(first.objectNumber));
      pdf.setLanguage('id');
      return { pagesWritten: textOf(await pdf.save()).match(/\/Type \/Page\n/g)?.length };
    },
    wrong: { pagesWritten: 2 },
    right: { pagesWritten: 1 },
  },
  limitInflation: {
    observe: ({ PdfName, PdfStream }) =>
      Promise.resolve(PdfStream.fromDict({ Filter: PdfName.FlateDecode }, bomb))
        .then((stream) => stream.getDecodedData().length)
        .catch(messageOf),
    wrong: 65 * 1024 * 1024,
    right: 'A stream inflates beyond reason.',
  },
};

describe.each(Object.keys(corrections))('%s', (name) => {
  it('is needed: with every correction but this one, the library has the fault', async () => {
    const library = newLibrary({ without: name });
    delete library.corrections[name];
    await library.correctLibrary();
    expect(await faults[name].observe(library)).toEqual(faults[name].wrong);
  });

  it('removes the fault', async () => {
    const library = newLibrary();
    await library.correctLibrary();
    expect(await faults[name].observe(library)).toEqual(faults[name].right);
  });

  it('throws at every call if it has no effect', async () => {
    const library = newLibrary({ without: name });
    await expect(library.correctLibrary()).rejects.toThrow(`${name} has no effect`);
    await expect(library.correctLibrary()).rejects.toThrow(`${name} has no effect`);
  });
});

it('never replaces the global TextDecoder or its method, even for a moment', async () => {
  const library = newLibrary();
  const [{ load }, { decode }] = [library.PDF, TextDecoder.prototype];
  const seen = new Set();
  library.PDF.load = (...given) => {
    seen.add(TextDecoder.prototype.decode);
    return load.apply(library.PDF, given);
  };
  await library.correctLibrary();
  expect([...seen]).toEqual([decode]);
});

it('does not count through a cross-reference stream whose rows have no width', async () => {
  const file = replaceIn(
    buildPdf(onePage(), { xrefWidths: [1, 2, 1] }),
    '[1 2 1] /Size 6',
    '[0 0 0] /Size 999999999',
  );
  await expect(openPdf(file, 'strict')).rejects.toThrow(/impossible field widths/);
});

it("keeps a page's names, numbers and strings when a signature writes the page again", async () => {
  const file = buildPdf(onePage({ page: '/A [/#82#cd#82#a2 /\xe9 595.275590551 (\xfe\xffT\\r)]' }));
  expect(textOf((await sign(file)).subarray(file.length))).toContain(
    '/A [/#82#cd#82#a2 /#e9 595.275590551 <FEFF540D>]',
  );
});
