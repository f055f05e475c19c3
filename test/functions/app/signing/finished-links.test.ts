import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { doEngineJob } from '../../../../functions/app/engine/engine-jobs.ts';
import { doNotifierJob } from '../../../../functions/app/notices/notifier-jobs.ts';
import { takeMailReport } from '../../../../functions/app/signing/mail-reports.ts';
import { openContract, outsider } from '../outsiders.ts';

const [siti, typo, legal] = ['siti', 'typo', 'legal'].map(outsider);
const secret = 'We would have paid more';

async function open(parties = [siti]) {
  const contract = await openContract(parties, [typo]);
  const { item, clerk, store, services, stored, sign, visit, sessionOf, mailTo, settle } = contract;
  for (const party of parties) await sign(party === 'manager' ? contract.manager : party);
  const passed = await stored(item);
  const signatures = passed.run.signatures.map((one) => ({ ...one, overrideReason: secret }));
  store.set(keys.item(item.itemId), { ...passed, run: { ...passed.run, signatures } });

  async function takeReports() {
    await settle();
    for (const { id, work } of store.ofType('duty')) {
      if (work.kind === 'mailReport') await doEngineJob(services, id);
    }
  }
  return {
    ...contract,
    copy: { ...item, linkId: 'copy-1-1' },
    signer: { ...item, linkId: 'signer-1-1' },
    links: async () => (await clerk.listLinks(item)).links,
    certificateOf: async (to) => (await visit(await sessionOf(to), 'getSigningResult')).certificate.sha256,
    takeReports,
    async report(to, outcome, which = -1) {
      await takeMailReport(store, { ...(await mailTo(to)).at(which).tracking, outcome });
      await takeReports();
    },
  };
}

describe('a link that is corrected or resent after the end', () => {
  it("gives the outsiders' copy of the certificate", async () => {
    const { clerk, copy, signer, certify, certificateOf, contents } = await open();
    await certify();
    const first = await certificateOf(typo);
    expect(contents.get(first)).not.toContain(secret);
    await clerk.correctLink({ ...copy, body: legal });
    await clerk.resendLink(signer);
    expect([await certificateOf(legal), await certificateOf(siti)]).toEqual([first, first]);
  });

  it('gives it to a copy recipient who was revoked when the run ended', async () => {
    const { clerk, copy, certify, certificateOf, contents } = await open(['manager']);
    await clerk.revokeLink(copy);
    await certify();
    await clerk.resendLink(copy);
    expect(contents.get(await certificateOf(typo))).not.toContain(secret);
  });

  it('makes that copy once, and names it in the evidence, where 0.1.0 made none', async () => {
    const { clerk, item, copy, signer, store, stored, certify, certificateOf, contents } = await open();
    await certify();
    const { revision, certificate } = await stored(item);
    const key = keys.transition(item.itemId, revision);
    const { data } = await store.get(key);
    const events = [{ type: 'item.certified', documents: [certificate] }];
    store.set(key, { ...data, entry: { ...data.entry, events } });

    await clerk.correctLink({ ...copy, body: legal });
    await clerk.resendLink(signer);
    const sha256 = await certificateOf(legal);
    expect(contents.get(certificate.sha256)).toContain(secret);
    expect(contents.get(sha256)).not.toContain(secret);
    expect(await certificateOf(siti)).toBe(sha256);
    const named = (await store.get(keys.transition(item.itemId, revision + 1))).data.entry.events;
    expect(named).toMatchObject([{ type: 'link.corrected' }, { documents: [{ sha256 }] }]);
  });
});

describe("the finished document's mail", () => {
  it('that bounces is shown on its link and told to the requester once, until the link is corrected', async () => {
    const { clerk, copy, certify, report, links, reasonsTold, mailTo } = await open();
    await certify();
    await report(siti, 'delivered');
    await report(typo, 'bounced');
    await report(typo, 'bounced');
    expect(await links()).toMatchObject([{ state: 'open' }, { state: 'undelivered', cause: 'bounced' }]);
    expect(await reasonsTold(clerk)).toEqual(['finished', 'link_undelivered']);
    expect((await mailTo(clerk)).at(-1)).toMatchObject({
      subject: 'Not delivered: Lease',
      text: expect.stringContaining(typo.email),
    });

    await clerk.correctLink({ ...copy, body: legal });
    await report(typo, 'complained');
    expect((await links())[1]).toMatchObject({ ...legal, state: 'open' });
  });

  it('is not blamed for a late bounce of the invitation, or for an out-of-office reply', async () => {
    const { certify, report, links } = await open();
    await certify();
    await report(siti, 'bounced', 0);
    await report(siti, 'delivered');
    await report(siti, 'soft_bounced');
    await report(typo, 'soft_bounced');
    expect(await links()).toMatchObject([{ state: 'open' }, { state: 'undelivered' }]);
    await report(typo, 'delivered');
    expect(await links()).toMatchObject([{ state: 'open' }, { state: 'open' }]);
  });

  it('that is given up is shown, told and audited', async () => {
    const { admin, clerk, services, certify, settle, passTime, takeReports, links, reasonsTold } =
      await open();
    await settle();
    await certify();
    services.log = { ...services.log, error() {} };
    passTime(14 * 24);
    await takeReports();
    expect(await links()).toMatchObject(Array(2).fill({ state: 'undelivered', cause: 'given_up' }));
    expect(await reasonsTold(clerk)).toContain('link_undelivered');
    const { entries } = await admin.listProjectAudit({ query: { action: 'workitem.notify' } });
    expect(entries.map(({ after }) => after.about)).toEqual(['signing_result', 'signing_result']);
  });
});

it('audits a code, a withdrawal and a voided signature whose mail is given up', async () => {
  const contract = await openContract([siti, legal]);
  const { admin, clerk, item, services, sign, visit, linkOf, decide, passTime, settle, store } = contract;
  await sign(siti);
  await visit(await linkOf(legal), 'sendCodeAsOutsider');
  await decide(clerk, item, 'cancel');
  services.log = { ...services.log, error() {} };
  for (const { id } of store.ofType('duty').filter(({ work }) => work.notice?.signerIds))
    await doNotifierJob(services, id);
  passTime(14 * 24);
  await settle();
  const { entries } = await admin.listProjectAudit({ query: { action: 'workitem.notify' } });
  expect(entries.map(({ after }) => after.about).sort()).toEqual([
    'code',
    'signature_voided',
    'signing_withdrawn',
  ]);
});

it('shows the link of an invitation that bounced as undelivered', async () => {
  const { item, clerk, store, mailTo, settle, services } = await openContract([siti]);
  await takeMailReport(store, { ...(await mailTo(siti)).at(-1).tracking, outcome: 'bounced' });
  await settle();
  for (const { id, work } of store.ofType('duty'))
    if (work.kind === 'mailReport') await doEngineJob(services, id);
  expect((await clerk.listLinks(item)).links).toMatchObject([{ state: 'undelivered', cause: 'bounced' }]);
});

it("sends an outsider's code in the language of the page that asks for it", async () => {
  const { visit, linkOf, mailTo } = await openContract([siti]);
  await visit(await linkOf(siti), 'sendCodeAsOutsider', undefined, 'language=ja');
  expect((await mailTo(siti)).at(-1).subject).toMatch(/コード/);
});
