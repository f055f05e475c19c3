import { expect, it } from 'vitest';
import { doEngineJob } from '../../../../functions/app/engine/engine-jobs.ts';
import { openCompany } from '../company.ts';

it('reviews a step for any approver when one of them is deactivated', async () => {
  const { hire, submit, settle, admin, store, services } = await openCompany({
    policy: 'queues: [{ id: misc }]',
  });
  const [clerk, approver] = [await hire('clerk'), await hire('approver', { roles: ['approver'] })];
  const { itemId } = await submit(clerk, { queue: 'misc' });
  await settle();
  await admin.updatePerson({ personId: approver.id, body: { active: false } });
  const jobsOf = (kind) => store.ofType('duty').filter(({ work }) => work.kind === kind);
  for (const { id } of jobsOf('recheck')) await doEngineJob(services, id);
  expect(jobsOf('review')).toMatchObject([{ work: { itemId } }]);
});
