// npm runs this to pack Paraf, and to install it by path or git URL. Plain JavaScript: nothing may be installed yet.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { patchPdfLibrary } from './patch-pdf-library.mjs';

const { npm_command: command, npm_config_global: global, npm_config_local_prefix: project } = process.env;

// It also runs when a clone installs its own dependencies. There, each script builds what it needs.
const isLocalInstall = (command === 'install' || command === 'ci') && global !== 'true';
const isOwnInstall = isLocalInstall && project !== undefined && realpathSync(project) === process.cwd();

// An install without the development dependencies has no PDF library.
if (isOwnInstall && existsSync('node_modules/@libpdf/core')) patchPdfLibrary();
if (!isOwnInstall) execSync('npm run --silent build:package', { stdio: ['ignore', 2, 2] });
