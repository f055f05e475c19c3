/** Saves a data folder whose items are all still in progress, with an index of them by name. */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { goOffline } from '../../lib/local/basics/offline.ts';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { resumeLocalParaf, startLocalParaf } from '../../lib/local/local-paraf.ts';
import { signIn } from '../../lib/local/sign-in.ts';
import { zipDataFolder } from './data-folder.ts';
import { foundCompany, type Named, type Scene } from './midway/company.ts';
import { firstRulesScenes } from './midway/first-rules/scenes.ts';
import { underWay } from './midway/under-way.ts';

const quietly = { port: 0, log: () => {} };

async function play(dataDir: string, scenes: Scene[]) {
  const cloud = await startLocalParaf({ ...quietly, dataDir });
  try {
    const company = await foundCompany(cloud.origin);
    const items: Named = {};
    for (const scene of scenes) Object.assign(items, await scene(company));
    return { stoppedAt: new Date().toISOString(), people: company.people, items };
  } finally {
    await cloud.stop();
  }
}

async function readBack(dataDir: string, items: Named) {
  // A rewound cloud only answers calls, so the work stays where it was.
  const cloud = await resumeLocalParaf({ ...quietly, dataDir, rewindSeconds: 0 });
  try {
    const admin = await signIn(cloud.origin, sampleAdministrator.email);
    const answers = [];
    for (const [name, { projectId, itemId }] of Object.entries(items)) {
      const item = await admin.getItem({ projectId, itemId });
      if (name === 'midStamp' && item.stamp) throw new Error('The stamp finished too soon. Run this again.');
      const { entries: history } = await admin.listHistory({ projectId, itemId, query: { limit: 200 } });
      answers.push([name, { item, history }]);
    }
    return { answers: Object.fromEntries(answers), trust: await admin.getTrust() };
  } finally {
    await cloud.stop();
  }
}

export async function keepMidway(folder: string, version: string): Promise<void> {
  goOffline();
  const dataDir = await mkdtemp(join(tmpdir(), 'paraf-midway-'));
  try {
    const index = await play(dataDir, [...(version === '0.1.0' ? firstRulesScenes : []), underWay]);
    const data = await zipDataFolder(dataDir);
    const { answers, trust } = await readBack(dataDir, index.items);

    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'index.json'), `${JSON.stringify(index, null, 2)}\n`);
    await writeFile(join(folder, 'trust.json'), JSON.stringify(trust));
    await writeFile(join(folder, 'answers.json.br'), brotliCompressSync(JSON.stringify(answers)));
    await writeFile(join(folder, 'data.zip.br'), brotliCompressSync(data));
  } finally {
    await rm(dataDir, { recursive: true });
  }
}
