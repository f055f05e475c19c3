import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { openStore } from '../../lib/local/cloud/basics/store.ts';
import { cloudControl } from '../../lib/local/cloud/control-client.ts';
import { startLocalParaf } from '../../lib/local/local-paraf.ts';
import { signIn } from '../../lib/local/sign-in.ts';
import { startTestCloud } from './cloud.ts';
import type { KeptFiles } from './releases.ts';

export async function unpackDataFolder(kept: KeptFiles, dataDir: string) {
  for (const [name, bytes] of Object.entries(unzipSync(kept.unpack('data.zip')))) {
    await mkdir(dirname(join(dataDir, name)), { recursive: true });
    await writeFile(join(dataDir, name), bytes);
  }
}

/** Through the stored offset, since a cloud that is started with `rewindSeconds` does no background work. */
async function setClock(dataDir: string, time: string) {
  const store = await openStore(dataDir);
  (await store.collection('clock')).set('offset', Date.parse(time) - Date.now());
  await store.close();
}

/** A release's midway folder at the moment that it was kept, so its leases and links are live in any year. */
export async function openMidway(midway: KeptFiles) {
  const { stoppedAt, people, items } = JSON.parse(String(midway.read('index.json')));
  const cloud = await startTestCloud(async (options) => {
    await unpackDataFolder(midway, options.dataDir);
    await setClock(options.dataDir, stoppedAt);
    return startLocalParaf(options);
  });
  return {
    ...cloud,
    people,
    items,
    control: cloudControl(cloud.origin),
    admin: await signIn(cloud.origin, sampleAdministrator.email),
    as: (who: string) => signIn(cloud.origin, people[who].email),
    pathOf: (name: string) => ({ projectId: items[name].projectId, itemId: items[name].itemId }),
  };
}
