import { expect, it } from 'vitest';
import { isSameText, readChoice } from '../../../../functions/domain/basics/values/reading.ts';

/** Each line is one company. */
const companies = [
  ['株式会社サクラ', '㈱サクラ', '(株)サクラ', '（株）　サクラ', '( 株 ) ｻｸﾗ', '㍿サクラ', '株式会社 サクラ'],
  ['サクラ株式会社', 'サクラ㈱', 'サクラ （株）'],
  ['有限会社サクラ', '㈲サクラ', '（有）サクラ'],
  ['合同会社サクラ', '(同)サクラ'],
  ['合資会社サクラ', '㈾サクラ'],
  ['一般財団法人サクラ', '(一財)サクラ'],
  ['公益財団法人サクラ', '(公財)サクラ'],
  ['㈶サクラ'],
  ['サクラ'],
  ['株式会社ABC商事', '㈱ ＡＢＣ 商事'],
  [
    'PT Maju Jaya',
    'PT. Maju Jaya',
    'P.T. Maju Jaya',
    'P. T. MAJU  JAYA',
    'PT.Maju Jaya',
    'Maju Jaya, PT',
    'Maju Jaya, P.T.',
    'Perseroan Terbatas Maju Jaya',
  ],
  ['CV Maju Jaya', 'C.V. Maju Jaya', 'Maju Jaya, CV.'],
  ['PT Majujaya'],
  ['Maju Jaya'],
  ['PT Maju Jaya Tbk', 'PT. Maju Jaya, Tbk.'],
  ['PT Pertamina'],
  ['PTPertamina'],
  ['Sakura Co., Ltd.', 'SAKURA CO.,LTD', 'Sakura Co Ltd', 'Sakura Co.Ltd.', 'Sakura Co., Limited'],
  ['Sakura Inc', 'Sakura, Inc.', 'Sakura Incorporated'],
  ['Sakura K.K.', 'Sakura KK'],
  ['pt.maju@example.co.id'],
  ['p.t.maju@example.co.id'],
  ['001/PT.AB/2027'],
  ['001/PT AB/2027'],
  ['12 34'],
  ['1234'],
];

it.each(companies.map((names) => [names[0], names]))(
  'takes for %s its own spellings, and no other',
  (_, names) => {
    for (const name of names)
      expect(companies.flat().filter((other) => isSameText(name, other))).toEqual(names);
  },
);

it('chooses the one option that is spelt alike, and none of two', () => {
  const sakura = { id: 'v1', label: '株式会社サクラ' };
  expect(readChoice('㈱サクラ', [sakura, '有限会社サクラ'])).toEqual({ value: 'v1' });
  expect(readChoice('㈱ サクラ', [sakura, { id: 'v2', label: '(株)サクラ' }])).toHaveProperty('fault');
});
