import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { authenticate, digestOf } from '../../../../functions/adapters/mekari/authentication.ts';
import { mekariProvider } from '../../../../functions/adapters/mekari/provider.ts';
import { checkSigned } from '../../../../functions/pdf/verify/check-signed.ts';
import { mekariControl } from '../../../../lib/local/mekari/control.ts';
import { MEKARI_CREDENTIALS, MEKARI_MOUNT } from '../../../../lib/local/mekari/settings.ts';
import { mekariStandIn } from '../../../../lib/local/mekari/stand-in.ts';
import { serve } from '../../../lib/local/peruri/serve.ts';
import { buildPdf, onePage } from '../../pdf/build-pdf.ts';

const email = 'siti@example.com';
const box = { page: 1, x: 650, y: 40, width: 130, height: 50 };
const signers = [{ name: 'Siti <b>', email, box, page: { width: 842, height: 595 } }];
const file = buildPdf(onePage({ page: '/Rotate 90' }));

const providerAt = (origin, options = {}) =>
  mekariProvider({ url: origin + MEKARI_MOUNT, credentials: async () => MEKARI_CREDENTIALS, ...options });

async function startMekari() {
  const dataDir = mkdtempSync(join(tmpdir(), 'paraf-mekari-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const [mails, callbacks, clock] = [[], [], { aheadMs: 0 }];
  const { origin, close } = await serve(async (request) =>
    request.url.endsWith('/callback') ? Response.json(callbacks.push(request.url)) : standIn(request),
  );
  const now = () => new Date(Date.now() + clock.aheadMs);
  const standIn = mekariStandIn({ origin, dataDir, now, deliver: (mail) => mails.push(mail) });
  const provider = providerAt(origin);
  const order = { file, fileName: 'Lease.pdf', signers, callbackUrl: `${origin}/callback` };
  const create = async () => (await provider.create(order)).reference;
  return { origin, close, clock, mails, callbacks, provider, order, create, control: mekariControl(origin) };
}

it('signs the date and the request line as openssl does', () => {
  const url = new URL('https://sign.example.com/v2/esign-hmac/v1/profile?a=1');
  expect(
    authenticate({ clientId: 'id', clientSecret: 'secret' }, 'GET', url, new Date('2026-03-04T05:06:07Z')),
  ).toEqual({
    date: 'Wed, 04 Mar 2026 05:06:07 GMT',
    authorization:
      'hmac username="id", algorithm="hmac-sha256", headers="date request-line", signature="Y45hpDe3qwQ7NJU3OKkqZ2re1/jy3jkwvMTqKxcvsHA="',
  });
});

it("gives a body's digest as in Mekari's guide", () => {
  expect(digestOf('{"hello": "world"}')).toBe('SHA-256=X48E9qOokqqrvdts8nOJRJN3OWDUoyWxBf7kbu9DBPE=');
});

it('has a person sign on the mailed page, in the box of a rotated page', async () => {
  const { provider, create, mails, callbacks } = await startMekari();
  const reference = await create();
  expect(await provider.status(reference)).toEqual({ state: 'waiting' });
  const [link] = /^http\S+$/m.exec(mails[0].text);
  expect(await (await fetch(link)).text()).toContain('Sign as Siti &lt;b&gt;');
  const click = async () => (await fetch(`${link}/sign`, { method: 'POST' })).text();
  expect((await Promise.all([click(), click()]))[1]).toContain('Everyone has signed');
  expect([await provider.status(reference), callbacks.length]).toEqual([{ state: 'completed' }, 1]);
  const verdict = await checkSigned(file, await provider.download(reference), signers);
  expect(verdict).toMatchObject({ sound: true, pdf: { marks: [box] } });
});

it.each([
  ['decline', { state: 'declined', cause: 'Siti <b> declined at Mekari Sign: Wrong fee' }],
  ['void', { state: 'ended', cause: 'It was voided at Mekari Sign: Wrong fee' }],
])('reports %s with its reason', async (act, status) => {
  const { provider, create, control } = await startMekari();
  const reference = await create();
  await control.act(act, email, 'Wrong\r\nfee');
  expect(await provider.status(reference)).toEqual(status);
});

it.each([
  ['rewritten', 'does not begin'],
  ['page_changed', 'changed page 1'],
  ['signature_missing', 'no signature'],
])("the stand-in's fault %s fails the check", async (fault, words) => {
  const { provider, create, control } = await startMekari();
  const reference = await create();
  await control.failNext(fault, email);
  await control.act('sign', email);
  expect((await checkSigned(file, await provider.download(reference), signers)).cause).toContain(words);
});

describe('creating', () => {
  it.each([
    ['create_refused', 'refused', 'The quota is used up.', 0],
    ['create_answer_lost', 'unknown', 'connection', 1],
    ['create_timeout', 'unknown', 'HTTP 504', 1],
  ])('takes %s as %s, and asks once', async (fault, outcome, words, made) => {
    const { provider, order, control } = await startMekari();
    await control.failNext(fault, email);
    expect(await provider.create(order)).toEqual({ outcome, cause: expect.stringContaining(words) });
    expect(await control.envelopes(email)).toHaveLength(made);
  });

  it.each([
    ['silence', () => new Promise(() => {})],
    ['a success with no id', async () => Response.json({ data: {} })],
    ['an id that is a path', async () => Response.json({ data: { id: '../profile' } })],
    ['HTTP 408', async () => new Response('', { status: 408 })],
    ['HTTP 424', async () => new Response('', { status: 424 })],
  ])('does not know the outcome after %s', async (_, answer) => {
    const { origin } = await serve(answer);
    const provider = providerAt(origin, { timeoutsMs: { file: 300, brief: 300 } });
    expect((await provider.create({ file, signers })).outcome).toBe('unknown');
  });

  it.each([
    [422, { data: { message: 'Invalid', params: { doc: ['is too large'] } } }, 'Invalid; doc is too large'],
    [429, { message: 'Slow down' }, 'Slow down'],
  ])('says why it was refused with HTTP %i', async (status, body, words) => {
    const { origin } = await serve(async () => Response.json(body, { status }));
    expect(await providerAt(origin).create({ file, signers })).toEqual({
      outcome: 'refused',
      cause: `Mekari Sign refused the envelope: ${words}`,
    });
  });

  it('knows that nothing was made without a secret, or a connection', async () => {
    const { origin, order, provider, close } = await startMekari();
    const unread = providerAt(origin, { credentials: () => Promise.reject(new Error('hunter2')) });
    expect(await unread.create(order)).toEqual({
      outcome: 'refused',
      cause: expect.not.stringContaining('hunter2'),
    });
    close();
    expect((await provider.create(order)).outcome).toBe('refused');
  });
});

it('is refused with a wrong secret, or an old date', async () => {
  const { origin, provider, clock } = await startMekari();
  await provider.probe();
  const wrong = providerAt(origin, {
    credentials: async () => ({ ...MEKARI_CREDENTIALS, clientSecret: 'x' }),
  });
  await expect(wrong.probe()).rejects.toThrow('refused the account');
  clock.aheadMs = 600_000;
  await expect(provider.probe()).rejects.toThrow('refused the account');
});

it('fails to void only while the envelope can still be signed', async () => {
  const { provider, create, control } = await startMekari();
  const reference = await create();
  await control.failNext('void_timeout', email);
  await expect(provider.void(reference)).rejects.toThrow('HTTP 504');
  for (const again of [reference, reference, 'unknown']) await provider.void(again);
  await expect(control.act('sign', email)).rejects.toThrow('No open envelope');
});

it.each(['status', 'download'])('fails when the %s times out, or is no answer of its kind', async (call) => {
  const { provider, create, control } = await startMekari();
  await control.failNext(`${call}_timeout`, email);
  await expect(provider[call](await create())).rejects.toThrow('HTTP 504');
  const { origin } = await serve(async () => Response.json({ message: 'Wait' }));
  await expect(providerAt(origin)[call]('1')).rejects.toThrow('HTTP 200');
});

it('does not take a file that is not ready for the signed one', async () => {
  const { provider, create, control } = await startMekari();
  await control.failNext('download_not_ready', email);
  await expect(provider.download(await create())).rejects.toThrow('HTTP 424');
});
