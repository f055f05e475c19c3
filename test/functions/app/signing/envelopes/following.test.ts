import { describe, expect, it, vi } from 'vitest';
import { doEnvelopeJob } from '../../../../../functions/app/signing/envelopes/envelope-jobs.ts';
import { codeOf, refusalOf } from '../../company.ts';
import { client, inside, openSigningDesk, outage, outside } from './signing-desk.ts';

const completed = { state: 'completed' };
const reason = 'The manager is on leave';
const toDirector = { to: [{ kind: 'position', id: 'director' }], reason };
const correction = (email) => ({ slot: 'client', name: client.name, email, language: 'id' });

describe('waiting', () => {
  it('records a signature for each step on one new version, and goes on', async () => {
    const { start, report, budi, hire, envelopes } = await openSigningDesk();
    await hire('dian', { post: 'director' });
    const item = await start([inside('manager'), outside, inside('director', { signKind: 'internal' })]);
    await report(completed);
    const { signatures, awaiting, source } = await budi.getItem(item);
    const common = {
      tier: 'psre',
      identifiedBy: expect.stringContaining('provider'),
      mark: { kind: 'provider' },
    };
    expect(signatures).toMatchObject([
      {
        ...common,
        by: { id: budi.id },
        via: 'position',
        provider: { subject: 'BUDI@EXAMPLE.COM', reference: '0' },
      },
      { ...common, by: { kind: 'signer', name: 'Siti' }, email: client.email },
    ]);
    expect([awaiting.stepId, source.documents[0].version]).toEqual(['director', 2]);
    expect(envelopes.map(({ isVoided }) => isVoided)).toEqual([undefined]);
  });

  it('takes a callback only with its key, and only as one cue to ask', async () => {
    const { start, callBack, settle, envelopes, asked, stored } = await openSigningDesk();
    const item = await start();
    const [{ callbackUrl }] = envelopes;
    expect([await callBack(`${callbackUrl}x`), await callBack(callbackUrl.replace('env_', 'env_0'))]).toEqual(
      [404, 404],
    );
    await settle();
    expect(asked).toEqual([]);
    expect([await callBack(), await callBack(), await callBack()]).toEqual([200, 200, 200]);
    await settle();
    expect([asked.length, (await stored(item)).status]).toEqual([1, 'awaiting_review']);
    await callBack();
    await settle();
    expect(asked).toHaveLength(2);
  });

  it('polls at growing intervals, and needs no callback', async () => {
    const { start, waitMinutes, envelopes, asked, stored } = await openSigningDesk();
    const item = await start();
    const sentAt = Date.now();
    await waitMinutes(40);
    envelopes[0].status = completed;
    await waitMinutes(200);
    expect(asked.map((at) => (at - sentAt) / 60_000)).toEqual([5, 15, 35, 75]);
    expect((await stored(item)).status).toBe('done');
  });

  it('keeps to one series of polls when one is delivered twice', async () => {
    const { start, services, store } = await openSigningDesk();
    await start();
    const polls = () => store.ofType('duty').filter(({ work }) => work.kind === 'envelope');
    await Promise.all([...polls(), ...polls()].map(({ id }) => doEnvelopeJob(services, id)));
    expect(polls()).toHaveLength(1);
  });
});

describe('a provider that', () => {
  it.each(['status', 'download'])(
    'gives no %s blocks the item after half an hour, until it does',
    async (call) => {
      const { start, provider, envelopes, waitMinutes, stored, blockOf } = await openSigningDesk();
      const item = await start();
      envelopes[0].status = completed;
      const broken = vi.spyOn(provider, call).mockImplementation(outage);
      await waitMinutes(30);
      expect(await blockOf(item)).toBeUndefined();
      await waitMinutes(10);
      expect((await stored(item)).blocked).toMatchObject({
        code: 'envelope_stalled',
        cause: 'Mekari Sign did not answer.',
      });
      broken.mockRestore();
      await waitMinutes(30);
      expect([(await stored(item)).status, envelopes.length]).toEqual(['done', 1]);
    },
  );

  it('calls back before its file is ready is asked again within half an hour', async () => {
    const { start, provider, waitMinutes, report, stored } = await openSigningDesk();
    const item = await start();
    await waitMinutes(330);
    vi.spyOn(provider, 'download').mockImplementationOnce(outage);
    await report(completed);
    await waitMinutes(30);
    expect((await stored(item)).status).toBe('done');
  });

  it('answers again ends the block, though nobody has signed', async () => {
    const { start, provider, waitMinutes, blockOf } = await openSigningDesk();
    const item = await start();
    const broken = vi.spyOn(provider, 'status').mockImplementation(outage);
    await waitMinutes(40);
    broken.mockRestore();
    expect(await blockOf(item)).toBe('envelope_stalled');
    await waitMinutes(30);
    expect(await blockOf(item)).toBeUndefined();
  });

  it('reports a refusal to sign sends the item back, and the requester is told why', async () => {
    const { start, report, stored, mailTo, sari } = await openSigningDesk();
    const item = await start();
    await report({ state: 'declined', cause: 'The fee is wrong' });
    expect((await stored(item)).status).toBe('sent_back');
    expect((await mailTo(sari)).at(-1).text).toContain('The fee is wrong');
  });

  it.each([
    ['voids the envelope', 'envelope_ended', { state: 'ended', cause: 'Why' }],
    ['returns an unsound file', 'envelope_unsound', completed],
  ])('%s blocks the item until it is tried again', async (_, code, status) => {
    const { start, report, services, stored, sweep, retry, sari, settle, envelopes } =
      await openSigningDesk();
    const item = await start();
    if (status === completed)
      vi.spyOn(services.pdf, 'checkSigned').mockResolvedValueOnce({ sound: false, cause: 'Why' });
    await report(status);
    await sweep();
    const untouched = { run: { signatures: [] }, documents: [{ current: { version: 1 } }] };
    expect(await stored(item)).toMatchObject({ blocked: { code, cause: 'Why' }, ...untouched });
    await retry(sari, item);
    await settle();
    await report(completed);
    expect([(await stored(item)).status, envelopes.length]).toEqual(['done', 2]);
  });
});

