import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffTexts } from '../../../../functions/domain/items/text-diff.ts';

const lines = (count, prefix = '') => Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);
const diff = (from, to) => diffTexts(from.join('\n'), to.join('\n'));
const signs = { eq: ' ', add: '+', del: '-' };
const drawn = ({ hunks }) => hunks.map((hunk) => hunk.lines.map(({ op, text }) => signs[op] + text).join(''));

it('gives three lines of context, and joins hunks that meet', () => {
  const to = lines(30).with(4, 'a').with(11, 'b').with(19, 'c');
  expect(drawn(diff(lines(30), to))).toEqual([
    ' 2 3 4-5+a 6 7 8 9 10 11-12+b 13 14 15',
    ' 17 18 19-20+c 21 22 23',
  ]);
});

it('takes no notice of a last line break', () => {
  expect(diffTexts('a\nb', 'a\nb\n')).toMatchObject({ identical: true, hunks: [], truncated: false });
});

it('compares 5,000 lines, and never calls texts identical that differ beyond', () => {
  expect(diff(lines(5000), lines(5000)).truncated).toBe(false);
  expect(diff(lines(5001), lines(5001).with(5000, 'x'))).toMatchObject({
    hunks: [],
    identical: false,
    truncated: true,
    stats: { unchanged: 5000 },
  });
});

it('shows 2,000 characters of a line, and still marks a change beyond them', () => {
  const start = 'x'.repeat(1999);
  expect(diffTexts('', `${start}y`).truncated).toBe(false);
  const cut = diffTexts(`${start}𠮷1`, `${start}𠮷2`);
  expect([drawn(cut), cut.truncated]).toEqual([[`-${start}+${start}`], true]);
});

it('shows 4,000 lines, counts them all, and does not match up a whole rewrite', () => {
  const found = diff(['top', ...lines(4998, 'a'), 'end'], ['top', ...lines(4998, 'b'), 'end']);
  expect(found).toMatchObject({
    coarse: true,
    truncated: true,
    stats: { added: 4998, deleted: 4998, unchanged: 2 },
  });
  expect(found.hunks[0].lines).toHaveLength(4000);
});

it('numbers lines so that the hunks turn one text into the other', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c', '日'), { maxLength: 40, size: 'max' });
  const turns = (from, to) => {
    const shown = diff(from, to).hunks.flatMap((hunk) => hunk.lines);
    const patched = from.filter((_, at) => !shown.some((one) => one.op === 'del' && one.fromLine === at + 1));
    for (const { op, toLine, text } of shown) if (op === 'add') patched.splice(toLine - 1, 0, text);
    expect(patched).toEqual(to);
  };
  fc.assert(fc.property(text, text, turns), { seed: 5 });
});
