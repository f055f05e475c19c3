import { describe, expect, it, onTestFinished } from 'vitest';
import { keyIn, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { deriveAgain } from '../../../../functions/app/engine/rebuild-item.ts';
import { limits } from '../../../../functions/contract/limits.ts';
import { because, friday, projectId } from '../company.ts';
import { openRingi, ringiPolicy } from '../ringi.ts';

const inDays = (days) => new Date(Date.parse(friday) + days * 86_400_000).toISOString();

function withLimits(smaller) {
  const before = { ...limits };
  Object.assign(limits, smaller);
  onTestFinished(() => void Object.assign(limits, before));
}

async function pagesOf(caller, query) {
  const pages = [];
  let cursor: string | undefined;
  do {
    const page = await caller.listItems({ query: { order: 'due', ...query, cursor } });
    pages.push(page.entries.map(({ title }) => title));
    cursor = page.nextCursor;
  } while (cursor);
  return pages;
}

const titlesFor = async (caller, query) => (await pagesOf(caller, query)).flat().join(' ');

/** Filed in an order that is neither that of their due times nor its reverse. */
async function withAgenda() {
  const company = await openRingi();
  const { submit, file, decide, settle, clerk, colleague, manager } = company;
  const spend = (title, days, amount = 5) =>
    submit(clerk, { queue: 'ringi', title, dueAt: inDays(days), fields: { amount } });
  const items = {
    third: await spend('third', 3),
    undated: await file(clerk, { queue: 'expenses', title: 'undated' }),
    late: await spend('late', -1),
    passed: await spend('passed', 1),
    private: await file(colleague, { queue: 'expenses', title: 'private', dueAt: inDays(2) }),
    fourth: await spend('fourth', 3, 200_000),
    elsewhere: await file(clerk, { queue: 'misc', title: 'elsewhere', dueAt: inDays(0.5) }),
    second: await spend('second', 2.5),
    cancelled: await spend('cancelled', 0.1),
  };
  await decide(manager, items.passed);
  await decide(manager, items.fourth);
  await decide(clerk, items.cancelled, 'cancel');
  await settle();
  return { ...company, items };
}

describe.each([
  ['short enough to sort', {}],
  ['too long to read whole', { countedRows: 2, scannedRows: 4 }],
])('by due time, where the lists are %s', (_, smaller) => {
  it.each([1, 2, 3, 5, 50])('is in order across pages of %i', async (limit) => {
    const { admin } = await withAgenda();
    withLimits(smaller);
    const pages = await pagesOf(admin, { department: 'finance', limit });
    expect(pages.flat().join(' ')).toBe('late private second third fourth cancelled passed undated');
    expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(limit);
  });

  it('gives each caller the items of their usual list, and no others', async () => {
    const { clerk, colleague, manager, accountant, director } = await withAgenda();
    withLimits(smaller);
    expect(await titlesFor(clerk, { limit: 2 })).toBe(
      'late elsewhere second third fourth cancelled passed undated',
    );
    expect(await titlesFor(colleague, { limit: 2 })).toBe('private');
    expect(await titlesFor(manager, { limit: 2 })).toBe('late second third fourth passed');
    expect(await titlesFor(accountant, { limit: 2 })).toBe('fourth');
    expect(await titlesFor(director, { limit: 2 })).toBe('');
  });

  it('takes the filters', async () => {
    const { admin, manager } = await withAgenda();
    withLimits(smaller);
    expect(await titlesFor(admin, { queue: 'expenses' })).toBe('private undated');
    expect(await titlesFor(admin, { status: 'approved,cancelled' })).toBe('cancelled passed');
    expect(await titlesFor(admin, { status: 'cancelled' })).toBe('cancelled');
    expect(await titlesFor(admin, { q: 'th' })).toBe('third fourth');
    expect(await titlesFor(manager, { awaitingMe: true })).toBe('late second third');
  });

  it('follows a changed due time or queue', async () => {
    const { admin, items, stored, store } = await withAgenda();
    const change = async (item, body) =>
      admin.updateItem({ ...item, body: { expectedRevision: (await stored(item)).revision, ...body } });
    await change(items.third, { dueAt: inDays(-2) });
    await change(items.late, { dueAt: null });
    await change(items.elsewhere, { queue: 'expenses', type: 'expense' });
    withLimits(smaller);
    expect(await titlesFor(admin, { department: 'finance', status: 'new,awaiting_review' })).toBe(
      'third elsewhere private second fourth late undated',
    );
    expect(store.ofType('listedByDue')).toHaveLength(5);
  });
});

it('counts the whole list on the first page, and ends with no empty page', async () => {
  const { admin } = await withAgenda();
  expect(await admin.listItems({ query: { order: 'due', department: 'finance', limit: 2 } })).toMatchObject({
    total: 8,
    isExact: true,
  });
  expect(await pagesOf(admin, { status: 'awaiting_review', limit: 2 })).toEqual([
    ['late', 'second'],
    ['third', 'fourth'],
  ]);
});

it('gets the rows that 0.1.0 did not write from the rebuild', async () => {
  const { admin, store, items } = await withAgenda();
  const list = partitions.itemsByDue(projectId);
  for (const { sk } of (await store.list(list, { limit: 100 })).rows) store.drop(keyIn(list, sk));
  for (const { itemId } of Object.values(items))
    await deriveAgain(store, itemId, ['lists'], { unread: [], unreadable: [] });
  withLimits({ countedRows: 2 });
  expect(await titlesFor(admin, { status: 'new,awaiting_review' })).toBe(
    'late elsewhere private second third fourth undated',
  );
});

describe("a list's details", () => {
  const fields = `fields: [{ id: note, type: longText }, { id: day, type: date }, { id: amount, type: amount }]`;
  const policy = ringiPolicy.replace('types: [expense] }', `types: [expense], ${fields} }`);

  it('are the short fields, the checks and lateness, and come only when asked for', async () => {
    const { admin, clerk, manager, submit, decide, passTime } = await openRingi({ policy });
    const item = await submit(clerk, {
      queue: 'expenses',
      dueAt: inDays(1),
      fields: {
        note: 'Long',
        day: '2027/1/5',
        amount: '1万円',
        lot: 'x'.repeat(300),
        lines: [1],
        empty: ' ',
      },
    });
    const details = async (query = { details: true }) =>
      (await admin.listItems({ query })).entries[0].details;
    const { checks } = await admin.getItem(item);

    expect(await details({})).toBeUndefined();
    expect(await details()).toEqual({
      overdue: false,
      fields: { amount: '1万円', day: '2027/1/5', lot: `${'x'.repeat(100)}…` },
      readings: { amount: '10000', day: '2027-01-05' },
      checks: { pass: checks.length - 1, warn: 0, fail: 1 },
      findings: [{ policyId: 'purpose', label: expect.any(Object), result: 'fail', blocking: true }],
    });
    passTime(25);
    expect((await details()).overdue).toBe(true);
    await decide(manager, item, 'approve', because);
    expect((await details()).overdue).toBe(false);
  });

  it('keep an amount that cannot be read as it was typed', async () => {
    const { clerk, file } = await openRingi({ policy });
    await file(clerk, { queue: 'expenses', fields: { amount: 100, currency: 'USD' } });
    const [{ amount, details }] = (await clerk.listItems({ query: { details: true } })).entries;
    expect([amount, details.fields, details.readings]).toEqual([
      undefined,
      { amount: '100', currency: 'USD' },
      {},
    ]);
  });
});
