import { describe, expect, it } from 'vitest';
import type { PeruriOptions } from '../../../../functions/adapters/peruri/provider.ts';
import type { StampOrder } from '../../../../functions/app/basics/ports/stamp-provider.ts';
import { DropConnection } from '../../../../lib/local/basics/drop-connection.ts';
import { declaration } from '../../../lib/local/peruri/orders.ts';
import { type Handler, providerAt, serve } from '../../../lib/local/peruri/serve.ts';
import { silentOrigin } from '../../../support/reserved-ports.ts';

/* Answers that the stand-in never gives. The usual paths are tested with the stand-in. */

const SERIAL = 'A'.repeat(22);
const order: StampOrder = {
  fileId: 'f1',
  serial: SERIAL,
  image: 'qr.png',
  page: 2,
  rectangle: [1, 2, 81, 82],
  reason: 'Duty',
  isRepeat: true,
};
const json =
  (body: object, status = 200) =>
  async () =>
    Response.json(body, { status });
const never = () => new Promise<Response>(() => {});

/** Logs anyone in, and gives every other call the same answer. */
async function scripted(answer: Handler, options?: Partial<PeruriOptions>) {
  const calls: { name?: string; token: string | null; body: string }[] = [];
  let logins = 0;
  const { origin } = await serve(async (request) => {
    if (request.url.endsWith('/login'))
      return Response.json({ statusCode: '00', token: `secret-${++logins}` });
    const name = request.url.split('/').at(-1);
    calls.push({ name, token: request.headers.get('authorization'), body: await request.text() });
    return answer(request);
  });
  return { provider: providerAt(origin, options), calls };
}

describe('buying a serial', () => {
  it.each<[string, string, Handler]>([
    ['a failure code', 'refused', json({ statusCode: '12', message: 'secret-1 has no balance' })],
    ['HTTP 429', 'refused', json({}, 429)],
    ['HTTP 500 with a failure code', 'unknown', json({ statusCode: '12' }, 500)],
    ['HTTP 502 with a stale token code', 'unknown', json({ statusCode: '01' }, 502)],
    ['HTTP 408', 'unknown', json({}, 408)],
    ['a web page', 'unknown', async () => new Response('<html>secret-1</html>')],
    ['success without a serial', 'unknown', json({ statusCode: '00', result: {} })],
    ['a malformed serial', 'unknown', json({ statusCode: '00', result: { sn: 'short', filenameQR: 'q' } })],
    ['a stale token code beside a serial', 'unknown', json({ statusCode: '01', result: { sn: SERIAL } })],
    ['a code that quotes the token', 'unknown', json({ statusCode: 'secret-1' })],
    ['a dropped connection', 'unknown', () => Promise.reject(new DropConnection())],
  ])('takes %s as %s, asks once and quotes nothing', async (_, outcome, answer) => {
    const { provider, calls } = await scripted(answer);
    expect(await provider.buySerial('f1', declaration)).toEqual({
      outcome,
      cause: expect.not.stringContaining('secret-1'),
    });
    expect(calls).toHaveLength(1);
  });

  it.each<[string, Handler]>([
    ['never starts', never],
    [
      'never ends',
      async () => new Response(new ReadableStream({ start: (body) => body.enqueue(Buffer.from('{')) })),
    ],
  ])('does not know the outcome of an answer that %s', async (_, answer) => {
    const { provider } = await scripted(answer, { timeoutMs: 1000 });
    expect(await provider.buySerial('f1', declaration)).toEqual({
      outcome: 'unknown',
      cause: expect.stringContaining('within 1000 ms'),
    });
  });

  it('keeps no connection that could go stale', async () => {
    const asked: (string | null)[] = [];
    const { provider } = await scripted(async ({ headers }) =>
      Response.json(asked.push(headers.get('connection'))),
    );
    await provider.buySerial('f1', declaration);
    expect(asked).toEqual(['close']);
  });

  it('asks once more with a new token after a stale one, and no more', async () => {
    const { provider, calls } = await scripted(json({ statusCode: '01' }));
    expect(await provider.buySerial('f1', declaration)).toMatchObject({ outcome: 'unknown' });
    expect(calls).toMatchObject([
      { name: 'stampv2', token: 'Bearer secret-1' },
      { name: 'saldopos', token: 'Bearer secret-1' },
      { name: 'stampv2', token: 'Bearer secret-2' },
    ]);
  });

  it.each<[string, Handler]>([
    ['still works', json({ statusCode: '00' })],
    ['cannot be checked', () => Promise.reject(new DropConnection())],
  ])("does not ask again after a stale token's code, if the token %s", async (_, check) => {
    const { provider, calls } = await scripted((request) =>
      request.url.endsWith('saldopos') ? check(request) : json({ statusCode: '01' })(),
    );
    expect(await provider.buySerial('f1', declaration)).toMatchObject({ outcome: 'unknown' });
    expect(calls.map(({ name }) => name)).toEqual(['stampv2', 'saldopos']);
  });

  it('is refused when the service cannot be reached', async () => {
    const login = await serve(json({ statusCode: '00', token: 't' }));
    const urls = {
      backend: login.origin,
      upload: login.origin,
      stamp: await silentOrigin(),
      stampService: login.origin,
    };
    expect(await providerAt(login.origin, { urls }).buySerial('f1', declaration)).toEqual({
      outcome: 'refused',
      cause: expect.stringContaining('ECONNREFUSED'),
    });
  });

  it.each<[string, Handler]>([
    ['is refused', json({ statusCode: '02' })],
    ['breaks off', () => Promise.reject(new DropConnection())],
  ])('is refused when the login %s', async (_, answer) => {
    const { origin } = await serve(answer);
    expect(await providerAt(origin).buySerial('f1', declaration)).toEqual({
      outcome: 'refused',
      cause: expect.stringContaining('login'),
    });
  });

  it('is refused when the secret cannot be read, without quoting it', async () => {
    const { provider, calls } = await scripted(never, {
      credentials: () => Promise.reject(new Error('bad JSON: hunter2')),
    });
    expect(await provider.buySerial('f1', declaration)).toEqual({
      outcome: 'refused',
      cause: expect.not.stringContaining('hunter2'),
    });
    expect(calls).toEqual([]);
  });
});

