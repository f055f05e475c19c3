// Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { patchPdfLibrary } from './patch-pdf-library.mjs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { packages } = readJson('package-lock.json');
const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });

/** @param {string} name */
function isInstalled(name) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
}

if (!wanted.every(isInstalled)) {
  console.error('Installing dependencies…');
  // The first two flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  execSync('npm ci --no-global --no-dry-run --include=dev --no-audit --no-fund --loglevel=error', {
    stdio: ['ignore', 2, 2],
  });
}

patchPdfLibrary();
