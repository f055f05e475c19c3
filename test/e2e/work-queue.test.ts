import { expect, inject, it } from 'vitest';
import { verifyPack } from '../../lib/verify.ts';
import { actsOf, codeOf } from '../support/acts.ts';
import { box, openOffice } from '../support/office.ts';
import { expectSigned } from '../support/signed-pdf.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager, director, finance, post } = office;
const acts = actsOf(office);

const { entries: templates } = await admin.listPolicyTemplates();
const { text } = templates.find(({ id }) => id === 'business-indonesia-vendor-contracts');
// The links are read from English mail.
await admin.updateProject({ projectId, body: { language: 'en' } });
await admin.setPolicy({
  projectId,
  body: { text: text.replace(/positions: \[(\w+)\]/g, (_, name) => `positions: [${post(name)}]`) },
});
await admin.createPosition({ body: { id: post('clerk'), name: 'Clerk', reportsTo: post('manager') } });
await admin.updatePerson({ personId: secretary.id, body: { positions: [{ positionId: post('clerk') }] } });

async function filed(queue, fields) {
  const documents = [{ documentId: (await office.upload(secretary)).id }];
  const common = { counterparty: 'PT Maju Bersama', documentDate: '25 Desember 2026' };
  return {
    item: await office.file(secretary, { queue, source: { documents, fields: { ...common, ...fields } } }),
    ...documents[0],
  };
}

it('approves, signs and stamps a vendor contract as one item with one chain of evidence', async () => {
  const legal = await office.hire('Legal', { roles: ['legal'] });
  const { item, documentId } = await filed('vendor-contracts', {
    documentNumber: 'K-1',
    amount: 'Rp 150.000.000,-',
  });
  const vendor = { slot: 'vendor', name: 'Siti', email: office.newEmail('vendor'), placement: box(2) };
  await secretary.api.submitItem({ ...item, body: { contacts: [vendor] } });
  for (const approver of [manager, finance, legal]) await acts.decide(approver, item, 'approve');
  await acts.sign(director, item);
  await acts.signOutside(vendor.email);
  await admin.topUp({ body: { units: 1, reference: projectId } });
  await acts.stamp(finance, item);

  const done = await acts.read(item);
  expect(done).toMatchObject({
    status: 'done',
    number: expect.stringMatching(/^KTR-\d{4}-0001$/),
    amount: '150000000',
    date: '2026-12-25',
  });
  await expectSigned(await acts.content(item, documentId), { signatures: 2, stampSerial: done.stamp.serial });
  expect(await verifyPack(await acts.pack(item), await admin.getTrust())).toMatchObject({ verified: true });
  expect(await admin.getStats({ projectId })).toMatchObject({
    byStatus: { done: 1 },
    timeToApprove: { count: 1 },
  });
  expect((await manager.api.listItems({ projectId, query: { status: 'done', q: 'maju' } })).total).toBe(1);
});

it('gives racing twins a number each, and lets one alone pass as no duplicate', async () => {
  const twins = await Promise.all(
    Array.from({ length: 5 }, () => filed('vendor-receipts', { documentNumber: 'R-1', amount: 5_000_000 })),
  );
  const submitted = await Promise.all(
    twins.map(({ item }) => secretary.api.submitItem({ ...item, body: {} })),
  );
  expect(submitted.map(({ number }) => number.slice(-4)).sort()).toEqual([
    '0001',
    '0002',
    '0003',
    '0004',
    '0005',
  ]);
  expect(submitted[0].run.skipped).toMatchObject([{ stepId: 'meterai' }]);

  const codes = await Promise.all(
    twins.map(({ item }) =>
      acts.decide(manager, item, 'approve').then(
        () => 'ok',
        ({ code }) => code,
      ),
    ),
  );
  expect(codes.sort()).toEqual([...Array(4).fill('checks_failed'), 'ok']);
  await control.settle();
  expect((await admin.listItems({ projectId, query: { queue: 'vendor-receipts', limit: 1 } })).total).toBe(5);
  const denied = await admin.listProjectAudit({ projectId, query: { outcome: 'denied' } });
  expect([denied.entries.length, await codeOf(secretary.api.listProjectAudit({ projectId }))]).toEqual([
    4,
    'not_authorised',
  ]);
});
