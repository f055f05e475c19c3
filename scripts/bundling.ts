export interface Bundle {
  /** The source file. */
  entry: string;
  folder: string;
  /** Of the output, without `.mjs`. */
  name: string;
  /** What it imports lazily goes into files beside it. */
  isSplit?: boolean;
}

/**
 * How a function is bundled. The bench builds its baselines the same way. Rolldown puts all that the entry needs into
 * the entry, where esbuild would leave it in dozens of shared files for a cold start to open.
 */
export async function bundleFunction({ entry, folder, name, isSplit = false }: Bundle): Promise<void> {
  const { build } = await import('rolldown');
  await build({
    input: { [name]: entry },
    platform: 'node',
    // The SDK's ES modules shake far smaller than its CommonJS.
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node20' },
    preserveEntrySignatures: 'allow-extension',
    // The router imports every use case on demand, and a few are in files that the entry loads anyway.
    checks: { ineffectiveDynamicImport: false },
    output: {
      dir: folder,
      entryFileNames: '[name].mjs',
      chunkFileNames: '[name]-[hash].mjs',
      codeSplitting: isSplit,
      minify: true,
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
}