describe('stamping', () => {
  it('sends the box, the page, the token and the repeat flag', async () => {
    const { provider, calls } = await scripted(json({ status: 'True' }));
    await provider.stamp(order);
    expect(JSON.parse(calls[0]?.body ?? '')).toMatchObject({
      refToken: SERIAL,
      jwToken: 'secret-1',
      visLLX: 1,
      visLLY: 2,
      visURX: 81,
      visURY: 82,
      visSignaturePage: 2,
      retryFlag: '1',
    });
  });

  it.each(['80', '81', '82', '83', '90', 91])('takes code %s as final', async (errorCode) => {
    const { provider } = await scripted(json({ status: 'False', errorCode }));
    expect(await provider.stamp(order)).toEqual({
      outcome: 'refused',
      cause: expect.stringContaining(`code ${errorCode}`),
    });
  });

  it.each([
    ['92', 1],
    ['93', 2],
    ['94', 2],
    ['97', 1],
  ])('throws for code %s after %i calls', async (errorCode, count) => {
    const { provider, calls } = await scripted(json({ status: 'False', errorCode }));
    await expect(provider.stamp(order)).rejects.toThrow(`code ${errorCode}`);
    expect(calls).toHaveLength(count);
  });

  it('does not take an unknown serial for an unused one', async () => {
    const { provider } = await scripted(json({ statusCode: '00', result: { total: 0, data: [] } }));
    await expect(provider.isStamped(SERIAL)).rejects.toThrow(/no usable answer/);
  });
});

