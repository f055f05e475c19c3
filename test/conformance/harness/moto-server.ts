import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { offlineEnvironment } from '../../../lib/local/basics/offline.ts';
import { ACCOUNT } from '../../../lib/local/cloud/template/names.ts';
import type { Letter } from '../scenarios/stack.ts';

interface Call {
  /** The access key id, which for a function is its role. */
  caller: string;
  service: string;
  operation: string;
  /** As the SDK reports it. */
  node: string | null;
}

const launcher = fileURLToPath(new URL('serve_moto.py', import.meta.url));

/** moto in a process of its own, which calls functions at `cloudOrigin`. */
export async function startMoto(python: string, cloudOrigin: string) {
  // With the same account, moto's ARNs are those that the functions have been told.
  const env = { ...offlineEnvironment(cloudOrigin), PATH: process.env.PATH, MOTO_ACCOUNT_ID: ACCOUNT };
  const child = spawn(python, [launcher], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  const [port] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(([status]) => Promise.reject(new Error(`moto ended with status ${status} as it started.`))),
  ]);
  const origin = `http://127.0.0.1:${port}`;
  const ask = async (path: string) => (await fetch(`${origin}/harness/${path}`)).json();

  return {
    origin,
    /** Each kind of call once. */
    calls: (): Promise<Call[]> => ask('calls'),
    mailTo: (to: string): Promise<Letter[]> => ask(`mail?${new URLSearchParams({ to })}`),
    /** While this is on, an execution's first wait times out after five seconds. */
    hurry: (isOn: boolean) => ask(`waits?hurried=${isOn}`),
    async stop(): Promise<void> {
      child.stdin.end();
      await ended;
    },
  };
}
