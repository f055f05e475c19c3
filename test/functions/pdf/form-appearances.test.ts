import { describe, expect, it, vi } from 'vitest';
import { openPdf, textAt } from '../../../functions/pdf/document.ts';
import { appearanceOf } from '../../../functions/pdf/forms/content.ts';
import { spells } from '../../../functions/pdf/forms/drawn-text.ts';
import { inspectPdf } from '../../../functions/pdf/inspection/inspect.ts';
import { readWidgets } from '../../../functions/pdf/widgets.ts';
import { stream } from './build-pdf.ts';
import { appearanceSaying, drawable, flaggedForm, labelledTwice, utf16 } from './forms-to-draw.ts';
import { fonts } from './signing.ts';

const DRAWN = '/AP << /N 6 0 R >>';
const STATES = '/FT /Btn /AP << /N << /Yes 6 0 R >> >>';

async function repairedField(file: Uint8Array) {
  const { repaired } = await inspectPdf(file, async () => fonts);
  const pdf = await openPdf(repaired?.bytes ?? file);
  const [{ widget }] = readWidgets(pdf);
  const appearance = appearanceOf(pdf, widget);
  return {
    appearance,
    state: textAt(pdf, widget, 'AS'),
    says: (text: string) => spells(pdf, appearance, [text]),
  };
}

describe('an unsigned form', () => {
  it.each(drawable)('has $kind drawn', async ({ file, shows }) => {
    expect((await repairedField(file)).says(shows)).toBe(true);
  });

  it('has an old appearance replaced by the value', async () => {
    const objects = { 6: appearanceSaying('Rina Kusuma') };
    const field = await repairedField(flaggedForm(`/FT /Tx /V ${utf16('山田')} ${DRAWN}`, { objects }));
    expect([field.says('山田'), field.says('Rina Kusuma')]).toEqual([true, false]);
  });

  it("does not repeat a button's label that is on the page", async () => {
    expect((await repairedField(labelledTwice)).says('')).toBe(true);
  });

  it.each([
    ['its own picture', `${STATES} /V /Yes /AS /Off`],
    ['no picture', '/FT /Btn /V /Yes'],
  ])('shows a box with %s that was ticked by its value alone', async (_, field) => {
    const ticked = await repairedField(flaggedForm(field, { objects: { 6: appearanceSaying('X') } }));
    expect(ticked).toMatchObject({ state: 'Yes', appearance: expect.anything() });
    expect(ticked.says('X')).toBe(field.includes('/AP'));
  });

  it('loads no font for Latin values', async () => {
    const load = vi.fn(async () => fonts);
    expect((await inspectPdf(flaggedForm('/FT /Tx /V (Budi)'), load)).repaired).toBeDefined();
    expect(load).not.toHaveBeenCalled();
  });

  it('is refused for a value that no font can draw, unless the file draws it', async () => {
    const thai = `/FT /Tx /V ${utf16('สมชาย')}`;
    await expect(repairedField(flaggedForm(thai))).rejects.toMatchObject({ code: 'pdf_invalid' });
    const own = stream('BT /T 9 Tf <0123> Tj ET', '/Resources << /Font << /T << /Subtype /Type0 >> >> >>');
    const { appearance } = await repairedField(flaggedForm(`${thai} ${DRAWN}`, { objects: { 6: own } }));
    expect(Buffer.from(appearance?.getDecodedData() ?? []).toString()).toContain('<0123> Tj');
  });
});

describe('a signed form', () => {
  const signed = (field: string) =>
    flaggedForm(field, { signed: true, objects: { 6: appearanceSaying('Rina Kusuma') } });

  it.each([
    ['its value', `/FT /Tx /V (Rina Kusuma) ${DRAWN}`],
    ["its option's label", `/FT /Ch /Ff 131072 /Opt [[(rk) (Rina Kusuma)]] /V (rk) ${DRAWN}`],
    ['its tick', `${STATES} /V /Yes /AS /Yes`],
  ])('is taken as it is if it draws %s', async (_, field) => {
    expect(await inspectPdf(signed(field))).toEqual({ facts: expect.objectContaining({ signatures: 1 }) });
  });

  it.each([
    ['another value', `/FT /Tx /V (Agus Salim) ${DRAWN}`],
    ['more than its value', `/FT /Tx /V (Rina) ${DRAWN}`],
    ['a value that was cleared', `/FT /Tx /V () ${DRAWN}`],
    ['another option', `/FT /Ch /Ff 131072 /V (Agus Salim) ${DRAWN}`],
    ['a list, whose highlight may be old', `/FT /Ch /Opt [(Rina) (Kusuma)] /V (Rina) ${DRAWN}`],
    ['no tick in a ticked box', `${STATES} /V /Yes /AS /Off`],
  ])('is refused if it draws %s', async (_, field) => {
    await expect(inspectPdf(signed(field))).rejects.toMatchObject({
      code: 'pdf_invalid',
      message: expect.stringContaining('signed, but its form'),
    });
  });
});