describe('the token', () => {
  it('is used again for later calls', async () => {
    const { provider, calls } = await scripted(json({ status: 'True' }));
    await provider.stamp(order);
    await provider.stamp(order);
    expect(calls.map((call) => call.token)).toEqual(['Bearer secret-1', 'Bearer secret-1']);
  });

  it('follows neither a redirect nor another host in an answer', async () => {
    const reached: string[] = [];
    const other = await serve(async (request) => Response.json(reached.push(request.url)));
    const { provider } = await scripted(async ({ url }) =>
      url.endsWith('docSigningZ')
        ? Response.json({ status: 'True', urlFile: other.origin })
        : Response.redirect(other.origin, 307),
    );
    await provider.stamp(order);
    await expect(provider.download('f1')).rejects.toThrow(/HTTP 307/);
    expect(await provider.buySerial('f1', declaration)).toMatchObject({ outcome: 'unknown' });
    expect(reached).toEqual([]);
  });
});

describe("the stamped file's address", () => {
  const pdf = async () => new Response('%PDF-1.7');
  const naming = (addressFrom, download: Handler = pdf) =>
    scripted((request) =>
      request.url.endsWith('docSigningZ')
        ? json({ status: 'True', urlFile: addressFrom(new URL(request.url)) })()
        : download(request),
    );

  it('is preferred on a configured host', async () => {
    const { provider, calls } = await naming(({ origin }) => `${origin}/files/named.pdf`);
    await provider.download('f1', (await provider.stamp(order)).fileUrl);
    expect(calls.slice(1)).toMatchObject([{ name: 'named.pdf', token: 'Bearer secret-1' }]);
  });

  it('gives way to the usual one if no PDF is there', async () => {
    const { provider, calls } = await naming(
      ({ origin }) => `${origin}/files/named.pdf`,
      ({ url }) => (url.endsWith('named.pdf') ? json({}, 404)() : pdf()),
    );
    await provider.download('f1', (await provider.stamp(order)).fileUrl);
    expect(calls.map(({ name }) => name)).toEqual(['docSigningZ', 'named.pdf', 'final_f1.pdf']);
  });

  it.each([
    ['another scheme', ({ host }) => `https://${host}/a.pdf`],
    ['a user', ({ host }) => `http://user@${host}/a.pdf`],
    ['a blob', ({ origin }) => `blob:${origin}/a.pdf`],
    ['a bare path', () => '/a.pdf'],
    ['no text', () => 7],
  ])('is dropped with %s, and the stamp still counts', async (_, addressFrom) => {
    const { provider } = await naming(addressFrom);
    expect(await provider.stamp(order)).toEqual({ outcome: 'stamped' });
  });

  it('is not called on another host, even if it was stored', async () => {
    const reached: string[] = [];
    const other = await serve(async ({ url }) => Response.json(reached.push(url)));
    const { provider, calls } = await naming(() => `${other.origin}/a.pdf`);
    expect(await provider.stamp(order)).toEqual({ outcome: 'stamped' });
    await provider.download('f1', `${other.origin}/a.pdf`);
    expect([reached, calls.at(-1).name]).toEqual([[], 'final_f1.pdf']);
  });
});

describe('pointing a serial at another document', () => {
  it('is refused only by a plain no', async () => {
    const redeclare = async (answer: Handler) =>
      (await scripted(answer)).provider.redeclare(SERIAL, declaration);
    expect(await redeclare(json({ statusCode: '00' }))).toEqual({ outcome: 'redeclared' });
    expect(await redeclare(json({ statusCode: '12' }))).toMatchObject({ outcome: 'refused' });
    for (const unclear of [json({ statusCode: '00' }, 500), json({ statusCode: '01' }), json({})]) {
      await expect(redeclare(unclear)).rejects.toThrow(/no usable answer/);
    }
  });
});

describe("the account's balance", () => {
  it('is read from numbers or digits, and never from a missing figure', async () => {
    const balance = async (result: object) =>
      (await scripted(json({ statusCode: '00', result }))).provider.balance();
    expect(await balance({ saldo: '12', notstamp: 1 })).toEqual({ balance: 12, unstamped: 1 });
    expect(await balance({ saldo: null, notstamp: 1 })).toHaveProperty('fault');
  });
});
