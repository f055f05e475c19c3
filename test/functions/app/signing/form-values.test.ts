import { expect, it } from 'vitest';
import { flaggedForm, utf16 } from '../../pdf/forms-to-draw.ts';
import { coveredField } from '../../pdf/forms-to-sign.ts';
import { sign } from '../../pdf/signing.ts';
import { refusalOf } from '../company.ts';
import { openSigningDesk } from '../signing-desk.ts';

async function submitToSign(bytes: Uint8Array, spot: object) {
  const { clerk, pdf, send, file } = await openSigningDesk(['internal']);
  pdf.files.readUpload = async () => bytes;
  const { id: documentId } = await clerk.finishUpload(await send(clerk, 'Lease.pdf', '', {}));
  const item = await file(clerk, { source: { documents: [{ documentId }] } });
  const steps = [{ kind: 'sign', name: 'Sign', approverPositionIds: ['manager'], ...spot }];
  return clerk.submitItem({ ...item, body: { workflow: { name: 'Sign', steps } } });
}

it('starts a run on a form whose Japanese value was never drawn, with the repaired version', async () => {
  const placement = { page: 1, x: 20, y: 200, width: 130, height: 50 };
  const { source } = await submitToSign(flaggedForm(`/FT /Tx /V ${utf16('山田 花子')}`), { placement });
  expect(source.documents).toMatchObject([{ kind: 'signable', version: 2 }]);
});

it('refuses at start to sign in a field of a signed file that an annotation hides', async () => {
  const submit = submitToSign(await sign(coveredField()), { signatureField: 'Client' });
  expect(JSON.stringify(await refusalOf(submit))).toContain('signature_field_unknown');
});
