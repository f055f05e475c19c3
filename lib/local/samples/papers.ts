import { readFile } from 'node:fs/promises';
import { PDF, rgb } from '@libpdf/core';
import { inPackage } from '../../paths/package-root.ts';
import type { SampleFile } from './office.ts';

export interface Paper {
  name: string;
  kind: SampleFile['kind'];
  heading: string;
  lines: string[];
  rows: [label: string, value: string][];
}

const [left, right] = [60, 535];
const [grey, pale] = [rgb(0.4, 0.42, 0.46), rgb(0.85, 0.86, 0.88)];

/** One A4 page, whose lower third is free for marks. */
export async function printed({ name, kind, heading, lines, rows }: Paper): Promise<SampleFile> {
  const pdf = PDF.create();
  const face = /[^\p{sc=Latin}\p{sc=Common}]/u.test(heading) ? 'NotoSansJP' : 'NotoSans';
  const font = pdf.embedFont(
    await readFile(inPackage('dist', 'functions', 'pdf', 'fonts', `${face}-Regular.ttf`)),
  );
  const page = pdf.addPage({ size: 'a4' });
  page.drawText(heading, { x: left, y: 750, size: 24, font });

  let y = 720;
  for (const line of lines) {
    y -= 20;
    page.drawText(line, { x: left, y, size: 11, font });
  }
  y -= 20;
  for (const [label, value] of rows) {
    y -= 32;
    page.drawText(label, { x: left, y, size: 11, font, color: grey });
    page.drawText(value, { x: right - font.getTextWidth(value, 12), y, size: 12, font });
    page.drawLine({ start: { x: left, y: y - 11 }, end: { x: right, y: y - 11 }, color: pale });
  }
  page.drawText('A sample. It binds nobody.', { x: left, y: 30, size: 8, font, color: grey });
  return { name, kind, content: await pdf.save({ subsetFonts: true }) };
}

export async function receipt(): Promise<SampleFile> {
  return {
    name: '領収書.png',
    kind: 'attachment',
    content: await readFile(inPackage('lib', 'local', 'samples', 'receipt.png')),
  };
}
