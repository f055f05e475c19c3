// Writes the JavaScript and the types that the package exports. A clone runs the source, and needs neither.
import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { inPackage } from '../lib/paths/package-root.ts';

const outdir = inPackage('dist', 'package');
await rm(outdir, { recursive: true, force: true });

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
  packages: 'external',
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
