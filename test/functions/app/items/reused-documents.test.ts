import { expect, it } from 'vitest';
import { codeOf } from '../company.ts';
import { openContract } from '../outsiders.ts';

/** The clerk's document, whose version 2 the manager has signed on the clerk's item. */
async function open() {
  const contract = await openContract(['manager']);
  const { manager, item, sign, stored, hire, send } = contract;
  await sign(manager);
  const { documentId } = (await stored(item)).documents[0].current;
  const download = (by, version?, id = documentId) =>
    by.downloadDocument({ documentId: id, query: { version } });
  return {
    ...contract,
    documentId,
    download,
    bob: await hire('bob'),
    reach: (by, versions, id?) => Promise.all(versions.map((version) => codeOf(download(by, version, id)))),
    upload: async (by, id?) =>
      (await by.finishUpload(await send(by, 'b.pdf', '%PDF next', { kind: 'signable', documentId: id }))).id,
    attach: (by, to, id = documentId) =>
      by.updateItem({ ...to, body: { expectedRevision: 1, source: { documents: [{ documentId: id }] } } }),
  };
}

it("shows the next item's requester none of the earlier item's versions", async () => {
  const { clerk, operator, bob, documentId, file, upload, attach, reach } = await open();
  await upload(clerk, documentId);
  await attach(operator, await file(bob));
  expect(await reach(bob, [1, 2, 3])).toEqual(['not_found', 'not_found', 'accepted']);
  for (const reader of [clerk, operator])
    expect(await reach(reader, [1, 2, 3])).toEqual(['accepted', 'accepted', 'accepted']);
});

it("shows the earlier item's requester nothing that was uploaded for the next", async () => {
  const { operator, bob, file, upload, attach, reach, download, decide } = await open();
  const documentId = await upload(operator);
  const item = await file(bob);
  await attach(operator, item, documentId);
  await decide(bob, item, 'cancel');
  await upload(operator, documentId);

  expect(await reach(bob, [1, 2], documentId)).toEqual(['accepted', 'not_found']);
  expect((await bob.getDocument({ documentId })).latest.version).toBe(1);
  expect((await download(bob, undefined, documentId)).version).toBe(1);
  expect(await codeOf(attach(bob, await file(bob), documentId))).toBe('invalid_request');
  expect(await codeOf(upload(bob, documentId))).toBe('not_found');
});

it("shows a document's creator nothing of someone else's item, and lets them carry none of it away", async () => {
  const { operator, manager, bob, store, settle, mailTo, file, upload, attach, reach } = await open();
  const documentId = await upload(bob);
  const signers = [{ positionId: 'manager', placement: { page: 1, x: 10, y: 10, width: 99, height: 50 } }];
  const { id: itemId } = await operator.requestSignatures({ body: { title: 'Offer', documentId, signers } });
  await settle();
  await manager.sendSignatureCode({ itemId });
  const code = /code is (\d{6})/.exec((await mailTo(manager)).at(-1).text)[1];
  const { revision, documents } = store.ofType('item').find(({ id }) => id === itemId);
  await manager.signItem({
    itemId,
    body: { code, expectedRevision: revision, documentSha256: documents[0].current.sha256 },
  });

  expect(await reach(bob, [1, 2], documentId)).toEqual(['accepted', 'not_found']);
  expect((await bob.getDocument({ documentId })).latest.version).toBe(1);
  expect(await codeOf(attach(bob, await file(bob), documentId))).toBe('invalid_request');
});
