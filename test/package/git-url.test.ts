import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, inject } from 'vitest';
import { inPackage } from '../../lib/paths/package-root.ts';
import { openFolder } from './folder.ts';
import { behavesAsInstalled } from './installed.ts';

/** A repository of the files as they are now, so that changes are tested before they are committed. */
async function commitWorkingTree(): Promise<string> {
  const original = await openFolder(inPackage());
  const copy = await openFolder(join(inject('workspace'), 'repository'));
  const listed = await original.run('git ls-files -z --cached --others --exclude-standard');
  for (const file of listed.split('\0').filter((file) => file && existsSync(inPackage(file)))) {
    await cp(inPackage(file), join(copy.path, file));
  }
  const author = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
  await copy.run(`git init --quiet && git add --all && git ${author} commit --quiet --message Snapshot`);
  return `git+${pathToFileURL(copy.path)}`;
}

describe('Paraf, installed from a git URL', () => {
  behavesAsInstalled('from-git', commitWorkingTree);
});
