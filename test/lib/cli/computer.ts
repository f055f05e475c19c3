import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, onTestFinished } from 'vitest';
import type { Credentials, Session } from '../../../lib/cli/account/credentials-file.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';

// Compiled once, as for the package: tsx would cost more at each start than the command itself.
const outdir = await mkdtemp(join(tmpdir(), 'paraf-cli-'));
afterAll(() => rm(outdir, { recursive: true, force: true }));
await symlink(inPackage('node_modules'), join(outdir, 'node_modules'), 'junction');
await build({
  entryPoints: [inPackage('bin', 'paraf.ts')],
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  packages: 'external',
  splitting: true,
  platform: 'node',
  format: 'esm',
});

export const commandPath = join(outdir, 'paraf.mjs');

/** The real command, with a config folder that lasts for one test. */
export async function newComputer() {
  const folder = await mkdtemp(join(tmpdir(), 'paraf-config-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const credentialsPath = join(folder, 'paraf', 'credentials.json');
  const credentials = async (): Promise<Credentials> => JSON.parse(await readFile(credentialsPath, 'utf8'));

  function start(words: string[]) {
    const env = { ...process.env, XDG_CONFIG_HOME: folder, PARAF_URL: undefined };
    const child = spawn(process.execPath, [commandPath, ...words], {
      env,
    });
    onTestFinished(() => void child.kill());
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
      });
    }
    const result = once(child, 'close').then(([status]) => ({ status: status as number, ...output }));
    return { child, output, result };
  }

  /** Resolves once the command has printed the address to open. */
  async function startLogin(url: string, ...words: string[]) {
    const { child, output, result } = start(['login', '--url', url, ...words]);
    const address = await new Promise<URL>((resolve, reject) => {
      child.stdout.on('data', () => {
        const printed = /^ {2}(http\S+)\n/m.exec(output.stdout)?.[1];
        if (printed) resolve(new URL(printed));
      });
      result.then(({ stderr }) => reject(new Error(`It ended without an address: ${stderr}`)));
    });
    return { address, result };
  }

  return {
    credentialsPath,
    credentials,
    start,
    startLogin,
    paraf: (...words: string[]) => start(words).result,
    /** On any free port, so that test files can run side by side. */
    async login(url: string, email: string, ...words: string[]) {
      const { address, result } = await startLogin(url, '--port', '0', ...words);
      await pick(address, email);
      return result;
    },
    async changeSessions(changes: Partial<Session>) {
      const stored = await credentials();
      for (const session of Object.values(stored.sessions)) Object.assign(session, changes);
      await writeFile(credentialsPath, JSON.stringify(stored));
    },
  };
}

export const expired = { expiresAt: '2020-01-01T00:00:00.000Z' };

/** What the browser does at a click in the picker, redirect included. */
export function pick(address: URL, email: string): Promise<Response> {
  return fetch(address, { method: 'POST', body: new URLSearchParams({ email }) });
}