describe('voiding', () => {
  it.each([
    ['cancelling', 0, ({ decide, sari }, item) => decide(sari, item, 'cancel')],
    ['sending back', 0, ({ decide, budi }, item) => decide(budi, item, 'send_back')],
    ['withdrawing', 0, async ({ sari, seen }, item) => sari.withdrawItem(await seen(item))],
    ['editing', 0, async ({ sari, seen }, item) => sari.updateItem(await seen(item, { title: 'Another' }))],
    [
      'correcting a later signer',
      1,
      ({ sari }, item) => sari.correctContact({ ...item, body: correction('s@example.org') }),
    ],
    ['reassigning', 1, async ({ admin, seen }, item) => admin.reassignItem(await seen(item, toDirector))],
  ])('follows %s, and a completion that races with it changes nothing', async (_, others, act) => {
    const desk = await openSigningDesk();
    const { start, provider, report, stored, envelopes, hire } = desk;
    await hire('dian', { post: 'director' });
    const item = await start();
    const { download } = provider;
    provider.download = () => act(desk, item).then(download);
    await report(completed);
    expect(envelopes.map(({ isVoided }) => isVoided)).toEqual([true, ...Array(others).fill(undefined)]);
    expect(await stored(item)).toMatchObject({
      run: { signatures: [] },
      documents: [{ current: { version: 1 } }],
    });
  });

  it('is repeated until it is done', async () => {
    const { start, provider, decide, sari, settle, envelopes } = await openSigningDesk();
    const item = await start();
    vi.spyOn(provider, 'void').mockImplementationOnce(outage);
    await decide(sari, item, 'cancel');
    await expect(settle()).rejects.toThrow('did not answer');
    await settle();
    expect(envelopes[0].isVoided).toBe(true);
  });

  it('spares an envelope whose names and addresses stay, and keeps a reassignment', async () => {
    const { start, admin, sari, seen, hire, settle, envelopes } = await openSigningDesk();
    const { email } = await hire('dian', { post: 'director' });
    const item = await start();
    await admin.reassignItem(await seen(item, toDirector));
    for (const address of [client.email, client.email, 's@example.org']) {
      await settle();
      await sari.correctContact({ ...item, body: correction(address) });
    }
    await settle();
    expect(envelopes.slice(1).map(({ signers }) => signers.map((signer) => signer.email))).toEqual([
      [email, client.email],
      [email, 's@example.org'],
    ]);
  });

  it('refuses to reassign to a position with two holders', async () => {
    const { start, admin, seen, hire } = await openSigningDesk();
    for (const name of ['dian', 'eko']) await hire(name, { post: 'director' });
    const { errors } = await refusalOf(admin.reassignItem(await seen(await start(), toDirector)));
    expect(errors).toMatchObject([{ field: 'to' }]);
  });

  it('follows when not everyone has signed in time', async () => {
    const { start, passTime, settle, blockOf, envelopes } = await openSigningDesk();
    const item = await start(undefined, { invitationDays: 2 });
    passTime(47);
    await settle();
    expect(await blockOf(item)).toBeUndefined();
    passTime(1);
    await settle();
    expect([await blockOf(item), envelopes[0].isVoided]).toEqual(['envelope_ended', true]);
  });
});

describe('a signer who loses the position', () => {
  it('has the envelope voided at once, and a new one goes to their successor', async () => {
    const { start, admin, budi, sari, hire, settle, retry, blockOf, envelopes } = await openSigningDesk();
    const item = await start();
    await admin.updatePerson({ personId: budi.id, body: { positions: [] } });
    const { email } = await hire('eko', { post: 'manager' });
    await settle();
    expect([await blockOf(item), envelopes[0].isVoided]).toEqual(['envelope_signer_changed', true]);
    expect(await codeOf(retry(sari, item))).toBe('accepted');
    await settle();
    expect(envelopes[1].signers[0].email).toBe(email);
  });

  it.each([{ positions: [] }, { email: 'new@example.com' }])(
    'does not count at a later step: %o',
    async (body) => {
      const { start, admin, budi, report, stored } = await openSigningDesk();
      const item = await start([outside, inside('manager')]);
      await admin.updatePerson({ personId: budi.id, body });
      await report(completed);
      expect(await stored(item)).toMatchObject({
        blocked: { code: 'envelope_signer_changed' },
        run: { signatures: [] },
      });
    },
  );
});
