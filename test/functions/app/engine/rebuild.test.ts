import { describe, expect, it, vi } from 'vitest';
import { keyIn, keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { checks } from '../../../../functions/app/engine/doctor/checks.ts';
import { doEngineJob } from '../../../../functions/app/engine/engine-jobs.ts';
import { doRebuildStep } from '../../../../functions/app/engine/rebuild-steps.ts';
import { tasksOf } from '../../../../functions/domain/records/search/tasks.ts';
import { because, idsIn, projectId, refusalOf } from '../company.ts';
import { rowsIn } from '../export-desk.ts';
import { invoicePolicy, once, openInvoiceDesk, yamada } from '../invoice-desk.ts';

const byNumber = { rules: [once(['number'])] };
const twinOf = ({ itemId }) => ({ result: 'fail', evidence: { duplicateOf: itemId } });
const waiting = { result: 'fail', overrideOutcome: 'refused', evidence: { catchingUp: true } };

async function withMany(count, policy?) {
  const desk = await openInvoiceDesk(policy);
  const items = [];
  for (let number = 0; number < count; number += 1)
    items.push(await desk.invoice(`N${number}`, { order: `O${number}` }));
  await desk.decide(desk.finance, items[0]);
  await desk.decide(desk.finance, items.at(-1));
  await desk.settle();
  return { ...desk, first: items[0], last: items.at(-1) };
}

/** Leaves the rows as 0.1.0 would have: with no rebuild, labels or mark of a block. */
async function asBeforeTheJob({ store }, items) {
  const older = (value) =>
    JSON.parse(
      JSON.stringify(value, (name, member) =>
        ['counterpartyLabel', 'isBlocked'].includes(name) ? undefined : member,
      ),
    );
  const rewrite = async (key) => {
    const row = await store.get(key);
    if (row) store.set(key, older(row.data));
  };
  store.drop(keys.rebuild(projectId));
  await rewrite(keys.policy(projectId));
  for (const { itemId } of items) {
    const item = (await store.get(keys.item(itemId))).data;
    const { partyIds } = (await store.get(keys.counted(itemId))).data;
    const lists = [
      partitions.allItems(projectId),
      partitions.openItems(projectId),
      partitions.queue(projectId, item.queue),
      partitions.requestsOf(projectId, item.requestedBy.id),
      ...partyIds.map((id) => partitions.itemsOfParty(projectId, id)),
    ];
    for (const task of tasksOf(item)) store.drop(keys.task(projectId, task));
    for (const key of [keys.item(itemId), keys.counted(itemId), ...lists.map((list) => keyIn(list, itemId))])
      await rewrite(key);
  }
}

describe('a unique rule', () => {
  it.each([
    ['is added', {}, byNumber],
    ['takes other fields', { rules: [once(['number', 'counterparty'])] }, byNumber],
    ['takes another queue', { rules: [once(['number'], { queues: ['imports'] })] }, byNumber],
    ['takes another type', { rules: [once(['number'], { types: ['quote'] })] }, byNumber],
  ])(
    'that %s passes nothing until it knows the invoice that was approved before',
    async (_, before, after) => {
      const { approved, invoice, save, settle, checkOf, decide, finance, actions, stored } =
        await openInvoiceDesk(before);
      const paid = await approved('INV-1');
      const [history, { revision }] = [await actions(paid), await stored(paid)];
      await save(after);
      const [twin, other] = [await invoice('inv 1'), await invoice('INV-2')];
      expect([await checkOf(twin), await checkOf(other)]).toMatchObject([waiting, waiting]);
      const { code, detail } = await refusalOf(decide(finance, twin, 'approve', because));
      expect([code, detail]).toEqual([
        'checks_failed',
        expect.stringMatching(/clears by itself.*passes this\.$/),
      ]);

      await settle();
      // As stored, so without a read that would bring them up to date.
      expect([(await stored(twin)).checks, (await stored(other)).checks]).toMatchObject([
        [twinOf(paid)],
        [{ result: 'pass' }],
      ]);
      expect((await decide(finance, other)).status).toBe('approved');
      expect([await actions(paid), (await stored(paid)).revision]).toEqual([history, revision]);
    },
  );

  it('puts an approved item first, then the earliest, and leaves out a rejected one', async () => {
    const { approved, invoice, save, settle, checkOf, decide, finance } = await openInvoiceDesk();
    const [early, paid] = [await invoice('A'), await approved('A')];
    await decide(finance, await invoice('B'), 'reject');
    const [first, second] = [await invoice('B'), await invoice('B')];
    await save(byNumber);
    await checkOf(second);
    await settle();
    expect([await checkOf(early), await checkOf(first), await checkOf(second)]).toMatchObject([
      twinOf(paid),
      { result: 'pass' },
      twinOf(first),
    ]);
  });

  it('forgets the items of a queue that it no longer covers', async () => {
    const { approved, invoice, save, settle, checkOf } = await openInvoiceDesk(byNumber);
    await approved('A', {}, 'imports');
    await save({ rules: [once(['number'], { queues: ['invoices'] })] });
    await settle();
    expect((await checkOf(await invoice('A'))).result).toBe('pass');
  });

  it('still knows an approved item whose option has been renamed', async () => {
    const rules = [once(['counterparty', 'number'])];
    const { approved, invoice, save, settle, checkOf } = await openInvoiceDesk({ rules });
    const paid = await approved('A', { counterparty: '山田商事' });
    await save({ rules, options: [{ id: 'v1', label: 'Yamada Holdings' }] });
    await settle();
    expect(await checkOf(await invoice('A'))).toMatchObject(twinOf(paid));
  });

  it.each([
    [
      'another rule',
      { rules: [once(['counterparty', 'number']), { id: 'some', kind: 'required', fields: ['number'] }] },
    ],
    [
      'its label and the order of its fields',
      { rules: [once(['number', 'counterparty'], { label: 'Once' })] },
    ],
    ['a new option', { options: [yamada, 'v2', 'v3'] }],
    ['fewer queues', { rules: [once(['counterparty', 'number'], { queues: ['invoices'] })] }],
  ])('is not held up by %s', async (_, change) => {
    const rules = [once(['counterparty', 'number'])];
    const { approved, invoice, save, checkOf } = await openInvoiceDesk({ rules });
    await approved('A');
    await save({ rules, ...change });
    expect((await checkOf(await invoice('B'))).result).toBe('pass');
  });

  it('is not held up in an empty project, or by a queue that has no items', async () => {
    const { invoice, save, checkOf, steps, sweepProjects } = await openInvoiceDesk();
    await save({ rules: [once(['number'], { queues: ['invoices'] })] });
    const item = await invoice('A');
    await sweepProjects();
    expect([(await checkOf(item)).result, steps()]).toEqual(['pass', []]);
    await save({ rules: [once(['number'], { queues: ['invoices', 'imports'] })] });
    expect((await checkOf(item)).result).toBe('pass');
  });
});

describe('the rebuild', { timeout: 30_000 }, () => {
  it('goes a page at a time, and shows its progress to those who read every item', async () => {
    const { save, step, settle, progress, clerk, store, passTime } = await withMany(55);
    await save(byNumber);
    await step();
    expect(await progress()).toMatchObject({
      state: 'running',
      phase: 'items',
      done: 50,
      total: 55,
      heldRuleIds: ['once'],
    });
    expect((await clerk.getConfig()).rebuild).toBeUndefined();
    expect(await checks.rebuild({ store })).toMatchObject({
      result: 'warning',
      message: expect.stringContaining('office (items, 50 of 55)'),
    });
    passTime(1);
    expect((await checks.rebuild({ store })).result).toBe('failed');
    await settle();
    expect(await progress()).toMatchObject({ state: 'done', heldRuleIds: [], failedItemIds: [] });
    expect((await checks.rebuild({ store })).result).toBe('ok');
  });

  it('loses nothing to a second policy midway, a repeated job or a crash', async () => {
    const { save, step, steps, settle, services, store, invoice, checkOf, first, last, progress } =
      await withMany(55);
    await save(byNumber);
    await step();
    const [overtaken] = steps();
    await save({ rules: [once(['number']), once(['order'], { id: 'order' })] });
    await doRebuildStep(services, overtaken.work);
    await doEngineJob(services, overtaken.id);
    expect(await progress()).toMatchObject({ done: 0, heldRuleIds: ['once', 'order'] });

    const [{ id, work }] = steps();
    const commit = (writes) =>
      writes.some(({ key }) => key.type === 'rebuild')
        ? Promise.reject(new Error('Crash'))
        : store.commit(writes);
    await expect(doEngineJob({ ...services, store: { ...store, commit } }, id)).rejects.toThrow('Crash');
    await Promise.all([doEngineJob(services, id), doRebuildStep(services, work)]);
    expect([steps().length, (await progress()).done]).toEqual([1, 50]);

    await save({ rules: [once(['number']), once(['order'], { id: 'order' })], fiscalYearStartMonth: 4 });
    expect(await progress()).toMatchObject({ phase: 'items', done: 50, heldRuleIds: ['once', 'order'] });
    await settle();
    expect(await checkOf(await invoice('N54'))).toMatchObject(twinOf(last));
    const twin = await invoice('new', { order: 'O0' });
    expect((await store.get(keys.item(twin.itemId))).data.checks[1]).toMatchObject(twinOf(first));
  });

  it('does not undo a command that comes between its read and its write', async () => {
    const { invoice, save, steps, services, store, settle, decide, finance, stored, checkOf } =
      await openInvoiceDesk();
    const item = await invoice('A');
    await save(byNumber);
    const commit = vi.fn(store.commit).mockImplementationOnce(async (writes) => {
      await decide(finance, item, 'reject', { expectedRevision: (await finance.getItem(item)).revision });
      return store.commit(writes);
    });
    await doEngineJob({ ...services, store: { ...store, commit } }, steps()[0].id);
    await settle();
    expect([(await stored(item)).status, (await checkOf(await invoice('A'))).result]).toEqual([
      'rejected',
      'pass',
    ]);
  });

  it('goes on past a broken item, names it, and takes it up once it is mended', async () => {
    const desk = await openInvoiceDesk();
    const { approved, invoice, save, settle, checkOf, store, stored, progress, sweepProjects } = desk;
    const [broken, sound] = [await approved('A'), await approved('B')];
    const whole = await stored(broken);
    const logged = vi.fn();
    desk.services.log = { ...desk.services.log, error: logged };
    store.drop(keys.item(broken.itemId));
    await save(byNumber);
    await settle();
    expect(await progress()).toMatchObject({
      state: 'done',
      heldRuleIds: [],
      failedItemIds: [broken.itemId],
    });
    expect(logged.mock.calls[0][1]).toMatchObject(broken);
    expect(await checks.rebuild({ store })).toMatchObject({
      result: 'failed',
      message: expect.stringContaining(broken.itemId),
    });
    const twin = await invoice('A');
    expect([await checkOf(twin), await checkOf(await invoice('B'))]).toMatchObject([
      { result: 'warn', evidence: { someUncompared: true } },
      twinOf(sound),
    ]);

    store.set(keys.item(broken.itemId), whole);
    await sweepProjects();
    await settle();
    expect([await checkOf(twin), (await progress()).failedItemIds]).toMatchObject([twinOf(broken), []]);
    expect((await checkOf(await invoice('C'))).result).toBe('pass');
  });

  it('does only what a change of policy calls for', async () => {
    const { approved, save, admin, steps, progress, settle, store, clerk } = await openInvoiceDesk(byNumber);
    const done = await approved('A');
    await clerk.markItemDone(done);
    await settle();
    await admin.setPolicy({ body: { text: `# Reviewed\n${invoicePolicy(byNumber)}` } });
    expect(steps()).toEqual([]);

    const reads = vi.spyOn(store, 'get');
    await save({ ...byNumber, approver: 'clerk@example.com' });
    expect(await progress()).toMatchObject({ phase: 'unfinished', heldRuleIds: [] });
    await settle();
    expect(reads.mock.calls.filter(([{ type }]) => type === 'item')).toEqual([]);
  });

  it('blocks and frees running items when the policy changes who has a role, and they are counted', async () => {
    const { invoice, approved, save, settle, stored, admin, clerk } = await openInvoiceDesk();
    const [paid, item] = [await approved('A'), await invoice('B')];
    await settle();
    const listed = (blocked) => idsIn(admin.listItems({ query: { blocked } }));
    await save({ approver: 'mistyped@example.com' });
    await settle();
    expect((await stored(item)).blocked).toBeDefined();
    expect([await listed(true), await listed(false)]).toEqual([[item.itemId], [paid.itemId]]);
    for (const caller of [admin, clerk])
      expect(await caller.getStats()).toMatchObject({ blocked: 1, queues: [{ blocked: 1 }] });

    await save();
    await settle();
    expect([(await stored(item)).blocked, (await admin.getStats()).blocked, await listed(true)]).toEqual([
      undefined,
      0,
      [],
    ]);
  });
});

describe('after an upgrade', () => {
  it('the sweep has every list, inbox and search fact made again, once', async () => {
    const desk = await openInvoiceDesk(byNumber);
    const {
      approved,
      invoice,
      settle,
      admin,
      clerk,
      finance,
      sweepProjects,
      progress,
      actions,
      steps,
      checkOf,
    } = desk;
    const [done, running] = [await approved('A'), await invoice('B')];
    await clerk.markItemDone(done);
    await settle();
    const history = await actions(done);
    await asBeforeTheJob(desk, [done, running]);
    const found = (caller) => idsIn(caller.listItems({ query: { q: '山田' } }));
    expect([await found(admin), await progress()]).toMatchObject([
      [],
      { state: 'waiting', heldRuleIds: ['once'] },
    ]);

    await sweepProjects();
    await settle();
    for (const caller of [admin, clerk, finance])
      expect(await found(caller)).toEqual([running.itemId, done.itemId]);
    expect(await idsIn(finance.listItems({ query: { awaitingMe: true } }))).toEqual([running.itemId]);
    expect([await actions(done), (await admin.getStats()).total]).toEqual([history, 2]);
    expect((await checkOf(running)).result).toBe('pass');
    await sweepProjects();
    expect(steps()).toEqual([]);
  });

  it('a unique rule waits for the job, also before the sweep', async () => {
    const desk = await openInvoiceDesk();
    const { approved, invoice, save, settle, store, steps, checkOf, sweepProjects } = desk;
    const paid = await approved('A');
    await save(byNumber);
    for (const { id } of steps()) store.drop(keys.job(id));
    await asBeforeTheJob(desk, [paid]);
    const twin = await invoice('A');
    expect(await checkOf(twin)).toMatchObject(waiting);
    await sweepProjects();
    await settle();
    expect(await checkOf(twin)).toMatchObject(twinOf(paid));
  });
});

describe('a counterparty that is an option', () => {
  it('is found by its id and each label, and exported by its label', async () => {
    const { invoice, admin, settle } = await openInvoiceDesk({ currency: 'IDR' });
    const item = await invoice('A', { amount: '1.500,50' });
    await invoice('B', { counterparty: 'v2' });
    await settle();
    for (const query of [{ q: '山田' }, { q: 'trading' }, { counterparty: '山田' }, { counterparty: 'v1' }]) {
      expect((await admin.listItems({ query })).entries).toMatchObject([
        { id: item.itemId, counterparty: 'v1', counterpartyLabel: yamada.label },
      ]);
    }
    const csv = rowsIn(await admin.getItemsCsv({ query: { language: 'ja', separator: 'semicolon' } }), ';');
    expect(csv.map((row) => [row.取引先, row.取引金額])).toEqual([
      ['v2', ''],
      ['山田商事', '1500,5'],
    ]);
  });

  it('follows a new label, and keeps its last one once the option is gone', async () => {
    const { approved, admin, save, settle } = await openInvoiceDesk();
    const { itemId } = await approved('A');
    for (const options of [[{ id: 'v1', label: 'ヤマダHD' }], ['v2']]) {
      await save({ options });
      await settle();
      expect(await idsIn(admin.listItems({ query: { q: 'やまだ' } }))).toEqual([itemId]);
    }
  });
});
