import { cp, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inPackage } from '../../../lib/paths/package-root.ts';

/** The conditions of functions/adapters/dynamodb/commit.ts, each with its opposite. */
export const conditions = {
  etag: ['etag = :etag', 'NOT etag = :etag'],
  absent: ['attribute_not_exists(pk)', 'attribute_exists(pk)'],
};
export type Condition = keyof typeof conditions;

/** Copies the build, in which the named conditions then always hold. Gives the copy's assembly. */
export async function copyBuild(folder: string, without: Condition[]): Promise<string> {
  for (const part of ['functions', 'local']) {
    await cp(inPackage('dist', part), join(folder, part), { recursive: true });
  }
  await symlink(inPackage('dist', 'web'), join(folder, 'web'));

  const files = await readdir(join(folder, 'functions'), { recursive: true });
  const bundles = files
    .filter((file) => file.endsWith('.mjs'))
    .map((file) => join(folder, 'functions', file));
  for (const [condition, opposite] of without.map((name) => conditions[name])) {
    let wasFound = false;
    for (const bundle of bundles) {
      const code = await readFile(bundle, 'utf8');
      wasFound ||= code.includes(condition);
      await writeFile(bundle, code.replaceAll(condition, `${condition} OR ${opposite}`));
    }
    if (!wasFound) throw new Error(`No bundle has the condition ${condition}.`);
  }
  return join(folder, 'local');
}
