import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

const Session = z.object({
  /** Kept from the sign-in, so that a refresh token goes only to the provider that issued it. */
  discoveryUrl: z.string(),
  clientId: z.string(),
  accessToken: z.string(),
  expiresAt: z.iso.datetime(),
  refreshToken: z.string().optional(),
});
export type Session = z.infer<typeof Session>;

const Credentials = z.object({
  lastUrl: z.string().optional(),
  sessions: z.record(z.string(), Session),
  /** The deployments whose next sign-in must prompt for a login, since the browser may remember the last person. */
  signedOut: z.array(z.string()).optional(),
});
export type Credentials = z.infer<typeof Credentials>;

/**
 * A lock older than this is abandoned. It is longer than the two calls to the provider that the lock's holder makes.
 */
const ABANDONED_LOCK_MS = 30_000;

export function credentialsPath(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const folder = XDG_CONFIG_HOME || (process.platform === 'win32' && APPDATA) || join(homedir(), '.config');
  return join(folder, 'paraf', 'credentials.json');
}

export async function readCredentials(): Promise<Credentials> {
  const path = credentialsPath();
  const text = await readFile(path, 'utf8').catch(unless('ENOENT'));
  if (text === undefined) return { sessions: {} };
  try {
    return Credentials.parse(JSON.parse(text));
  } catch {
    throw new Error(`${path} is damaged. Delete it, and run paraf login.`);
  }
}

/** One command at a time: a provider may end the sign-in when it sees a refresh token twice. */
export async function changeCredentials<T>(change: (credentials: Credentials) => Promise<T> | T): Promise<T> {
  const path = credentialsPath();
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await lock(`${path}.lock`);
  try {
    const credentials = await readCredentials();
    const result = await change(credentials);
    // Write a new file that only this user can read, and rename it, so that readers never see half of it.
    const draft = `${path}.${crypto.randomUUID()}`;
    await writeFile(draft, `${JSON.stringify(credentials, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
    await rename(draft, path);
    return result;
  } finally {
    await rm(`${path}.lock`, { force: true });
  }
}

async function lock(path: string): Promise<void> {
  const take = () => writeFile(path, '', { flag: 'wx' }).then(() => true, unless('EEXIST'));
  while (!(await take())) {
    const held = await stat(path).catch(unless('ENOENT'));
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_LOCK_MS) await rm(path, { force: true });
    else await sleep(50);
  }
}

function unless(code: string) {
  return (error: NodeJS.ErrnoException): undefined => {
    if (error.code !== code) throw error;
  };
}
