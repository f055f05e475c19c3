#!/usr/bin/env node
import { printable } from '../lib/cli/output/terminal.ts';
import { program } from '../lib/cli/program.ts';

// `npm run` starts in the package's folder, and people give paths from where they are.
if (process.env.npm_package_name === 'paraf' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

await program
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message.split('\n').map(printable).join('\n')}`));
