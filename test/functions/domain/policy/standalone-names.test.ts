import { expect, it } from 'vitest';
import { planRequest } from '../../../../functions/domain/policy/workflows/standalone.ts';
import { withOwnNamesTranslated } from '../../../../functions/domain/policy/workflows/standalone-names.ts';

const { steps } = planRequest({ signers: [{ positionId: 'manager' }], stamp: { positionId: 'finance' } });

it.each([
  ['signature_request', 'en', ['Signature request', 'Signer 1', 'e-Meterai']],
  ['signature_request', 'id', ['Permohonan tanda tangan', 'Penanda tangan 1', 'e-Meterai']],
  ['signature_request', 'ja', ['署名依頼', '署名者 1', 'e-Meterai']],
  ['template', 'ja', ['Signature request', 'Signer 1', 'e-Meterai']],
])('the certificate of a %s in %s has the names %j', (kind, language, names) => {
  const content = {
    language,
    workflow: 'Signature request',
    acts: steps.map(({ name }) => ({ stepName: name })),
  };
  const { workflow, acts } = withOwnNamesTranslated(content, { definition: { kind } });
  expect([workflow, ...acts.map(({ stepName }) => stepName)]).toEqual(names);
});
