import { expect, it } from 'vitest';
import { idsIn } from '../company.ts';
import { openRingi, stagesOf } from '../ringi.ts';
import { invoice, openPayables } from '../work/handoffs/payables.ts';

const spellings = [
  ['株式会社サクラ', '㈱ ｻｸﾗ', 'サクラ株式会社'],
  ['PT Maju Jaya', 'P.T. MAJU JAYA', 'CV Maju Jaya'],
  ['PT. Maju Jaya', 'Maju Jaya, PT', 'PT Maju Raya'],
];

it.each(spellings)('a hand-off of %s agrees with %s, and differs from %s', async (payee, same, other) => {
  const { open, manager } = await openPayables({ fields: { ...invoice, payee } });
  const [first, second] = [await open(), await open(manager, { object: 'order' })];
  await first.confirm({ payee: same });
  await second.confirm({ payee: other });
  expect((await first.read()).differences).toEqual([]);
  expect((await second.read()).differences).toMatchObject([{ field: 'payee', reported: other }]);
});

it.each(spellings)('checks, conditions and search for %s take %s, and not %s', async (name, same, other) => {
  const policy = JSON.stringify({
    rules: [
      { id: 'once', kind: 'unique', fields: ['counterparty'] },
      { id: 'barred', kind: 'forbiddenPhrases', target: 'fields', phrases: [name] },
    ],
    routes: [
      {
        id: 'all',
        stages: [
          { id: 'manager', approvers: { positions: ['manager'] } },
          {
            id: 'related',
            when: [{ field: 'counterparty', eq: name }],
            approvers: { positions: ['director'] },
          },
        ],
      },
    ],
  });
  const { submit, clerk } = await openRingi({ policy });
  const items = [];
  for (const counterparty of [name, same, other])
    items.push(await clerk.getItem(await submit(clerk, { fields: { counterparty } })));
  expect(items.map((item) => [...item.checks.map(({ result }) => result), stagesOf(item).length])).toEqual([
    ['pass', 'fail', 2],
    ['fail', 'fail', 2],
    ['pass', 'pass', 1],
  ]);
  for (const query of [{ counterparty: name }, { counterparty: same }])
    expect(await idsIn(clerk.listItems({ query }))).toEqual([items[1].id, items[0].id]);
  for (const q of [name, same])
    expect(await idsIn(clerk.listItems({ query: { q } }))).toEqual(
      expect.arrayContaining([items[1].id, items[0].id]),
    );
});

it('does not find a forbidden "Acme Co." in another word', async () => {
  const policy = 'rules: [{ id: barred, kind: forbiddenPhrases, target: fields, phrases: [Acme Co.] }]';
  const { file, clerk } = await openRingi({ policy });
  const resultFor = async (title) => (await clerk.getItem(await file(clerk, { title }))).checks[0].result;
  expect([await resultFor('Acme Consulting'), await resultFor('Fee of ACME CO for May')]).toEqual([
    'pass',
    'fail',
  ]);
});
