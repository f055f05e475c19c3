import { expect, it } from 'vitest';
import { openCompany } from '../../company.ts';

it("leads an outside signer to the site, and staff to the company's own app", async () => {
  const { hire, send, submit, decide, mailTo } = await openCompany();
  const [clerk, manager] = [await hire('clerk'), await hire('manager', { post: 'manager' })];
  const { id: documentId } = await clerk.finishUpload(
    await send(clerk, 'a.pdf', '%PDF', { kind: 'signable' }),
  );
  const placement = { page: 1, x: 9, y: 9, width: 99, height: 50 };
  const client = { slot: 'client', name: 'Siti', email: 'siti@example.org', placement };
  const steps = [
    { kind: 'approve', name: 'Approve', approverPositionIds: ['manager'] },
    { kind: 'sign_external', name: 'Sign', contactSlot: 'client' },
  ];
  const item = await submit(
    clerk,
    { source: { documents: [{ documentId }] } },
    { workflow: { name: 'Contract', steps }, contacts: [client] },
  );
  expect((await mailTo(manager))[0].text).toContain('\nhttps://paraf.example/projects/');
  await decide(manager, item);
  expect((await mailTo(client))[0].text).toContain('\nhttps://sign.paraf.example/sign#');
});
