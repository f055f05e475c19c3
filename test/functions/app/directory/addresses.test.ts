import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { PrincipalName } from '../../../../functions/contract/approvers.ts';
import { Email } from '../../../../functions/contract/primitives.ts';
import { codeOf, openCompany } from '../company.ts';
import { openDirectory } from './scim/directory.ts';

it.each([
  ['R&D@Example.org', 'r&d@example.org'],
  ["a!#$%*/=^`{|}~'?@example.org", "a!#$%*/=^`{|}~'?@example.org"],
  ['taro@例え.jp', 'taro@xn--r8jz45g.jp'],
  [' ｔａｒｏ＠例え。ＪＰ ', 'taro@xn--r8jz45g.jp'],
  ['taro@XN--R8JZ45G.jp', 'taro@xn--r8jz45g.jp'],
  ['ivan@Пример.РФ', 'ivan@xn--e1afmkfd.xn--p1ai'],
  ['jan@straße.de', 'jan@xn--strae-oqa.de'],
])('spells %s as %s, in a policy too', (typed, spelled) => {
  expect([Email.parse(typed), Email.parse(spelled), PrincipalName.parse(typed)]).toEqual(
    Array(3).fill(spelled),
  );
});

it.each([
  '太郎@example.jp',
  '"ayu"@example.org',
  '=?utf-8?q?ayu?=@example.org',
  'a..b@example.org',
  'a@b@example.org',
  'a,b@example.org',
  '<a>@example.org',
  'a@example.org\r\nBcc: b@example.org',
  'a@例\nえ.jp',
  'a@例え.jp/path',
  'a@例え.jp:25',
  'a@例え.%6ap',
  'a@例え',
  'a@127.0.0.1',
  `a@${'例.'.repeat(40)}jp`,
])('refuses %j', (typed) => {
  expect(Email.safeParse(typed).success).toBe(false);
});

it('keeps the spelling of every address that 0.1.0 stored', () => {
  const stored = fc.stringMatching(z.regexes.email).map((text) => text.toLowerCase());
  fc.assert(
    fc.property(stored, (email) => {
      fc.pre(email.length <= 254);
      expect(Email.parse(email)).toBe(email);
    }),
    { seed: 1, examples: [['a@xn--0.com'], ['a@b-.com']] },
  );
});

it('mails a person in Punycode, and gives nobody else the address in its other spelling', async () => {
  const { admin, settle, mailTo } = await openCompany();
  const person = await admin.createPerson({ body: { name: 'Taro', email: 'R&D@例え.jp' } });
  await settle();
  expect(person.email).toBe('r&d@xn--r8jz45g.jp');
  expect(await mailTo(person)).toHaveLength(1);
  expect(await codeOf(admin.createPerson({ body: { name: 'Jiro', email: person.email } }))).toBe(
    'already_exists',
  );
});

it.each(['taro@例え.jp', 'taro@xn--r8jz45g.jp'])(
  'finds %s by either spelling through SCIM',
  async (email) => {
    const { provision, scim } = await openDirectory();
    const { id } = await provision('taro', { email });
    for (const spelling of ['Taro@例え.jp', 'taro@xn--r8jz45g.jp']) {
      const { Resources } = await scim.get('/Users', {
        filter: `emails[type eq "work"].value eq "${spelling}"`,
      });
      expect(Resources).toMatchObject([{ id }]);
    }
  },
);
