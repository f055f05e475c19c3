import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found by the package's own name, since this file is at another depth once it is compiled.
const packageRoot = dirname(createRequire(import.meta.url).resolve('paraf/package.json'));

export function inPackage(...path: string[]): string {
  return join(packageRoot, ...path);
}
