import { expect, it, onTestFinished } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { limits } from '../../../../functions/contract/limits.ts';
import { zipLimits } from '../../../../functions/evidence/zip-writer.ts';
import { codeOf, refusalOf } from '../company.ts';
import { openContract, outsider } from '../outsiders.ts';
import { openSigningDesk } from '../signing-desk.ts';
import { approveStep, openWorkshop } from '../workshop.ts';

const full = (limit) => ({ code: 'limit_exceeded', details: { limit, most: limits[limit] } });

function lower(changes) {
  const usual = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, usual));
}

async function open(options) {
  const workshop = await openWorkshop(options);
  const { clerk, send, file, change } = workshop;
  const upload = async (text, rest) => (await clerk.finishUpload(await send(clerk, 'a.txt', text, rest))).id;
  const documentId = await upload('First');
  const item = await file(clerk, { source: { documents: [{ documentId }] } });
  const swapTo = (id) => change(clerk, item, { source: { documents: [{ documentId: id }] } });
  return { ...workshop, upload, documentId, item, swapTo };
}

it('has limits that fit in a zip', () => {
  expect(limits.changesPerItem * 3 + limits.versionsPerItem).toBeLessThan(zipLimits.files / 2);
  expect(zipLimits.bytes - limits.versionBytesPerItem).toBeGreaterThan(limits.changesPerItem * 100_000);
});

it('refuses the version after the 200th before its file is sent, and the item can still be approved', async () => {
  const { clerk, manager, item, documentId, upload, define, decide, change } = await open();
  for (let version = 2; version <= 200; version += 1) await upload(`Version ${version}`, { documentId });
  const body = { name: 'a.txt', kind: 'attachment', documentId };
  expect(await refusalOf(clerk.createUpload({ body }))).toMatchObject({
    ...full('versionsPerItem'),
    detail: expect.stringContaining('at most 200 versions'),
  });
  await change(clerk, item, { title: 'Renamed' });
  await clerk.submitItem({ ...item, body: { definitionId: await define([approveStep('check')]) } });
  expect(await codeOf(decide(manager, item))).toBe('accepted');
});

it('counts documents that were swapped out, each version once', async () => {
  const { documentId, upload, swapTo } = await open();
  lower({ versionsPerItem: 2 });
  await swapTo(await upload('Second'));
  await swapTo(documentId);
  expect(await refusalOf(swapTo(await upload('Third')))).toMatchObject(full('versionsPerItem'));
});

it('counts bytes, in a new version and in a new item', async () => {
  const { clerk, documentId, upload, file } = await open();
  lower({ versionBytesPerItem: 10 });
  await upload('Again', { documentId });
  expect(await refusalOf(upload('x', { documentId }))).toMatchObject(full('versionBytesPerItem'));
  const source = { documents: [{ documentId: await upload('Eleven long') }] };
  expect(await refusalOf(file(clerk, { source }))).toMatchObject(full('versionBytesPerItem'));
});

it("ends an agent's run with the cause, and keeps no draft", async () => {
  const { clerk, robot, item, claim, stored } = await open();
  lower({ versionsPerItem: 1 });
  await clerk.assignAgent({ ...item, body: { agentId: 'robot' } });
  await robot.giveResult({ ...(await claim(robot, item)), body: { draft: 'Dear Sir' } });
  const { lastError, draft, agentRun } = await stored(item);
  expect([lastError.code, draft, agentRun]).toEqual(['item_full', undefined, undefined]);
});

it('takes no comment or edit on a full history, and can still be cancelled', async () => {
  const { clerk, item, change, decide, stored } = await open();
  lower({ changesPerItem: (await stored(item)).revision });
  expect(await refusalOf(clerk.addComment({ ...item, body: { text: 'More' } }))).toMatchObject(
    full('changesPerItem'),
  );
  expect(await refusalOf(change(clerk, item, { title: 'Renamed' }))).toMatchObject(full('changesPerItem'));
  expect((await decide(clerk, item, 'cancel')).status).toBe('cancelled');
});

it('resends no link on a full history, and can still revoke it', async () => {
  const { clerk, manager, item, sign, certify, stored } = await openContract(['manager'], [outsider('bank')]);
  await sign(manager);
  await certify();
  lower({ changesPerItem: (await stored(item)).revision });
  const link = { ...item, linkId: 'copy-1-1' };
  expect(await refusalOf(clerk.resendLink(link))).toMatchObject(full('changesPerItem'));
  expect(await codeOf(clerk.revokeLink(link))).toBe('accepted');
});

it("never stops a signature, and finds room for a round's signatures before it starts", async () => {
  const { clerk, item, store, stored, withCode } = await openSigningDesk(['internal', 'internal']);
  lower({ versionsPerItem: 1 });
  expect(await codeOf((await withCode())())).toBe('accepted');
  await clerk.withdrawItem({ ...item, body: { expectedRevision: (await stored(item)).revision } });

  // The upload, the abandoned signature, and two to come.
  const submit = () => refusalOf(clerk.submitItem({ ...item, body: {} }));
  Object.assign(limits, { versionsPerItem: 3 });
  expect(await submit()).toMatchObject(full('versionsPerItem'));
  Object.assign(limits, { versionsPerItem: 4 });
  const key = keys.version((await stored(item)).documents[0].start);
  const { data } = await store.get(key);
  store.set(key, { ...data, file: { ...data.file, size: limits.versionBytesPerItem / 3 } });
  expect(await submit()).toMatchObject(full('versionBytesPerItem'));
  store.set(key, data);
  expect(await submit()).toEqual({ code: 'accepted' });
});
