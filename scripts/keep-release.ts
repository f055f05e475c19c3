// Keeps what this version stores and promises, for every later version's tests. It replaces nothing that is kept.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { program } from '../lib/cli/program.ts';
import { downloadPack } from '../lib/client/index.ts';
import { goOffline } from '../lib/local/basics/offline.ts';
import { sampleAdministrator } from '../lib/local/basics/settings.ts';
import { cloudControl } from '../lib/local/cloud/control-client.ts';
import { startSampleCompany } from '../lib/local/samples/start.ts';
import { signIn } from '../lib/local/sign-in.ts';
import { inPackage } from '../lib/paths/package-root.ts';
import { commandsOf } from './release/commands.ts';
import { zipDataFolder } from './release/data-folder.ts';
import { exportedNames } from './release/exports.ts';
import { keepMidway } from './release/keep-midway.ts';

const { version } = JSON.parse(await readFile(inPackage('package.json'), 'utf8'));
const folder = inPackage('test', 'fixtures', 'releases', version);
const keep = (name: string, content: string | Uint8Array) => writeFile(join(folder, name), content);
const keepPacked = (name: string, content: string | Uint8Array) =>
  keep(`${name}.br`, brotliCompressSync(content));

async function keepAnswers(origin: string): Promise<void> {
  const admin = await signIn(origin, sampleAdministrator.email);
  const query = { limit: 200 };
  const projects = [];
  for (const { id: projectId } of (await admin.listProjects({ query })).entries) {
    const items = [];
    for (const { id: itemId } of (await admin.listItems({ projectId, query })).entries) {
      const { entries: history } = await admin.listHistory({ projectId, itemId, query });
      items.push({ item: await admin.getItem({ projectId, itemId }), history });
    }
    const { entries: definitions } = await admin.listDefinitions({ projectId, query });
    const { entries: members } = await admin.listMembers({ projectId, query });
    const { entries: keys } = await admin.listKeys({ projectId, query });
    projects.push({ projectId, items, definitions, members, keys });
  }
  const { entries: people } = await admin.listPeople({ query });
  const { entries: ledger } = await admin.listLedger({ query });
  await keepPacked('answers.json', JSON.stringify({ projects, people, ledger }));
  await keep('trust.json', JSON.stringify(await admin.getTrust()));

  const stamped = projects.flatMap(({ items }) => items).find(({ item }) => item.stamp)?.item;
  if (!stamped) throw new Error('The sample company has no stamped item.');
  await keep('pack.zip', await downloadPack(admin, { projectId: stamped.projectId, itemId: stamped.id }));
}

async function keepSampleCompany(): Promise<void> {
  goOffline();
  const dataDir = await mkdtemp(join(tmpdir(), 'paraf-release-'));
  const { cloud, filling } = await startSampleCompany({ dataDir, port: 0, log: () => {} });
  try {
    await filling;
    await cloudControl(cloud.origin).settle();
    await keepAnswers(cloud.origin);
  } finally {
    await cloud.stop();
  }
  await keepPacked('data.zip', await zipDataFolder(dataDir));
  await rm(dataDir, { recursive: true });
}

const openApiPath = inPackage('functions', 'contract', 'generated', 'openapi.json');
const keepJson = (name: string, value: unknown) => keep(name, `${JSON.stringify(value, null, 2)}\n`);

/** Each part, by the file that it writes last. */
const parts: Record<string, (name: string) => Promise<void>> = {
  'data.zip.br': keepSampleCompany,
  'midway/data.zip.br': () => keepMidway(join(folder, 'midway'), version),
  'openapi.json.br': async () => keepPacked('openapi.json', await readFile(openApiPath)),
  'commands.json': (name) => keepJson(name, commandsOf(program)),
  'exports.json': (name) => keepJson(name, exportedNames()),
  'cdk-program.ts': async (name) => keep(name, await readFile(inPackage('test', 'lib', 'infra', name))),
};

const missing = Object.entries(parts).filter(([name]) => !existsSync(join(folder, name)));
if (missing.length === 0) {
  console.error(`Version ${version} is kept already. Raise the version in package.json first.`);
  process.exit(1);
}
await mkdir(folder, { recursive: true });
for (const [name, keepPart] of missing) await keepPart(name);
