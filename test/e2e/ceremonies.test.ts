import { describe, expect, inject, it } from 'vitest';
import { verifyPack } from '../../functions/evidence/verify.ts';
import { peruriControl } from '../../lib/local/peruri/control.ts';
import { actsOf, codeOf } from '../support/acts.ts';
import { awaitGlobalClient } from '../support/global-ceremony.ts';
import { box, everyday, type ItemPath, openOffice } from '../support/office.ts';
import { expectSigned } from '../support/signed-pdf.ts';
import { storedRows } from '../support/stored-rows.ts';

const office = await openOffice(inject('origin'));
const { admin, control, secretary, manager, director, finance, steps } = office;
const acts = actsOf(office);
await admin.topUp({ body: { units: 10, reference: 'Ceremonies' } });

async function expectFinished(
  { item, documentId }: { item: ItemPath; documentId: string },
  signers: string[],
  stamper?: string,
) {
  await control.settle();
  const { status, signatures, stamp, evidenceRoot } = await acts.read(item);
  expect(status).toBe('done');
  expect(signatures.map((signature) => signature.by.name)).toEqual(signers);
  expect(stamp?.by.id).toBe(stamper);
  await expectSigned(await acts.content(item, documentId), {
    signatures: signers.length,
    stampSerial: stamp?.serial,
  });

  const verdict = await verifyPack(await acts.pack(item), await admin.getTrust());
  expect(verdict).toMatchObject({ verified: true, status: 'done', root: evidenceRoot });
  expect(await control.executions({ namePrefix: item.itemId })).toMatchObject([
    { status: 'SUCCEEDED', state: 'Finish' },
  ]);
  if (!stamp) return;
  expect(await control.executions({ namePrefix: stamp.stampId })).toMatchObject([
    { status: 'SUCCEEDED', state: 'Finalize' },
  ]);
  const { serials } = await peruriControl(office.origin).books();
  expect(serials.filter(({ documentNumber }) => documentNumber === item.itemId)).toMatchObject([
    { serial: stamp.serial, status: 'STAMP' },
  ]);
}

const client = 'Siti Nurhaliza, S.H.';

describe('the five reference ceremonies', () => {
  it('(a) a secretary with meterai.affix: the manager signs, the client signs, she stamps', async () => {
    const affixer = await office.hire('Rina', {
      post: 'finance',
      permissions: [...everyday, 'meterai.affix'],
    });
    const run = await office.start(affixer, [steps.sign('manager'), steps.outside(), steps.stamp('finance')]);
    await acts.sign(manager, run.item);
    await acts.signOutside(run.clients[0]);
    await acts.stamp(affixer, run.item);
    await expectFinished(run, [manager.name, client], affixer.id);
  });

  it('(b) a secretary without meterai.affix: finance stamps for her', async () => {
    const run = await office.start(secretary, [
      steps.sign('manager'),
      steps.outside(),
      steps.stamp('finance'),
    ]);
    const waitingIn = async () => {
      await control.settle();
      return (await control.executions({ namePrefix: run.item.itemId })).map(({ state }) => state);
    };
    expect(await waitingIn()).toEqual(['Await signature']);
    await acts.sign(manager, run.item);
    expect(await waitingIn()).toEqual(['Await outside signature']);
    await acts.signOutside(run.clients[0]);
    expect(await waitingIn()).toEqual(['Await stamp']);

    expect(await codeOf(acts.prepare(secretary, run.item))).toBe('not_authorised');
    expect(await acts.inbox(finance)).toContain(run.item.itemId);
    await acts.stamp(finance, run.item);
    await expectFinished(run, [manager.name, client], finance.id);
    expect(await acts.mailTo(secretary.email, /^Completed: /)).toHaveLength(1);
  });

  async function signThreeTimes(requester: typeof manager, stamps: boolean) {
    const signing = [steps.sign('manager'), steps.sign('director'), steps.outside()];
    const run = await office.start(requester, stamps ? [...signing, steps.stamp('finance')] : signing);
    await acts.sign(requester, run.item);
    await acts.sign(director, run.item, { placement: box(1) });
    await acts.signOutside(run.clients[0]);
    return run;
  }

  it('(c) the manager signs his own request, then his superior, then the client', async () => {
    await expectFinished(await signThreeTimes(manager, false), [manager.name, director.name, client]);
  });

  it('(d) the same, and the manager, who has meterai.affix, stamps in the place of finance', async () => {
    const affixer = await office.hire('Agus', {
      post: 'manager',
      permissions: [...everyday, 'meterai.affix'],
    });
    const run = await signThreeTimes(affixer, true);
    expect(await codeOf(acts.prepare(affixer, run.item))).toBe('reason_required');
    await acts.stamp(affixer, run.item, { override: { reason: 'Finance is away today.' } });
    await expectFinished(run, [affixer.name, director.name, client], affixer.id);
    expect((await acts.read(run.item)).stamp).toMatchObject({
      via: 'override',
      overrideReason: 'Finance is away today.',
    });
  });

  it('(d) with a client who signs through the signing service', async () => {
    const run = await awaitGlobalClient(office);
    expect(await run.session.getDocumentToSign()).toMatchObject({ tier: 'global' });
    expect(await run.session.findCredentialAsOutsider({ body: { sendCode: true } })).toMatchObject({
      factors: [{ id: 'PIN' }],
    });
    expect(await codeOf(run.sign('000000'))).toBe('auth_data_incorrect');
    await run.sign();
    await acts.stamp(finance, run.item);
    await expectFinished(run, [manager.name, director.name, client], finance.id);
    expect((await acts.read(run.item)).signatures[2]).toMatchObject({
      tier: 'global',
      credential: { holder: 'SITI NURHALIZA' },
    });
  });

  it('(e) the same, but the manager lacks meterai.affix', async () => {
    const run = await signThreeTimes(manager, true);
    const override = { reason: 'I am in a hurry today.' };
    expect(await codeOf(acts.prepare(manager, run.item, { override }))).toBe('not_authorised');
    await acts.stamp(finance, run.item);
    await expectFinished(run, [manager.name, director.name, client], finance.id);
  });
});

