import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { offlineEnvironment } from '../../../lib/local/basics/offline.ts';
import type { FunctionSpec } from '../../../lib/local/cloud/template/deployment.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';
import { bundleFunction } from '../../bundling.ts';
import type { Invoked } from '../programs/host.ts';
import type { BenchCloud } from './cloud.ts';

export interface FunctionProcess {
  invoke(event: unknown): Promise<Invoked>;
  stop(): Promise<void>;
}

/** Shaken, split and minified like the API, so that a baseline is not slowed by how it was built. */
export async function bundleProgram(name: string, folder: string): Promise<string> {
  const entry = inPackage('scripts', 'bench', 'programs', `${name}.ts`);
  await bundleFunction({ entry, folder, name, isSplit: true });
  return join(folder, `${name}.mjs`);
}

/**
 * Gives a way to start a bundle in a new process, with the template's environment and role. The local cloud's
 * threads would not do: they share memory, and take no `NODE_OPTIONS`.
 */
export async function launcherOf(cloud: BenchCloud, spec: FunctionSpec): Promise<() => FunctionProcess> {
  const host = await bundleProgram('host', cloud.scratch);
  const [file, exportName = 'handler'] = spec.Handler.split('.');
  const moduleUrl = pathToFileURL(join(spec.folder, `${file}.mjs`)).href;
  const env = {
    ...spec.Environment.Variables,
    ...offlineEnvironment(cloud.origin),
    AWS_ACCESS_KEY_ID: spec.role,
    AWS_LAMBDA_FUNCTION_NAME: spec.id,
    AWS_LAMBDA_FUNCTION_MEMORY_SIZE: String(spec.MemorySize),
    LAMBDA_TASK_ROOT: spec.folder,
  };

  return () => {
    const child = fork(host, [moduleUrl, exportName], {
      env,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const ended = once(child, 'exit');
    return {
      async invoke(event) {
        child.send(JSON.stringify(event));
        const invoked = await Promise.race([once(child, 'message'), ended.then(() => undefined)]);
        if (!invoked) throw new Error(`The process of ${spec.label} ended.`);
        return invoked[0] as Invoked;
      },
      async stop() {
        child.kill();
        await ended;
      },
    };
  };
}

export async function whileRunning<Result>(
  launch: () => FunctionProcess,
  work: (running: FunctionProcess) => Promise<Result>,
): Promise<Result> {
  const running = launch();
  return work(running).finally(running.stop);
}
