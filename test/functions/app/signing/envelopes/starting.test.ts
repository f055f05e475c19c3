import { describe, expect, it } from 'vitest';
import { keys } from '../../../../../functions/app/basics/storage/keys.ts';
import { limits } from '../../../../../functions/contract/limits.ts';
import { codeOf, refusalOf } from '../../company.ts';
import { box, client, inside, openSigningDesk, outside } from './signing-desk.ts';

const own = (rest) => inside('director', { signKind: 'internal', ...rest });
const approval = (rest) => ({ kind: 'approve', name: 'Check', approverPositionIds: ['manager'], ...rest });
const when = (present) => ({ when: [{ field: 'amount', present }] });

describe('saving', () => {
  it.each([
    ['psre_after_signature', [own(), outside]],
    ['psre_not_adjacent', [inside('manager'), approval(), outside]],
  ])('refuses what is certain: %s', async (code, steps) => {
    const { define } = await openSigningDesk();
    const { errors } = await refusalOf(define(steps));
    expect(errors).toMatchObject([{ field: `steps[${steps.length - 1}].signKind`, code }]);
  });

  it.each([
    ['another signature', (condition) => [own(condition), outside]],
    ['a step in between', (condition) => [inside('manager'), approval(condition), outside]],
  ])('leaves %s that may be skipped to the start', async (_, stepsWith) => {
    const { submit } = await openSigningDesk();
    expect(await codeOf(submit(stepsWith(when(true))))).toBe('accepted');
    expect(await codeOf(submit(stepsWith(when(false))))).toBe('psre_needs_unsigned');
  });
});

describe('starting', () => {
  it.each([{ signatures: 1 }, { stampSerial: 'A'.repeat(22) }])(
    'refuses a document with %o',
    async (facts) => {
      const { submit, services } = await openSigningDesk();
      const { receive } = services.pdf;
      services.pdf.receive = async (upload) => {
        const { file, pdf } = await receive(upload);
        return { file, pdf: { ...pdf, ...facts } };
      };
      expect(await codeOf(submit())).toBe('psre_needs_unsigned');
    },
  );

  it.each([
    [25 * 1024 * 1024, 'accepted'],
    [25 * 1024 * 1024 + 1, 'psre_too_large'],
  ])('answers a file of %i bytes with %s, and holds no other tier to that', async (size, code) => {
    const { submit, services } = await openSigningDesk();
    const { receive } = services.pdf;
    services.pdf.receive = async (upload) => {
      const { file, pdf } = await receive(upload);
      return { file: { ...file, size }, pdf };
    };
    expect(await codeOf(submit())).toBe(code);
    expect(await codeOf(submit([inside('manager', { signKind: 'internal' })]))).toBe('accepted');
  });

  it('asks for a box, and for a name where the position has not one holder', async () => {
    const { submit, start, hire, envelopes } = await openSigningDesk();
    const faultOf = async (...given) => (await refusalOf(submit(...given))).errors[0].message;
    expect(await faultOf([inside('manager', { placement: undefined })])).toContain('a placement');
    expect(await faultOf([inside('director')])).toContain('a recommendedId');
    const { id: recommendedId, email } = await hire('eko', { post: 'manager' });
    expect(await faultOf([inside('manager')])).toContain('a recommendedId');
    await start([inside('manager')], { assignments: [{ stepId: 'manager', recommendedId }] });
    expect(envelopes).toMatchObject([{ signers: [{ email }] }]);
  });

  it('takes as many signers as one transaction can record, and no more', async () => {
    const { start, report, stored, hire } = await openSigningDesk();
    await hire('dewi', { post: 'finance' });
    const steps = Array.from({ length: limits.signersPerEnvelope + 1 }, (_, row) =>
      inside(row % 2 ? 'manager' : 'finance', { id: `s${row}`, placement: box(row) }),
    );
    expect(await codeOf(start(steps))).toBe('limit_exceeded');
    const item = await start(steps.slice(1));
    await report({ state: 'completed' });
    expect((await stored(item)).run.signatures).toHaveLength(limits.signersPerEnvelope);
  });
});

describe('opening', () => {
  it('sends one envelope for adjacent steps, in order, and none of its own mail', async () => {
    const { start, envelopes, budi, sari, mailTo, passTime, sweep } = await openSigningDesk();
    const item = await start();
    const { envelope, invitation } = (await sari.getItem(item)).awaiting;
    const page = { width: 600, height: 800 };
    expect(envelopes).toMatchObject([
      {
        fileName: `Lease ${envelope.id}.pdf`,
        signers: [
          { email: budi.email, box: box(0), page },
          { email: client.email, box: client.placement, page },
        ],
      },
    ]);
    expect(envelope).toMatchObject({ reference: '0', signers: [{ name: 'budi' }, { name: 'Siti' }] });
    passTime(4 * 24);
    await sweep();
    expect([invitation, await mailTo(budi), await mailTo(client)]).toEqual([undefined, [], []]);
  });

  it("refuses Paraf's own code, signature and link", async () => {
    const { start, budi, sari, seen } = await openSigningDesk();
    const item = await start();
    const signature = await seen(item, { documentSha256: '0'.repeat(64), code: '123456' });
    expect(await codeOf(budi.sendSignatureCode(item))).toBe('signed_at_provider');
    expect(await codeOf(budi.signItem(signature))).toBe('signed_at_provider');
    expect((await budi.getItem(item)).allowedActions).not.toContain('sign');
    expect(await codeOf(sari.resendInvitation(await start([outside])))).toBe('signed_at_provider');
  });

  it('sends nothing until a fraud flag is cleared', async () => {
    const { submit, store, stored, settle, sweep, admin, seen, blockOf, envelopes } = await openSigningDesk();
    const item = await submit();
    store.set(keys.item(item.itemId), { ...(await stored(item)), flags: ['suspected_fraud'] });
    await settle();
    expect([await blockOf(item), envelopes]).toEqual(['fraud_flag_uncleared', []]);
    await admin.clearFlag(await seen(item, { flag: 'suspected_fraud', reason: 'Called the vendor back' }));
    await sweep();
    expect([await blockOf(item), envelopes.length]).toEqual([undefined, 1]);
  });

  it('waits while the position has gained a second holder', async () => {
    const { submit, hire, admin, settle, sweep, blockOf, envelopes } = await openSigningDesk();
    const item = await submit();
    const eko = await hire('eko', { post: 'manager' });
    await settle();
    expect([await blockOf(item), envelopes]).toEqual(['envelope_signer_unclear', []]);
    await admin.updatePerson({ personId: eko.id, body: { positions: [] } });
    await sweep();
    expect([await blockOf(item), envelopes.length]).toEqual([undefined, 1]);
  });
});
