import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { inPackage } from '../lib/paths/package-root.ts';

const outDir = inPackage('dist', 'web');

/** What only the console uses has a folder of its own, so that a stack can leave it out. */
function folderOf(sources: readonly string[]): string {
  return sources.some((source) => /(^|[\\/]web[\\/])console[\\/]/.test(source)) ? 'console' : 'assets';
}

export async function buildWeb(): Promise<void> {
  const { build } = await import('vite');
  const chunkName = ({ moduleIds }: { moduleIds: string[] }) => `${folderOf(moduleIds)}/[name]-[hash].js`;
  await build({
    configFile: false,
    root: inPackage('web'),
    publicDir: false,
    logLevel: 'error',
    resolve: {
      alias: {
        'paraf/client': inPackage('lib', 'client', 'index.ts'),
        'paraf/verify': inPackage('lib', 'verify.ts'),
      },
    },
    worker: { format: 'es' },
    build: {
      outDir,
      emptyOutDir: true,
      // The content security policy allows no inline script, style or font.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      license: { fileName: 'assets/licenses.txt' },
      rolldownOptions: {
        input: [inPackage('web', 'index.html'), inPackage('web', 'public.html')],
        output: { entryFileNames: chunkName, chunkFileNames: chunkName },
      },
    },
  });

  const pdfjs = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  for (const folder of ['cmaps', 'iccs', 'standard_fonts', 'wasm']) {
    await cp(join(pdfjs, folder), join(outDir, 'pdfjs', folder), { recursive: true });
  }
}
