import { expect, it } from 'vitest';
import { codeOf, idsIn } from '../company.ts';
import { openRingi } from '../ringi.ts';

const spending = (requesterLabel) => ({ queue: 'ringi', requesterLabel, fields: { amount: 5 } });

it('is shown, searched and sealed beside the real requester', async () => {
  const { clerk, admin, submit } = await openRingi();
  const item = await submit(clerk, spending(' 営業部 田中 '));
  const both = { requesterLabel: '営業部 田中', requestedBy: { id: clerk.id } };

  expect(await admin.getItem(item)).toMatchObject(both);
  expect((await admin.listItems({ query: { q: '田中' } })).entries).toMatchObject([both]);
  expect((await admin.listHistory(item)).entries[0].events[0]).toMatchObject(both);
});

it('gives nothing to the person whom it names, and takes nothing from them or from the filer', async () => {
  const { clerk, colleague, manager, submit, decide, mailTo, hire } = await openRingi();
  await hire('second', { roles: ['approver'] });
  const named = await submit(clerk, spending(colleague.email));
  expect(await codeOf(colleague.getItem(named))).toBe('not_authorised');
  expect(await idsIn(colleague.listItems({ query: { mine: true } }))).toEqual([]);
  expect(JSON.stringify(await mailTo(manager))).not.toContain(colleague.email);

  const disguised = await submit(manager, {
    queue: 'expenses',
    requesterLabel: clerk.id,
    fields: { purpose: 'Taxi' },
  });
  expect(await codeOf(decide(manager, disguised))).toBe('separation_of_duties');
  expect((await decide(manager, await submit(clerk, spending(manager.id)))).status).toBe('approved');
});

it('is content: changing it ends the round and makes an author', async () => {
  const { clerk, admin, submit, stored } = await openRingi();
  const item = await submit(clerk, spending('Tanaka'));
  const change = async (body) =>
    admin.updateItem({ ...item, body: { expectedRevision: (await stored(item)).revision, ...body } });

  expect(await change({ requesterLabel: 'Tanaka' })).toMatchObject({
    status: 'awaiting_review',
    authorIds: [clerk.id],
  });
  expect(await change({ requesterLabel: 'Sato' })).toMatchObject({
    status: 'sent_back',
    requesterLabel: 'Sato',
    authorIds: [clerk.id, admin.id],
  });
  expect((await change({ title: 'Renamed' })).requesterLabel).toBe('Sato');
  expect(await change({ requesterLabel: null })).not.toHaveProperty('requesterLabel');
});

it.each(['', 'two\nlines', 'x'.repeat(101)])('refuses %j', async (label) => {
  const { clerk, file } = await openRingi();
  expect(await codeOf(file(clerk, spending(label)))).toBe('invalid_request');
});
