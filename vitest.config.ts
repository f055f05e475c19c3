import { defineConfig } from 'vitest/config';

/** These mock a module or an SDK client, or clean up after one, which would reach the files that run after them. */
const isolated = ['test/functions/adapters/**/*.test.ts', 'test/lib/cli/**/*.test.ts'];

/** These synthesize the stack, start a local cloud or the compiler, or play seeded games against the whole API. */
const integration = [
  'test/lib/infra/**/*.test.ts',
  'test/lib/local/cloud/**/*.test.ts',
  'test/lib/compatibility.test.ts',
  'test/functions/handlers/**/*.test.ts',
  'test/functions/app/approval/{model,passing/passing}.test.ts',
];

/** These run `paraf` in child processes. */
const commands = ['test/lib/cli/{account,doctor,mcp-command}.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/offline.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      // `npm run check` runs these two, which need no build.
      {
        extends: true,
        test: {
          name: 'unit',
          isolate: false,
          include: ['test/{functions,lib}/**/*.test.ts'],
          exclude: [...isolated, ...integration],
        },
      },
      { extends: true, test: { name: 'isolated', include: isolated, exclude: commands } },
      { extends: true, test: { name: 'integration', isolate: false, include: integration } },
      { extends: true, test: { name: 'commands', include: commands } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: 'test/support/shared-cloud.ts',
        },
      },
      // Each of these starts a cloud of its own, and takes half a minute or more.
      { extends: true, test: { name: 'long', include: ['test/long/**/*.test.ts'] } },
      { extends: true, test: { name: 'faults', include: ['test/faults/**/*.test.ts'] } },
      // These three need programs besides Node.
      { extends: true, test: { name: 'conformance', include: ['test/conformance/**/*.test.ts'] } },
      { extends: true, test: { name: 'corpus', include: ['test/corpus/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/support/shared-cloud.ts',
          testTimeout: 180_000,
        },
      },
      // This one calls the stack that PARAF_STACK describes. It keeps the operator's own AWS settings.
      { test: { name: 'deployed', include: ['test/deployed/*.test.ts'] } },
      // This one installs from the npm registry.
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          globalSetup: 'test/package/pack.ts',
          testTimeout: 240_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
