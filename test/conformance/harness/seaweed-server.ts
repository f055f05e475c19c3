import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Deployment } from '../../../lib/local/cloud/template/deployment.ts';
import { reservePorts } from '../../support/reserved-ports.ts';
import { eventually } from '../scenarios/mailbox.ts';
import { seaweedAccess } from './seaweed-access.ts';

const parts = ['s3', 'master', 'volume', 'filer'];
/** A gRPC port that is not named would be its part's port plus 10000, which nobody has reserved. */
const portFlags = parts.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** SeaweedFS on 127.0.0.1 alone, with its files in `folder`. */
export async function startSeaweed(weed: string, folder: string, deployment: Deployment) {
  await mkdir(folder);
  const { users, policies } = seaweedAccess(deployment);
  await writeFile(join(folder, 'users.json'), JSON.stringify(users));
  await writeFile(join(folder, 'policies.json'), JSON.stringify(policies));
  const { ports, release } = await reservePorts(portFlags.length);
  const flags = {
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    ...Object.fromEntries(portFlags.map((flag, index) => [flag, ports[index]])),
    's3.port.iceberg': 0,
    dir: folder,
    s3: true,
    's3.config': join(folder, 'users.json'),
    's3.iam.config': join(folder, 'policies.json'),
    's3.localSocket': join(folder, 's3.sock'),
    'filer.localSocket': join(folder, 'filer.sock'),
    // Each bucket takes seven volumes.
    'volume.max': 40,
    'master.volumeSizeLimitMB': 64,
    'master.electionTimeout': '1s',
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(weed, ['-logtostderr', 'server', ...args], { cwd: folder, env: { HOME: folder } });
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const origin = `http://127.0.0.1:${ports[0]}`;

  return {
    origin,
    started: () =>
      Promise.race([
        eventually(() => fetch(`${origin}/status`), 60),
        ended.then(() => Promise.reject(new Error(`SeaweedFS ended as it started:\n${output}`))),
      ]),
    async stop(): Promise<void> {
      // Its data is thrown away, and an orderly stop takes ten seconds.
      child.kill('SIGKILL');
      await ended;
      // No flag moves these.
      for (const part of parts) {
        await rm(`/tmp/seaweedfs-${part}-grpc-${flags[`${part}.port.grpc`]}.sock`, { force: true });
      }
      await release();
    },
  };
}