describe('an API key', () => {
  it('files and starts an item, and gets not_a_person for every approval, signature and stamp', async () => {
    const key = await office.newKey({ scopes: ['workflow.start', 'items.read_all', 'items.on_behalf'] });
    const { item } = await office.start(key, [
      steps.approve('director'),
      steps.sign('manager'),
      steps.stamp('finance'),
    ]);
    const expectRefusedEverywhere = async () => {
      const stampId = 'stp_1';
      const attempts = [
        ...(['approve', 'reject', 'send_back', 'cancel'] as const).map((decision) =>
          acts.decide(key, item, decision),
        ),
        key.api.sendSignatureCode(item),
        acts.sign({ ...manager, api: key.api }, item, { code: '123456' }),
        acts.prepare(key, item),
        key.api.confirmStamp({ ...item, body: { stampId } }),
        key.api.settleStamp({
          ...item,
          body: { stampId, outcome: 'release', reason: 'Nothing was charged.' },
        }),
      ];
      expect(new Set(await Promise.all(attempts.map(codeOf)))).toEqual(new Set(['not_a_person']));
    };
    await expectRefusedEverywhere();
    await acts.decide(director, item, 'approve');
    await expectRefusedEverywhere();
    await acts.sign(manager, item);
    await expectRefusedEverywhere();
    expect(await key.api.getItem(item)).toMatchObject({
      awaiting: { kind: 'meterai' },
      allowedActions: ['update', 'withdraw', 'comment', 'create_linked_plan'],
    });
  });
});

describe('secrets', () => {
  it('are in no row, queue, log or pack', async () => {
    const key = await office.newKey();
    const run = await office.start(key, [steps.sign('manager'), steps.outside()]);
    await acts.sign(manager, run.item);
    await acts.signOutside(run.clients[0]);
    const macOfLink = (await acts.latestLink(run.clients[0])).split('.')[1];
    const codes = [await acts.latestCode(manager.email), await acts.latestCode(run.clients[0])];
    const pack = Buffer.from(await acts.pack(run.item));

    const stored = (await storedRows(control)).map((row) => row.data).join('\n');
    const everything = [stored, JSON.stringify(await control.queues()), ...(await control.logs())].join('\n');
    for (const secret of [macOfLink, key.token?.split('.')[3] as string, manager.token]) {
      expect(secret.length).toBeGreaterThan(40);
      expect(everything.includes(secret) || pack.includes(secret)).toBe(false);
    }
    for (const code of codes) expect(everything).not.toMatch(new RegExp(`\\b${code}\\b`));
    expect((await control.logs()).join('\n')).not.toContain('Service agreement');
  });
});
