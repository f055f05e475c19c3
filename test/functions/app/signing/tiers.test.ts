import { expect, it } from 'vitest';
import { codeOf, openCompany } from '../company.ts';

async function open(tiers) {
  const company = await openCompany();
  company.services.tiers = tiers;
  const clerk = await company.hire('clerk', {
    post: 'clerk',
    permissions: ['workflow.start', 'workflow.custom'],
  });
  const manager = await company.hire('manager', { post: 'manager' });
  async function request(signKind) {
    const { id: documentId } = await clerk.finishUpload(
      await company.send(clerk, 'a.pdf', '%PDF', { kind: 'signable' }),
    );
    const signers = [{ positionId: 'manager', signKind }];
    return clerk.requestSignatures({ body: { title: 'Lease', documentId, signers } });
  }
  return { ...company, clerk, manager, request };
}

it('tells clients the tiers that are set up, and refuses to start with any other', async () => {
  const { clerk, request } = await open(['internal', 'global']);
  expect((await clerk.getConfig()).tiers).toEqual(['internal', 'global']);
  expect(await codeOf(request('global'))).toBe('accepted');
  expect(await codeOf(request('psre'))).toBe('tier_unavailable');
});

it('refuses to sign with a tier that was taken out while the run waited', async () => {
  const { services, manager, request, settle, stored } = await open(['internal', 'global']);
  const item = { itemId: (await request('global')).id };
  await settle();
  services.tiers = ['internal'];

  const { revision, documents } = await stored(item);
  const body = { expectedRevision: revision, documentSha256: documents[0].current.sha256, code: '123456' };
  expect(await codeOf(manager.sendSignatureCode(item))).toBe('tier_unavailable');
  expect(await codeOf(manager.signItem({ ...item, body }))).toBe('tier_unavailable');
});
