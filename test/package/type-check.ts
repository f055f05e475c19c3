import { inPackage } from '../../lib/paths/package-root.ts';

/** The compiler and Node's types are this repository's. Every import is resolved in the user's folder. */
export function typeCheck(files: string): string {
  const compiler = inPackage('node_modules', 'typescript', 'bin', 'tsc');
  const types = `--typeRoots '${inPackage('node_modules', '@types')}' --types node`;
  return `node '${compiler}' --noEmit --strict --module nodenext --target es2022 --lib es2023 ${types} ${files}`;
}
