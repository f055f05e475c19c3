// Builds the site, bundles the functions and synthesizes the local stack, unless the source is as it was last time.
import { createHash } from 'node:crypto';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { bundleNames } from '../functions/contract/deployment.ts';
import { goOffline } from '../lib/local/basics/offline.ts';
import { localStack } from '../lib/local/basics/settings.ts';
import { inPackage } from '../lib/paths/package-root.ts';
import { buildWeb } from './build-web.ts';
import { bundleFunction } from './bundling.ts';

const sourceFolders = ['assets', 'functions', 'lib/infra', 'lib/local', 'state-machines'];
const sourceFiles = [
  'package-lock.json',
  'scripts/build.ts',
  'scripts/bundling.ts',
  // It decides the site's folders, which the template names.
  'scripts/build-web.ts',
];
const webFolders = ['web', 'lib/client', 'functions/evidence'];
const webFiles = ['package-lock.json', 'scripts/build-web.ts', 'functions/contract/limits.ts'];

async function hashOf(folders: string[], files: string[]): Promise<string> {
  const paths = files.map((file) => inPackage(file));
  for (const folder of folders) {
    const entries = await readdir(inPackage(folder), { recursive: true, withFileTypes: true });
    paths.push(
      ...entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name)),
    );
  }
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(path).update(await readFile(path));
  return hash.digest('hex');
}

async function bundleFunctions(): Promise<void> {
  const folderOf = (name: string) => inPackage('dist', 'functions', name);
  for (const name of bundleNames) {
    const entry = inPackage('functions', 'handlers', `${name}.ts`);
    await bundleFunction({ entry, folder: folderOf(name), name: 'index', isSplit: name === 'api' });
  }
  const worker = inPackage('functions', 'pdf', 'text', 'worker.ts');
  await bundleFunction({ entry: worker, folder: folderOf('pdf'), name: 'text-worker' });
  await cp(inPackage('assets'), folderOf('pdf'), { recursive: true });
}

async function bundleWorkerRuntime(): Promise<void> {
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: inPackage(),
    entryPoints: ['lib/local/cloud/lambda/worker-runtime.ts'],
    outfile: 'dist/local/worker-runtime.cjs',
    bundle: true,
    platform: 'node',
  });
}

/** The assembly points at dist/functions instead of holding copies, and by relative paths, so it can be moved. */
async function synthesizeInPlace(): Promise<void> {
  process.env.CDK_CONTEXT_JSON = JSON.stringify({ 'aws:cdk:disable-asset-staging': true });
  const { synthesizeLocalStack } = await import('../lib/local/stack.ts');
  synthesizeLocalStack();

  const { assemblyDir, stackName } = localStack;
  const manifest = join(assemblyDir, `${stackName}.assets.json`);
  const assets: { files: Record<string, { source: { path: string } }> } = JSON.parse(
    await readFile(manifest, 'utf8'),
  );
  for (const { source } of Object.values(assets.files)) {
    if (isAbsolute(source.path)) source.path = relative(assemblyDir, source.path).replaceAll(sep, posix.sep);
  }
  await writeFile(manifest, JSON.stringify(assets, null, 2));
}

async function unlessCurrent(name: string, source: string, build: () => Promise<void>): Promise<void> {
  const stamp = inPackage('dist', `${name}.sha256`);
  if (source === (await readFile(stamp, 'utf8').catch(() => undefined))) return;
  console.error(`Building the ${name}…`);
  await rm(stamp, { force: true });
  await build();
  await writeFile(stamp, source);
}

await unlessCurrent('site', await hashOf(webFolders, webFiles), buildWeb);
await unlessCurrent('stack', await hashOf(sourceFolders, sourceFiles), async () => {
  goOffline();
  for (const output of [inPackage('dist', 'functions'), localStack.assemblyDir]) {
    await rm(output, { recursive: true, force: true });
  }
  await bundleFunctions();
  await bundleWorkerRuntime();
  await synthesizeInPlace();
});
