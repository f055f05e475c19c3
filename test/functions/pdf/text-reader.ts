import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { inPackage } from '../../../lib/paths/package-root.ts';

let worker: URL | undefined;

/** A thread cannot load TypeScript, so the worker is bundled when a test first reads a PDF. */
export function pdfTextReader() {
  return {
    characterMaps: inPackage('assets', 'cmaps'),
    get worker() {
      worker ??= bundleWorker();
      return worker;
    },
  };
}

function bundleWorker() {
  const { outputFiles } = buildSync({
    entryPoints: [inPackage('functions', 'pdf', 'text', 'worker.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    alias: { unpdf: pathToFileURL(inPackage('node_modules', 'unpdf', 'dist', 'index.mjs')).href },
    external: ['file:*'],
    write: false,
  });
  return new URL(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}
