import { Hono } from 'hono';
import { z } from 'zod';
import { isLoopbackUrl } from '../basics/loopback.ts';
import type { CloudContext } from './basics/context.ts';
import { FaultPlan } from './faults/faults.ts';
import type { Services } from './services.ts';
import { inboxPage } from './ses/inbox-page.ts';

const SETTLE_TIMEOUT_MS = 50_000;
const CENTURY_SECONDS = 100 * 365 * 24 * 3600;

const jump = z.object({ seconds: z.number().min(0).max(CENTURY_SECONDS) });
const drop = z.object({ containing: z.string(), count: z.int().min(0) });
const named = z.object({ name: z.string() });

/** The routes under `/_local`, which AWS does not have: the inbox, sign-in, and the controls that tests use. */
export function controlRoutes(
  { clock, activity, faults }: CloudContext,
  services: Services,
  logs: string[],
): Hono {
  const app = new Hono();
  const time = () => ({ now: new Date(clock.now()).toISOString() });

  app.onError((error, c) =>
    c.text(error instanceof z.ZodError ? z.prettifyError(error) : error.message, 400),
  );
  app.use(async (c, next) => {
    // Any page open in the developer's browser can send requests to this port.
    const origin = c.req.header('origin');
    if (origin && !isLoopbackUrl(origin)) return c.text('Only pages on this computer may call this.', 403);
    return next();
  });

  app.route('/', services.issuer.routes);
  app.get('/_local/token', async (c) =>
    c.text(
      await services.issuer.token({
        email: c.req.query('email') ?? '',
        externalId: c.req.query('externalId'),
      }),
    ),
  );
  app.post('/_local/token', async (c) => c.json(await services.issuer.token(await c.req.json())));

  app.get('/_local/mail', (c) => {
    const chosen = c.req.query('to');
    const mail = services.ses.mail(chosen);
    if (!c.req.header('accept')?.includes('text/html')) return c.json(mail);
    const recipients = new Set(services.ses.mail().map(({ to }) => to));
    return c.html(inboxPage(mail, [...recipients].sort(), chosen));
  });
  app.get('/_local/executions', (c) => c.json(services.stepFunctions.list(c.req.query('namePrefix'))));
  app.get('/_local/rows', async (c) => c.json(await services.dynamoDb.rows()));
  app.get('/_local/queues', (c) => c.json(services.queues.summaries()));
  app.get('/_local/model/requests', (c) => c.json(services.bedrock.requests(c.req.query('containing'))));
  app.get('/_local/faults', (c) => c.json(faults.counts()));
  app.get('/_local/logs', (c) => c.json(logs));
  app.get('/_local/clock', (c) => c.json(time()));

  app.post('/_local/clock/advance', async (c) => {
    clock.advance(jump.parse(await c.req.json()).seconds);
    return c.json(time());
  });
  app.post('/_local/settle', async (c) => {
    clock.fireDueTimers();
    await activity.settle(SETTLE_TIMEOUT_MS);
    return c.json({});
  });
  app.post('/_local/schedules/run', async (c) => {
    await services.schedules.runNow();
    return c.json({});
  });
  app.post('/_local/executions/fail', async (c) => {
    services.stepFunctions.fail(named.parse(await c.req.json()).name);
    return c.json({});
  });
  app.post('/_local/stream/drop', async (c) => {
    services.recordDrops.add(drop.parse(await c.req.json()));
    return c.json({});
  });
  app.post('/_local/faults', async (c) => {
    faults.follow(FaultPlan.parse(await c.req.json()));
    return c.json({});
  });
  app.post('/_local/model/script', async (c) => {
    services.bedrock.script(await c.req.json());
    return c.json({});
  });
  return app;
}
