import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startLocalParaf } from '../../../lib/local/local-paraf.ts';
import { synthesizeLocalStack } from '../../../lib/local/stack.ts';
import { parseTrust, verifyPack } from '../../../lib/verify.ts';
import { actsOf, codeOf } from '../../support/acts.ts';
import { box, openOffice } from '../../support/office.ts';
import { reservePorts } from '../../support/reserved-ports.ts';

// The CDK's own template rules take seconds to load. `npm run synth` runs them.
process.env.CDK_VALIDATION = 'false';

const { ports, release } = await reservePorts(1);
afterAll(release);

describe('after the same data is deployed with new keys', () => {
  let folder, cloud, office, acts, item, oldPack, oldTrust, oldLink, newTrust;
  const verify = async (pack, trust) => verifyPack(pack, await parseTrust(JSON.stringify(trust)));

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'paraf-rotation-'));
    const settings = { dataDir: join(folder, 'data'), port: ports[0], log: () => {} };
    cloud = await startLocalParaf(settings);
    office = await openOffice(cloud.origin);
    acts = actsOf(office);
    const { secretary, manager, steps } = office;
    ({ item } = await office.start(secretary, [steps.sign('manager'), steps.sign('director')]));
    await acts.sign(manager, item);
    oldLink = await acts.latestLink((await office.start(secretary, [steps.outside()])).clients[0]);
    await office.clientWith(oldLink).sendCodeAsOutsider();
    oldPack = await acts.pack(item);
    oldTrust = await office.admin.getTrust();
    await cloud.stop();

    const assemblyDir = join(folder, 'rotated');
    const keys = { evidence: ['Ed25519', 'ES256'] as const, authority: 2, secrets: 2 };
    synthesizeLocalStack({ outdir: assemblyDir, props: { keys } });
    cloud = await startLocalParaf({ ...settings, assemblyDir });
    newTrust = await office.admin.getTrust();
  });

  afterAll(async () => {
    await cloud?.stop();
    await rm(folder, { recursive: true });
  });

  it('the old evidence key and CA are still published, beside the new', () => {
    for (const list of ['evidenceKeys', 'signingAuthorities']) {
      expect(newTrust[list]).toEqual([expect.anything(), ...oldTrust[list]]);
      expect(newTrust[list][0]).not.toEqual(oldTrust[list][0]);
    }
  });

  it('an old pack verifies', async () => {
    expect(await verify(oldPack, newTrust)).toMatchObject({ verified: true });
  });

  it('an item goes on, and its pack verifies under both keys, but not under the old one alone', async () => {
    await acts.sign(office.director, item, { placement: box(1) });
    const pack = await acts.pack(item);
    const keyIds = newTrust.evidenceKeys.map(({ keyId }) => keyId).reverse();
    expect(await verify(pack, newTrust)).toMatchObject({ verified: true, status: 'done', keyIds });
    expect(await verify(pack, oldTrust)).toMatchObject({ verified: false, code: 'untrusted_key' });
  });

  it('a link that was mailed before no longer works', async () => {
    expect(await codeOf(office.clientWith(oldLink).sendCodeAsOutsider())).toBe('unauthenticated');
  });
});
