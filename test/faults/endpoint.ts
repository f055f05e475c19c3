import { draw } from '../../lib/local/cloud/faults/seeded.ts';
import { startReceiver } from '../support/receiver.ts';
import type { Company } from './company.ts';

const REFUSED_SHARE = 0.1;

export type Endpoint = Awaited<ReturnType<typeof openEndpoint>>;

/** A webhook endpoint that hears of every change in both projects. Until it is mended, it refuses some attempts. */
export async function openEndpoint({ office, ringi }: Company, seed: number) {
  const attempts: { headers: Record<string, string>; body: string; status: number }[] = [];
  let isFailing = true;
  const receiver = await startReceiver(({ headers, body }) => {
    // Only an event's first, since later retries wait for hours.
    const isFirst = !attempts.some((one) => one.headers['webhook-id'] === headers['webhook-id']);
    const status =
      isFailing && isFirst && draw(seed, 'endpoint', attempts.length) < REFUSED_SHARE ? 500 : 200;
    attempts.push({ headers, body, status });
    return status;
  });

  const secrets: Record<string, string> = {};
  for (const { admin, projectId } of [office, ringi]) {
    const body = { name: 'ERP', url: receiver.url, events: ['workitems.changed'] };
    secrets[projectId] = (await admin.createWebhook({ projectId, body })).secret;
  }

  return {
    heard: { attempts, secrets },
    mend() {
      isFailing = false;
    },
    [Symbol.asyncDispose]: receiver[Symbol.asyncDispose],
  };
}
