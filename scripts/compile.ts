// Writes the JavaScript and the types that the package exports. A clone runs the source, and needs neither.
import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { build, type Plugin } from 'esbuild';
import { inPackage } from '../lib/paths/package-root.ts';

const outdir = inPackage('dist', 'package');
await rm(outdir, { recursive: true, force: true });

/** Users install every package but the PDF library. That is bundled with what it imports, since our copy is patched. */
const installedPackages: Plugin = {
  name: 'installed-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      const isBundled =
        path === '@libpdf/core' ||
        (importer.startsWith(inPackage('node_modules')) && !path.startsWith('@google-cloud/'));
      return isBundled || kind === 'entry-point' ? undefined : { path, external: true };
    });
  },
};

await build({
  absWorkingDir: inPackage(),
  entryPoints: {
    paraf: 'bin/paraf.ts',
    client: 'lib/client/index.ts',
    cdk: 'lib/cdk.ts',
    verify: 'lib/verify.ts',
  },
  outdir,
  bundle: true,
  plugins: [installedPackages],
  // The CommonJS builds of the PDF library's packages call `require`, which an ES module lacks.
  mainFields: ['module', 'main'],
  // Shared code is written once, and an entry loads only what it uses.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
});

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--project', inPackage('tsconfig.package.json')], {
  stdio: ['ignore', 2, 2],
});
