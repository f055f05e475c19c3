import { describe, expect, it } from 'vitest';
import { openRingi } from '../ringi.ts';

describe("a draft's status", () => {
  async function withDraft() {
    const company = await openRingi();
    const { clerk, file, send } = company;
    const item = await file(clerk, { queue: 'ringi', fields: { amount: 200_000 } });
    const { id: documentId } = await clerk.finishUpload(await send(clerk, 'reply.md', 'Dear Sir'));
    const pinned = await clerk.setDraft({
      ...item,
      body: { expectedRevision: 1, documentId, submit: false },
    });
    return { ...company, item, pinned, resubmit: () => clerk.submitItem({ ...item, body: {} }) };
  }

  it('follows the rounds, and is approved only after the last stage', async () => {
    const { item, pinned, resubmit, decide, clerk, manager, accountant } = await withDraft();
    const states = [
      pinned,
      await resubmit(),
      await decide(manager, item, 'send_back'),
      await resubmit(),
      await decide(manager, item),
      await decide(accountant, item),
      await clerk.markItemDone(item),
    ];
    expect(states.map(({ draft }) => draft.status).join(' ')).toBe(
      'draft review draft review review approved approved',
    );
  });

  it('is a draft again when the item is rejected', async () => {
    const { item, resubmit, decide, manager } = await withDraft();
    await resubmit();
    expect((await decide(manager, item, 'reject')).draft.status).toBe('draft');
  });
});

it("says what each inbox entry asks of the caller, in every inbox's answer", async () => {
  const { spend, decide, clerk, manager, colleague } = await openRingi();
  const [waiting, returned] = [await spend(5), await spend(6)];
  await decide(manager, returned, 'send_back');
  const to = [colleague, manager].map(({ id }) => ({ kind: 'person', id }));
  await clerk.createDisposition({ ...waiting, body: { to, instruction: 'Please note.' } });

  for (const [person, { itemId: id }, actionRequired] of [
    [manager, waiting, 'approve'],
    [clerk, returned, 'revise'],
    [colleague, waiting, 'acknowledge'],
  ]) {
    const inboxes = [await person.listInbox(), await person.listWholeInbox(), (await person.getMe()).inbox];
    for (const { entries } of inboxes) expect(entries).toMatchObject([{ id, actionRequired }]);
  }
});

it('names the queue in the change feed, as it was after each change', async () => {
  const { admin, clerk, file, settle } = await openRingi();
  const item = await file(clerk, { queue: 'misc' });
  await clerk.updateItem({ ...item, body: { expectedRevision: 1, queue: 'expenses', type: 'expense' } });
  await settle();
  expect((await admin.listChanges()).changes.map(({ queue }) => queue)).toEqual(['misc', 'expenses']);
});
