import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { getDocumentProxy } from 'unpdf';
import { expect, inject, it } from 'vitest';
import { buildPdf, manyPages, onePage, stream } from '../functions/pdf/build-pdf.ts';
import { actsOf } from '../support/acts.ts';
import { expectSound, openBrowser, openTab, pathOf, press, see } from '../support/browser.ts';
import { chooseFile, dragFinger, dragMouse, frameOf } from '../support/ceremony.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { secretary, manager, steps } = office;
const acts = actsOf(office);
const { signIn } = await openBrowser(office.origin);
const definitionId = await office.define([steps.sign('manager')]);

async function openToSign(objects, visitor = {}) {
  const { id: documentId } = await office.upload(secretary, buildPdf(objects));
  const item = await office.file(secretary, { source: { documents: [{ documentId }] } });
  await secretary.api.submitItem({ ...item, body: { definitionId } });
  const signer = await office.hire(manager.name, { post: 'manager' });
  const page = await signIn(signer, pathOf(item), visitor);
  await press(page, 'Sign');
  const dialog = page.getByRole('dialog');

  /** Where another PDF library finds the signature in the signed file. */
  async function signAndFind(number = 1) {
    await press(dialog, 'Email me a code');
    await dialog.getByLabel('Code from the email').waitFor();
    await dialog.getByLabel('Code from the email').fill(await acts.latestCode(signer.email));
    await press(dialog, 'Sign');
    await see(page, 'You have signed.');
    const signed = await getDocumentProxy(new Uint8Array(await acts.content(item, documentId)));
    return (await (await signed.getPage(number)).getAnnotations()).map(({ rect }) => rect);
  }
  return { page, dialog, item, signAndFind, box: dialog.getByRole('button', { name: /^Your signature/ }) };
}

/** What a person sees: the green pixels on the screen. */
async function greenOn(page) {
  const { data, width } = PNG.sync.read(await page.screenshot({ caret: 'initial' }));
  const found = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let pixel = 0; pixel * 4 < data.length; pixel += 1) {
    if (data[pixel * 4] > 60 || data[pixel * 4 + 1] < 230 || data[pixel * 4 + 2] > 60) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    found.left = Math.min(found.left, x);
    found.top = Math.min(found.top, y);
    found.right = Math.max(found.right, x + 1);
    found.bottom = y + 1;
  }
  return found;
}

it.each([
  { shape: '/Rotate 90 /CropBox [40 60 440 800]', screen: 'desk' },
  { shape: '/Rotate 270 /CropBox [100 50 400 500] /UserUnit 2', screen: 'phone' },
])('signs where the box was dragged, on a page with $shape at a $screen', async ({ shape, screen }) => {
  const content = stream('0 1 0 rg 200 150 70 160 re f 0 g BT /F1 14 Tf 215 220 Td (Here) Tj ET');
  const { page, dialog, box, signAndFind } = await openToSign(
    { ...onePage({ page: shape }), 4: content },
    { screen },
  );
  const text = await frameOf(dialog.getByText('Here', { exact: true }));
  const target = await greenOn(page);
  expect(text.centre.x > target.left && text.centre.x < target.right).toBe(true);
  expect(text.centre.y > target.top && text.centre.y < target.bottom).toBe(true);

  const drag = (from, to) => (screen === 'phone' ? dragFinger(page, [from, to]) : dragMouse(page, from, to));
  await press(dialog, 'Place here');
  const placed = await frameOf(box);
  await drag(placed.centre, { x: target.left + placed.width / 2, y: target.top + placed.height / 2 });
  const moved = await frameOf(box);
  await drag({ x: moved.x + moved.width, y: moved.y + moved.height }, { x: target.right, y: target.bottom });
  await expectSound(page, `sign-rotated-${screen}`);

  // A phone's pixel is more than a point.
  const near = (length) => expect.toSatisfy((found) => Math.abs(found - length) <= 2.5);
  expect(await signAndFind()).toEqual([[200, 150, 270, 310].map(near)]);
});

it('draws only the nearest of 2,000 pages, and places a photographed signature by keyboard', async () => {
  const { page, dialog, box, item, signAndFind } = await openToSign(manyPages(Array(2000).fill('')));
  await dialog.getByRole('textbox', { name: /^Page/ }).fill('1999');
  await dialog.getByRole('figure', { name: 'Page 1999' }).locator('canvas').waitFor();
  await press(dialog, 'Zoom in');
  await dialog.getByRole('button', { name: 'Place here' }).press('Enter');
  expect(await dialog.getByRole('figure').count()).toBeLessThan(5);
  await box.focus();
  for (const key of ['PageDown', 'Shift+ArrowRight', 'Shift+ArrowUp', ...Array(60).fill('ArrowLeft')])
    await page.keyboard.press(key);
  await dialog.getByRole('figure', { name: 'Page 2000' }).locator('canvas').waitFor();

  await openTab(dialog, 'Upload');
  await chooseFile(page, 'Choose a picture', 'scan.png', Buffer.from('not a picture'));
  await see(dialog, 'cannot read that file as a picture');
  const [width, height] = [1600, 1200];
  const grainy = (at) =>
    Math.abs(((at >> 2) % width) - (at >> 2) / width) < 20 ? 30 : 170 + ((at * 7919) % 23);
  const photo = encode(
    { width, height, data: Buffer.alloc(width * height * 4).map((_, at) => grainy(at)) },
    95,
  ).data;
  expect(photo.length).toBeGreaterThan(150 * 1024);
  await chooseFile(page, 'Choose a picture', 'photo.jpg', photo);
  await box.locator('img').waitFor();
  await expectSound(page, 'sign-upload');

  const [[left, bottom, right, top]] = await signAndFind(2000);
  expect([left, right - left, top - bottom]).toEqual([0, 154, 52]);
  expect((await acts.read(item)).signatures[0].mark.kind).toBe('image');
});

it("fills the file's own signature field", async () => {
  const { dialog, signAndFind } = await openToSign({
    ...onePage({ catalog: '/AcroForm << /Fields [5 0 R] >>', page: '/Annots [5 0 R]' }),
    5: '<< /Type /Annot /Subtype /Widget /FT /Sig /T (Buyer) /Rect [300 80 480 140] /P 3 0 R /F 4 >>',
  });
  await dialog.getByLabel('Where to sign').selectOption('Buyer');
  expect(await signAndFind()).toEqual([[300, 80, 480, 140]]);
});
