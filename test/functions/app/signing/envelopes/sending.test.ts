import { expect, it, vi } from 'vitest';
import { doEnvelopeJob } from '../../../../../functions/app/signing/envelopes/envelope-jobs.ts';
import { codeOf } from '../../company.ts';
import { client, openSigningDesk } from './signing-desk.ts';

const found = 'Looked at the provider, and voided it';

it('blocks when the provider refuses, until the requester tries again', async () => {
  const { start, provider, sari, budi, retry, seen, settle, sweep, envelopes, reasonsTold } =
    await openSigningDesk();
  vi.spyOn(provider, 'create').mockResolvedValueOnce({ outcome: 'refused', cause: 'No quota.' });
  const item = await start();
  await sweep();
  const { blocked, allowedActions } = await sari.getItem(item);
  expect([blocked, envelopes]).toMatchObject([{ code: 'envelope_refused', cause: 'No quota.' }, []]);
  expect([allowedActions.includes('retry_envelope'), await reasonsTold(sari)]).toEqual([true, ['blocked']]);
  expect(await codeOf(retry(budi, item))).toBe('not_authorised');

  const request = await seen(item);
  await sari.retryEnvelope(request);
  await settle();
  expect(await codeOf(sari.retryEnvelope(request))).toBe('stale_revision');
  expect(await codeOf(retry(sari, item))).toBe('wrong_step');
  expect(envelopes).toHaveLength(1);
});

it('blocks where the provider has been taken out of the deployment', async () => {
  const { start, services, blockOf } = await openSigningDesk();
  services.envelopeProvider = undefined;
  expect(await blockOf(await start())).toBe('envelope_refused');
});

it("makes no second envelope after a lost answer, but on an operator's recorded word", async () => {
  const { start, provider, sari, admin, retry, seen, sweep, settle, waitMinutes, blockOf } =
    await openSigningDesk();
  const create = vi
    .spyOn(provider, 'create')
    .mockResolvedValueOnce({ outcome: 'unknown', cause: 'Timed out.' });
  const item = await start();
  await waitMinutes(60);
  await sweep();
  expect(await blockOf(item)).toBe('envelope_outcome_unknown');
  const contact = { slot: 'client', name: client.name, email: 'other@example.org' };
  const reassignment = await seen(item, { to: [{ kind: 'position', id: 'director' }], reason: found });
  expect(await codeOf(sari.correctContact({ ...item, body: contact }))).toBe('envelope_unsettled');
  expect(await codeOf(admin.reassignItem(reassignment))).toBe('envelope_unsettled');
  expect(await codeOf(retry(sari, item, found))).toBe('not_authorised');
  expect(await codeOf(retry(admin, item))).toBe('reason_required');
  expect(create).toHaveBeenCalledTimes(1);

  await retry(admin, item, found);
  await settle();
  expect([await blockOf(item), create.mock.calls.length]).toEqual([undefined, 2]);
  expect(JSON.stringify(await admin.listHistory(item))).toContain(found);
});

it('does not ask again for a function that died while it asked', async () => {
  const { submit, provider, settle, waitMinutes, blockOf } = await openSigningDesk();
  const create = vi.spyOn(provider, 'create').mockRejectedValueOnce(new Error('Killed'));
  const item = await submit();
  await expect(settle()).rejects.toThrow('Killed');
  await settle();
  expect(await blockOf(item)).toBeUndefined();
  await waitMinutes(5);
  expect([await blockOf(item), create.mock.calls.length]).toEqual(['envelope_outcome_unknown', 1]);
});

it.each([
  ['is refused', false],
  ['commits, and its own answer is lost', true],
])("keeps the provider's answer when the first write of it %s", async (_, commits) => {
  const { start, provider, store, admin, blockOf, waitMinutes, envelopes } = await openSigningDesk();
  const [{ create }, { commit }] = [provider, store];
  provider.create = (order) => {
    vi.spyOn(store, 'commit').mockImplementationOnce(async (writes) => {
      if (commits) await commit(writes);
      throw new Error('The table did not answer.');
    });
    return create(order);
  };
  const item = await start();
  await waitMinutes(10);
  const actions = (await admin.listHistory(item)).entries.map(({ action }) => action);
  expect(actions.filter((action) => action.startsWith('envelope.'))).toEqual(['envelope.send']);
  expect([await blockOf(item), envelopes.length]).toEqual([undefined, 1]);
});

it('asks once when its job is delivered twice at the same time', async () => {
  const { start, services, store, envelopes } = await openSigningDesk();
  const { read } = services.files;
  vi.spyOn(services.files, 'read').mockImplementationOnce(async (file) => {
    await doEnvelopeJob(services, store.ofType('duty').find(({ work }) => work.kind === 'envelope').id);
    return read(file);
  });
  await start();
  expect(envelopes).toHaveLength(1);
});

it('takes an answer that comes after it was given up as lost, and polls', async () => {
  const { start, provider, waitMinutes, blockOf, asked } = await openSigningDesk();
  const { create } = provider;
  provider.create = async (order) => waitMinutes(5).then(() => create(order));
  const item = await start();
  await waitMinutes(10);
  expect([await blockOf(item), asked.length]).toEqual([undefined, 2]);
});

it.each([
  ['before the provider is asked, sends nothing', 'files', 'read', []],
  ['while the provider is asked, voids what it made', 'envelopeProvider', 'create', [{ isVoided: true }]],
])('cancelled %s', async (_, service, method, expected) => {
  const { submit, services, decide, sari, settle, envelopes } = await openSigningDesk();
  const item = await submit();
  const original = services[service][method];
  services[service][method] = async (input) => {
    await decide(sari, item, 'cancel');
    if (method === 'create') await settle();
    return original(input);
  };
  await settle();
  expect(envelopes).toMatchObject(expected);
});
