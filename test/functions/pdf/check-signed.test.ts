import { expect, it } from 'vitest';
import { checkSigned } from '../../../functions/pdf/verify/check-signed.ts';
import { buildPdf, onePage, replaceIn, revise, stream } from './build-pdf.ts';
import { SIGNATURE_BOX, sign, stamp } from './signing.ts';

const ours = buildPdf(onePage());
const first = { name: 'Budi', email: 'budi@example.com', placement: SIGNATURE_BOX };
const second = { name: 'Siti', email: 'siti@example.com', placement: { ...SIGNATURE_BOX, y: 100 } };
const signers = [first, second].map(({ email, placement }) => ({ email, box: placement }));
const once = await sign(ours, first);
const twice = await sign(once, second);
const redrawn = (file) => revise(file, { 4: stream('BT /F1 12 Tf 250 400 Td (Pay 9,000,000) Tj ET') });
const signBoth = async (file) => sign(await sign(file, first), second);

it('accepts our file with a signature for each signer, and says whose they are', async () => {
  expect(await checkSigned(ours, twice, signers)).toMatchObject({
    sound: true,
    pdf: { signatures: 2, validSignatures: 2, marks: [first.placement, second.placement] },
    signatures: [{ subject: 'Budi', issuer: expect.stringContaining('PT Contoh') }, { subject: 'Siti' }],
  });
});

it.each([
  ['another file', 'does not begin', () => signBoth(buildPdf(onePage({ page: '/Rotate 0' })))],
  ['no signature', 'no signature', () => ours],
  ['a signature too few', '1 new signatures instead of 2', () => once],
  [
    'a signature too many',
    '3 new signatures',
    () => sign(twice, { placement: { ...SIGNATURE_BOX, y: 200 } }),
  ],
  ['a page redrawn before signing', 'changed page 1', () => signBoth(redrawn(ours))],
  ['a page redrawn after signing', 'changed page 1', () => redrawn(twice)],
  [
    'a page that only the first signer saw otherwise',
    'changed page 1',
    async () => sign(revise(await sign(redrawn(ours), first), { 4: onePage()[4] }), second),
  ],
  [
    'a first signature that is broken',
    'does not match',
    () => sign(replaceIn(once, '(Agreed)', '(Forced)'), second),
  ],
  ['a stamp', 'e-Meterai', () => stamp(twice)],
  ["a stranger's signature", 'another address', () => sign(once, { ...second, email: 'x@example.com' })],
  [
    'a mark over the text',
    'outside',
    () => sign(once, { ...second, placement: { ...second.placement, height: 500 } }),
  ],
  ['a file cut short', 'not a readable', () => twice.subarray(0, twice.length - 300)],
])('refuses %s', async (_, words, returned) => {
  expect(await checkSigned(ours, await returned(), signers)).toEqual({
    sound: false,
    cause: expect.stringContaining(words),
  });
});
