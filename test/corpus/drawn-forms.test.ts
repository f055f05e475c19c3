import { expect, it } from 'vitest';
import { inspectPdf } from '../../functions/pdf/inspection/inspect.ts';
import { drawable, labelledTwice } from '../functions/pdf/forms-to-draw.ts';
import { fonts } from '../functions/pdf/signing.ts';
import { expectSoundCeremony } from './ceremony.ts';
import { textIn } from './judges.ts';
import { renderPages } from './pixels.ts';

const SCALE = 8;
const repair = async (file: Uint8Array) =>
  (await inspectPdf(file, async () => fonts)).repaired?.bytes ?? file;
const letters = (text: string) => text.replace('Pay 1,000,000', '').replace(/\s/g, '');

it.each(drawable)('draws $kind whole', async ({ file, height, shows }) => {
  const repaired = await repair(file);
  expect(letters(await textIn(repaired, '-raw'))).toBe(letters(shows));

  // A letter that is cut has ink at the very edge of its field.
  const crop = { r: 72, x: 300, y: 342 - height, W: 200, H: height };
  const options = Object.entries(crop).flatMap(([name, points]) => [`-${name}`, String(points * SCALE)]);
  const [{ width, pixels }] = await renderPages(repaired, options);
  const ink = [...pixels.keys()].filter((index) => pixels[index] < 128);
  const isAtEdge = (index: number) =>
    index < width || index >= pixels.length - width || [0, width - 1].includes(index % width);
  expect(ink.length).toBeGreaterThan(500);
  expect(ink.filter(isAtEdge)).toEqual([]);
});

it("shows a button's label once", async () => {
  expect(letters(await textIn(await repair(labelledTwice), '-raw'))).toBe('Submit');
});

it.each(drawable.filter(({ kind }) => ['Japanese', 'Vietnamese'].includes(kind)))(
  'signs and stamps a form in $kind',
  async ({ file, shows }) => {
    expect(await textIn(await expectSoundCeremony(file))).toContain(shows);
  },
);
