import { describe, expect, it } from 'vitest';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import type { Route } from '../../../functions/contract/routes/route.ts';
import { type ParafClient, ParafNoAnswer } from '../../../lib/client/index.ts';
import { gateway, hangUp, json, problem, type Reply, type Seen, scriptedApi } from './scripted-api.ts';

const item = { projectId: 'p', itemId: 'i' };
const filing = { projectId: 'p', body: { title: 'Laptop' } };
const keysOf = (seen: Seen[]) => seen.map(({ headers }) => headers['idempotency-key']);

const cutShort: Reply = (response) => {
  response.writeHead(200, { 'content-length': 100 }).write('{"id":', () => response.destroy());
};

describe('a read', () => {
  it.each([
    ['a lost connection', hangUp],
    ['half an answer', cutShort],
    ["the gateway's 429", gateway(429)],
    ["the gateway's 504", gateway(504)],
    ["Paraf's 500", problem(500, 'internal_error')],
    ["Paraf's 503", problem(503, 'busy')],
  ])('is sent again after %s', async (_, failure) => {
    const { paraf, seen } = await scriptedApi([failure, json({ id: 'i' })]);
    expect(await paraf.getItem(item)).toEqual({ id: 'i' });
    expect(keysOf(seen)).toEqual([undefined, undefined]);
  });

  it('is sent again when no answer comes in time', async () => {
    const { paraf } = await scriptedApi([() => {}, json({ id: 'i' })], { timeoutMs: 500 });
    expect(await paraf.getItem(item)).toEqual({ id: 'i' });
  });

  it.each([
    ['a refusal', problem(404, 'not_found'), { name: 'ParafRefusal', code: 'not_found' }],
    ["Paraf's own 429", problem(429, 'code_send_limit'), { name: 'ParafRefusal', status: 429 }],
    ["a proxy's 403", gateway(403), { name: 'ParafNoAnswer', status: 403 }],
    ["a proxy's sign-in page", (response) => response.end('<html>'), { name: 'ParafNoAnswer', status: 200 }],
  ])('is not sent again after %s', async (_, failure, error) => {
    const { paraf, seen } = await scriptedApi([failure, json({})]);
    await expect(paraf.getItem(item)).rejects.toMatchObject(error);
    expect(seen).toHaveLength(1);
  });

  it('fails with the last error after three retries, each later than the one before', async () => {
    const { paraf, seen } = await scriptedApi([hangUp, gateway(502)], { retryDelayMs: 50 });
    await expect(paraf.getItem(item)).rejects.toMatchObject({ status: 502 });
    expect(seen).toHaveLength(4);
    for (const [index, least] of [50, 100, 200].entries()) {
      expect(seen[index + 1].at - seen[index].at).toBeGreaterThanOrEqual(least - 2);
    }
  });

  it('asks for the token anew at each attempt', async () => {
    let issued = 0;
    const { paraf, seen } = await scriptedApi([hangUp, json({})], { token: () => `token-${++issued}` });
    await paraf.getItem(item);
    expect(seen.map(({ headers }) => headers.authorization)).toEqual(['Bearer token-1', 'Bearer token-2']);
  });
});

describe('Retry-After', () => {
  it.each([
    ['seconds', () => '1'],
    ['a date', () => new Date(Date.now() + 2500).toUTCString()],
  ])('is heeded as %s', async (_, header) => {
    const throttle: Reply = (...reply) => gateway(429, { 'retry-after': header() })(...reply);
    const { paraf, seen } = await scriptedApi([throttle, json({})]);
    await paraf.getItem(item);
    expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(998);
  });

  it('is left to the caller when it is over a minute', async () => {
    const { paraf, seen } = await scriptedApi([problem(503, 'busy', { 'retry-after': '61' })]);
    await expect(paraf.getItem(item)).rejects.toMatchObject({ code: 'busy', retryAfterMs: 61_000 });
    expect(seen).toHaveLength(1);
  });
});

describe('a command that takes a key', () => {
  it('takes effect once when its answer is lost after the commit', async () => {
    const filed: { id: string; key: unknown }[] = [];
    const commit: Reply = (response, request) => {
      const key = request.headers['idempotency-key'];
      const first = key && filed.find((entry) => entry.key === key);
      if (first) return json({ id: first.id }, 201)(response, request);
      filed.push({ id: `item-${filed.length + 1}`, key });
      response.destroy();
    };
    const { paraf, seen } = await scriptedApi([commit]);
    expect(await paraf.createItem(filing)).toEqual({ id: 'item-1' });
    expect(filed).toHaveLength(1);
    expect(seen.map(({ body }) => body)).toEqual(['{"title":"Laptop"}', '{"title":"Laptop"}']);

    expect(await paraf.createItem(filing)).toEqual({ id: 'item-2' });
  });

  it("keeps the caller's own key", async () => {
    const { paraf, seen } = await scriptedApi([gateway(503), json({})]);
    await paraf.createItem({ ...filing, idempotencyKey: 'order-1' });
    expect(keysOf(seen)).toEqual(['order-1', 'order-1']);
  });

  it('is sent once, and with no key of its own, when retries are off', async () => {
    const { paraf, seen } = await scriptedApi([hangUp], { retries: 0 });
    await expect(paraf.createItem(filing)).rejects.toThrow(ParafNoAnswer);
    expect(keysOf(seen)).toEqual([undefined]);
  });
});

describe('what is unsafe to repeat', () => {
  const routes = Object.entries<Route>({ ...apiRoutes, ...publicRoutes });
  const marked = routes.filter(([, route]) => route.isDecision || route.secret).map(([name]) => name);
  const known = ['decideItem', 'signItem', 'signAsOutsider', 'confirmStamp', 'createKey', 'createWebhook'];
  const keyless = ['createUpload', 'requestPack', 'sendCodeAsOutsider', 'createSigningSession'];

  it.each([...new Set([...known, ...marked, ...keyless])])(
    '%s is sent once, even with a key',
    async (name) => {
      const { path } = Object.fromEntries(routes)[name];
      const ids = Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, id]) => [id, 'id']));
      for (const failure of [hangUp, gateway(429), problem(503, 'busy')]) {
        const { paraf, seen } = await scriptedApi([failure, json({})]);
        await expect(
          paraf[name as keyof ParafClient]({ ...ids, idempotencyKey: 'k' } as never),
        ).rejects.toThrow();
        expect(keysOf(seen)).toEqual(['k']);
      }
    },
  );
});
