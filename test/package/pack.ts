import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { goOffline } from '../../lib/local/basics/offline.ts';
import { inPackage } from '../../lib/paths/package-root.ts';
import { openFolder } from './folder.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Outside the repository. Its folder `paraf` has the tarball, as a clone does after `npm pack`. */
    workspace: string;
  }
}

export default async function setup(project: TestProject) {
  goOffline();
  const workspace = await mkdtemp(join(tmpdir(), 'paraf-package-'));
  const remove = () => rm(workspace, { recursive: true, force: true });
  try {
    await mkdir(join(workspace, 'paraf'));
    const repository = await openFolder(inPackage());
    await repository.run(`npm pack --pack-destination '${workspace}/paraf'`);
  } catch (error) {
    await remove();
    throw error;
  }
  project.provide('workspace', workspace);
  return remove;
}
