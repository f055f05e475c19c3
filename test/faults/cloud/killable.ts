import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import pRetry from 'p-retry';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { reservePorts } from '../../support/reserved-ports.ts';

const SETTLE_ATTEMPTS = 20;

export type KillableCloud = Awaited<ReturnType<typeof startKillableCloud>>;

export async function startKillableCloud(
  folders: { dataDir: string; assemblyDir: string },
  log: (line: string) => void,
) {
  let child: ChildProcess;
  let restarted: Promise<unknown> = Promise.resolve();
  let kills = 0;

  // It comes back on the same port after each kill.
  const { ports, release } = await reservePorts(1);

  async function start(): Promise<string> {
    const options = { ...folders, port: ports[0], isNew: kills === 0 };
    child = fork(new URL('process.ts', import.meta.url), [JSON.stringify(options)], {
      // Some thirty threads spend less time collecting garbage.
      execArgv: ['--import', 'tsx', '--min-semi-space-size=16'],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    createInterface(child.stdout).on('line', log);
    return new Promise((resolve, reject) => {
      child.once('message', resolve);
      child.once('exit', () => reject(new Error('The cloud did not start.')));
    });
  }

  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }

  const origin = await start();
  const control = cloudControl(origin);

  /** For a call to the cloud's controls or a stand-in, which is made again if a kill cuts it off. */
  async function despiteKills<Result>(call: () => Promise<Result>): Promise<Result> {
    await restarted;
    const killsBefore = kills;
    return call().catch((error) => (kills > killsBefore ? despiteKills(call) : Promise.reject(error)));
  }

  return {
    origin,
    control,
    despiteKills,
    kills: () => kills,
    whenUp: () => restarted,
    /** On a busy machine, one wait may not be enough. */
    settle: () => pRetry(() => despiteKills(control.settle), { retries: SETTLE_ATTEMPTS, minTimeout: 0 }),
    crash() {
      restarted = restarted.then(async () => {
        kills += 1;
        await kill();
        await start();
      });
      return restarted;
    },
    stop: () => restarted.finally(kill).finally(release),
  };
}
