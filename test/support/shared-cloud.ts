import type { TestProject } from 'vitest/node';
import { goOffline } from '../../lib/local/basics/offline.ts';
import { startTestCloud } from './cloud.ts';

declare module 'vitest' {
  interface ProvidedContext {
    origin: string;
  }
}

/** For every test that leaves the clock and the stamp quota alone. */
export default async function setup(project: TestProject) {
  goOffline();
  const cloud = await startTestCloud();
  project.provide('origin', cloud.origin);
  return () =>
    cloud.stop().catch((error) => {
      // Vitest prints a failed teardown, and would still exit with 0.
      process.exitCode = 1;
      throw error;
    });
}
