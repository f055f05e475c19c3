import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Store {
  read(name: string): Buffer | undefined;
  write(name: string, data: Uint8Array | string): void;
}

/** Synchronous, so that no request sees another half done. A killed process leaves the old file or the new. */
export function openStore(dir: string): Store {
  mkdirSync(dir, { recursive: true });
  const pathOf = (name: string) => join(dir, encodeURIComponent(name));
  return {
    read: (name) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name)) : undefined),
    write(name, data) {
      writeFileSync(`${pathOf(name)}.part`, data);
      renameSync(`${pathOf(name)}.part`, pathOf(name));
    },
  };
}
