import { createIam } from './aws/iam.ts';
import { createActivity } from './basics/activity.ts';
import { openClock } from './basics/clock.ts';
import type { CloudContext, Invocation } from './basics/context.ts';
import { openStore } from './basics/store.ts';
import { controlRoutes } from './control-routes.ts';
import { openFaults } from './faults/faults.ts';
import { createRouter } from './router.ts';
import { type Handler, listen } from './server.ts';
import { openServices } from './services.ts';
import type { Mail } from './ses/ses.ts';
import { readDeployment } from './template/deployment.ts';

const KEPT_LOG_LINES = 20_000;

export interface MountContext {
  readonly origin: string;
  readonly dataDir: string;
  readonly now: () => Date;
  /** Puts another sender's mail in the local inbox. */
  readonly deliver: (mail: Mail) => void;
}

export interface CloudOptions {
  readonly assemblyDir: string;
  readonly stackName: string;
  readonly dataDir: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Values for the template's parameters. */
  readonly parameters?: (origin: string) => Record<string, string>;
  /**
   * Other servers to answer under a path prefix, which stays in the request's URL. Throwing an error
   * named `DropConnection` closes the connection with no answer.
   */
  readonly mounts?: (context: MountContext) => Record<string, Handler> | Promise<Record<string, Handler>>;
  /** Added last to a function's environment: `AWS_ENDPOINT_URL_DYNAMODB`, say, sends one service elsewhere. */
  readonly environment?: CloudContext['environment'];
  /** Stands between every caller and a service, to count or change its calls. */
  readonly intercept?: (service: string, request: Request, serve: Handler) => Promise<Response>;
  /**
   * For making up a past in a new data folder. The clock starts this far behind, and only calls are answered:
   * streams, queues, machines and schedules wait for the next start.
   */
  readonly rewindSeconds?: number;
  /** Told of each invocation of a function, once it has ended. */
  readonly onInvocation?: (invocation: Invocation) => void;
  /** @default standard error */
  readonly log?: (line: string) => void;
}

export interface Cloud {
  readonly origin: string;
  readonly outputs: Record<string, string>;
  putSecret(arn: string, value: string): Promise<void>;
  stop(): Promise<void>;
}

/** Runs a synthesized stack in this process, and carries on with whatever its data folder holds. */
export async function startCloud(options: CloudOptions): Promise<Cloud> {
  const { assemblyDir, stackName, dataDir, onInvocation } = options;
  const logs: string[] = [];
  const log = (line: string) => {
    if (logs.push(line) > KEPT_LOG_LINES) logs.shift();
    (options.log ?? console.error)(line);
  };
  const closers: (() => unknown)[] = [];
  const stop = async () => {
    for (const close of closers.splice(0).reverse()) await close();
  };

  try {
    const store = await openStore(dataDir);
    closers.push(store.close);
    const server = await listen(options.port, log);
    closers.push(server.close);

    const { origin } = server;
    const parameters = options.parameters?.(origin);
    const deployment = await readDeployment({ assemblyDir, stackName, origin, parameters });
    const clock = await openClock(store, options.rewindSeconds);
    const activity = createActivity(log);
    const iam = createIam(deployment.roles, log);
    const faults = await openFaults(store);
    const context = { origin, dataDir, deployment, store, clock, activity, iam, faults, log, onInvocation };
    const services = await openServices({ ...context, environment: options.environment });
    closers.push(services.functions.stop, clock.stop, activity.stop);

    const { intercept = (_service, request, serve) => serve(request) } = options;
    for (const [name, serve] of services.aws) {
      services.aws.set(name, (request, caller) => intercept(name, request, (sent) => serve(sent, caller)));
    }
    const now = () => new Date(clock.now());
    const mounts = (await options.mounts?.({ origin, dataDir, now, deliver: services.ses.deliver })) ?? {};
    server.serve(
      createRouter(context, services, { control: controlRoutes(context, services, logs), mounts }),
    );
    if (options.rewindSeconds === undefined) services.resume();
    else services.schedules.postpone();
    clock.start();
    return { origin, outputs: deployment.outputs, putSecret: services.secrets.put, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
