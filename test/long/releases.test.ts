import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { download, downloadPack } from '../../lib/client/index.ts';
import { cloudControl } from '../../lib/local/cloud/control-client.ts';
import { startLocalParaf } from '../../lib/local/local-paraf.ts';
import { officeAt } from '../../lib/local/samples/office.ts';
import { affixStamp, signAsStaff, signFromLink } from '../../lib/local/signing-acts.ts';
import { verifyPack } from '../../lib/verify.ts';
import { startTestCloud } from '../support/cloud.ts';
import { unpackDataFolder } from '../support/kept-cloud.ts';
import { box, stampBox } from '../support/office.ts';
import { releases } from '../support/releases.ts';

describe.each(releases)('what version $version stored', { timeout: 180_000 }, (release) => {
  const { projects, people, ledger } = release.json('answers.json');
  const trust = JSON.parse(release.read('trust.json'));
  const kept = projects.flatMap(({ items }) => items);
  const query = { limit: 200 };
  const pathOf = ({ projectId, id }) => ({ projectId, itemId: id });
  const titled = (start) => pathOf(kept.find(({ item }) => item.title.startsWith(start)).item);
  let [origin, control, admin] = [];

  beforeAll(async () => {
    const cloud = await startTestCloud(async (options) => {
      await unpackDataFolder(release, options.dataDir);
      return startLocalParaf(options);
    });
    [origin, control] = [cloud.origin, cloudControl(cloud.origin)];
    // Past every deadline in the folder, so that the test is the same on whatever day it runs.
    await control.advanceClock(400 * 86_400);
    await control.runSchedules();
    await control.settle();
    admin = await officeAt(origin).as('admin');
    return cloud.stop;
  }, 240_000);

  it('has a pack that still verifies', async () => {
    expect(await verifyPack(release.read('pack.zip'), trust)).toMatchObject({
      verified: true,
      status: 'done',
    });
  });

  it('has the same directory, definitions, keys and ledger', async () => {
    expect((await admin.listPeople({ query })).entries).toMatchObject(people);
    expect((await admin.listLedger({ query })).entries).toMatchObject(ledger);
    for (const { projectId, definitions, members, keys, items } of projects) {
      expect((await admin.listDefinitions({ projectId, query })).entries).toMatchObject(definitions);
      expect((await admin.listMembers({ projectId, query })).entries).toMatchObject(members);
      expect((await admin.listKeys({ projectId, query })).entries).toMatchObject(keys);
      expect((await admin.listItems({ projectId, query })).entries).toMatchObject(
        items.map(({ item: { id } }) => ({ id })),
      );
      expect((await admin.getConfig({ projectId })).policy?.error).toBeUndefined();
    }
  });

  it('has every item whole, with its history, documents and evidence', async () => {
    expect(kept.length).toBeGreaterThan(30);
    for (const { item, history } of kept) {
      const path = pathOf(item);
      const { title, number, source, requestedBy, signatures } = item;
      const isFinal = ['completed', 'canceled'].includes(item.phase);
      const lasting = JSON.parse(JSON.stringify({ title, number, source, requestedBy, signatures }));
      expect(await admin.getItem(path)).toMatchObject(isFinal ? item : lasting);
      const { entries } = await admin.listHistory({ ...path, query });
      expect(entries.slice(0, history.length)).toMatchObject(history);
      for (const { documentId, sha256 } of source.documents) {
        const bytes = await download((await admin.downloadItemDocument({ ...path, documentId })).download);
        expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256);
      }
      await control.settle();
      const { state, results } = await admin.checkEvidence(path);
      expect(state, title).toBe('verified');
      expect(results.slice(0, history.length)).toMatchObject(history.map(({ root }) => ({ state, root })));
    }
  });

  it('lists its items by due time, and gives its drafts a status', async () => {
    for (const { projectId, items } of projects) {
      const { entries } = await admin.listItems({
        projectId,
        query: { ...query, order: 'due', details: 'true' },
      });
      const times = entries.flatMap(({ status, dueAt }) => (status === 'awaiting_review' && dueAt) || []);
      expect([entries.length, times]).toEqual([items.length, times.toSorted()]);
    }
    const drafted = kept.filter(({ item }) => item.draft && item.status === 'awaiting_review');
    expect(drafted).not.toEqual([]);
    for (const { item } of drafted) expect((await admin.getItem(pathOf(item))).draft.status).toBe('review');
  });

  it('lets the runs that were under way finish, under the same keys', async () => {
    const [ringi, contract] = [titled('顧客管理システム'), titled('Perjanjian Pemeliharaan')];
    expect((await officeAt(origin).decide(ringi, { by: 'director' })).status).toBe('approved');
    await signAsStaff(origin, { email: 'pm@example.com', item: contract, placement: { ...box(0), y: 560 } });
    await control.settle();
    await signFromLink(origin, 'agus@example.org');
    await affixStamp(origin, { email: 'finance@example.com', item: contract, placement: stampBox });
    await control.settle();

    for (const [path, status] of [
      [ringi, 'approved'],
      [contract, 'done'],
    ]) {
      const pack = await downloadPack(admin, path);
      expect(await verifyPack(pack, trust)).toMatchObject({ verified: true, status });
    }
  });
});
