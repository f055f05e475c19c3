import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { inPackage } from '../../lib/paths/package-root.ts';

const folder = (...parts: string[]) => inPackage('test', 'fixtures', 'releases', ...parts);

function filesIn(...parts: string[]) {
  const read = (name: string) => readFileSync(folder(...parts, name));
  const unpack = (name: string) => brotliDecompressSync(read(`${name}.br`));
  return { read, unpack, json: (name: string) => JSON.parse(String(unpack(name))) };
}

export type KeptFiles = ReturnType<typeof filesIn>;

/** What `npm run keep-release` has kept, for each version. */
export const releases = readdirSync(folder()).map((version) => ({
  version,
  ...filesIn(version),
  midway: filesIn(version, 'midway'),
}));
