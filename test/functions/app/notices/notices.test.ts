import { expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { spreadNotice } from '../../../../functions/app/notices/fan-out.ts';
import { openCompany } from '../company.ts';

/** Notices about one item, each to the first `readers` of its requester and an administrator. */
async function noticesTo(readers) {
  const { store, admin, hire, file, settle } = await openCompany();
  const clerk = await hire('clerk');
  const { itemId } = await file(clerk);
  await settle();
  const personIds = [clerk.id, admin.id].slice(0, readers);
  const notice = (revision) => {
    const work = { kind: 'notice', itemId, revision, notice: { reason: 'commented', personIds } };
    store.set(keys.job(`dut_${revision}`), { work });
    return () => spreadNotice(store, `dut_${revision}`, work);
  };
  return { store, clerk, notice };
}

it('tells each person once, however often the job is delivered', async () => {
  const { store, notice } = await noticesTo(2);
  const deliver = notice(1);
  await Promise.all([deliver(), deliver()]).then(deliver);
  const kinds = store
    .ofType('duty')
    .map(({ work }) => work.kind)
    .filter((kind) => kind !== 'seal');
  expect(kinds.sort()).toEqual(['mail', 'mail', 'notice', 'publish', 'publish']);
});

it('drops the oldest that has been read before any that has not', async () => {
  const { store, clerk, notice } = await noticesTo(1);
  for (let revision = 1; revision <= 500; revision += 1) await notice(revision)();
  for (const number of [300, 7])
    await clerk.markNotificationRead({ notificationId: `${clerk.id.replace('per_', 'ntf_')}_${number}` });
  const gone = [];
  for (const revision of [501, 502, 503]) {
    await notice(revision)();
    const kept = store.ofType('notification').map((one) => one.revision);
    gone.push([1, 7, 300].filter((one) => !kept.includes(one)));
  }
  expect(gone).toEqual([[7], [7, 300], [1, 7, 300]]);
});

it("keeps a person's latest 500", async () => {
  const { store, notice } = await noticesTo(1);
  for (let revision = 1; revision <= 502; revision += 1) await notice(revision)();
  const revisions = new Set(store.ofType('notification').map(({ revision }) => revision));
  expect([revisions.size, Math.min(...revisions)]).toEqual([500, 3]);
});
