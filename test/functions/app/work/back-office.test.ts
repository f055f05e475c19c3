import { describe, expect, it } from 'vitest';
import { because, codeOf, idsIn, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy } from '../ringi.ts';

describe('storing a policy', () => {
  const policy = `
queues:
  - { id: q, fields: [{ id: department, type: department, options: [sales, dev] }] }
routes:
  - id: r
    stages:
      - id: head
        approvers: { roles: [approver], departmentField: department }
        escalation: { afterHours: 1, to: { roles: [director] } }
      - { id: finance, approvers: { roles: [finance] } }
access:
  members:
    - { principal: manager@example.com, roles: [approver], departments: [sales] }
    - { principal: director@example.com, roles: [director], departments: [board] }
`;

  it.each([
    ['[finance]', '[finanse]', 'routes[0].stages[1].approvers.roles[0]', 10],
    ['[director] }', '[directer] }', 'routes[0].stages[0].escalation.to.roles[0]', 9],
    ['departments: [sales]', 'departments: [slaes]', 'access.members[0].departments[0]', 13],
  ])('warns where %s is written %s', async (right, wrong, field, line) => {
    const { admin, hire } = await openRingi();
    await hire('treasurer', { roles: ['finance'] });
    const warningsOf = async (text) => (await admin.setPolicy({ body: { text } })).warnings;
    expect(await warningsOf(policy)).toEqual([]);
    expect(await warningsOf(policy.replace(right, wrong))).toMatchObject([{ field, line }]);
  });

  it.each(['5,000', '5,000,000'])('explains the commas of %s inside braces, once', async (max) => {
    const { admin } = await openRingi();
    const text = `rules:\n  - { id: cap, kind: threshold, field: amount, max: ${max} }`;
    const { errors } = await refusalOf(admin.setPolicy({ body: { text } }));
    expect(errors[0].message.match(/without commas/g)).toHaveLength(1);
  });
});

it('does not show a provisional release as approved in a spreadsheet', async () => {
  const policy = 'rules: [{ id: cap, kind: threshold, field: amount, max: 1, overrideOutcome: provisional }]';
  const { submit, decide, clerk, manager } = await openRingi({ policy });
  const item = await submit(clerk, { fields: { amount: 2 } });
  const csv = () => clerk.getItemsCsv({ query: { language: 'ja' } });
  await decide(manager, item, 'approve', because);
  expect(await csv()).toContain(',仮承認,');
  await clerk.markItemDone({ ...item, body: {} });
  expect(await csv()).toContain(',完了（仮承認）,');
});

it('tells whoever filled a seat of a 合議 that they have approved', async () => {
  const both = 'approvers: { roles: [finance, director] }\n        requireEach: true';
  const policy = ringiPolicy.replace('approvers: { roles: [finance] }', both);
  const { spend, decide, manager, accountant } = await openRingi({ policy });
  const item = await spend(200_000);
  for (const approver of [manager, accountant]) await decide(approver, item);
  expect(await codeOf(decide(accountant, item))).toBe('already_approved');
});

it.each([
  ['en', 'Number: FIN-2026-0001', 'sent it back'],
  ['id', 'Nomor: FIN-2026-0001', 'mengembalikannya'],
  ['ja', '稟議番号：FIN-2026-0001', '差し戻されました'],
])('mails the ringi number, and that a step was sent back, in %s', async (language, number, returned) => {
  const { spend, decide, mailTo, manager, accountant } = await openRingi();
  await manager.setPreferences({ body: { language } });
  const item = await spend(200_000);
  await decide(manager, item);
  await decide(accountant, item, 'send_back');
  const { text } = (await mailTo(manager)).at(-1);
  expect(text).toContain(number);
  expect(text).toContain(returned);
});

describe("a company's abbreviated legal form", () => {
  it.each(['㈱サクラ', '（株）さくら', '株式会社サクラ'])('is found by %s', async (name) => {
    const { spend, clerk } = await openRingi();
    for (const counterparty of ['株式会社サクラ', '(株) サクラ', '(有)サクラ'])
      await spend(1, clerk, { counterparty });
    for (const query of [{ q: name }, { counterparty: name }])
      expect(await idsIn(clerk.listItems({ query }))).toHaveLength(2);
  });

  it('does not hide a duplicate invoice', async () => {
    const policy = 'rules: [{ id: once, kind: unique, fields: [counterparty, invoice] }]';
    const { submit, clerk } = await openRingi({ policy });
    const results = [];
    for (const counterparty of ['株式会社サクラ', '㈱サクラ', '㈲サクラ']) {
      const item = await submit(clerk, { fields: { counterparty, invoice: 'A-1' } });
      results.push((await clerk.getItem(item)).checks[0].result);
    }
    expect(results).toEqual(['pass', 'fail', 'pass']);
  });
});

it('says what to write in place of bad input', async () => {
  const { admin, spend, decide, manager } = await openRingi();
  const item = await spend(1);
  const refusals = [
    await refusalOf(admin.listProjectAudit({ query: { from: '2026-12-01' } })),
    await refusalOf(admin.listItems({ query: { limit: 'all' } })),
    await refusalOf(admin.listItems({ query: { dateFrom: '2027/2/1', dateTo: '2027/1/31' } })),
    await refusalOf(admin.listItems({ query: { amountMin: '10万', amountMax: '99999' } })),
    await refusalOf(decide(manager, item, 'approve', { override: { reason: '緊急のため' } })),
  ];
  expect(refusals.map(({ detail }) => detail)).toEqual([
    'from: Expected a time with its zone, such as 2026-12-25T09:00:00+09:00',
    'limit: Expected a number',
    'dateTo: Expected dateFrom or a later day',
    'amountMax: Expected amountMin or more',
    'override.reason: Expected 10 characters or more',
  ]);
});
