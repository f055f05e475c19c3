import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import type { Mark } from '../../functions/contract/marks.ts';
import { inspectPdf } from '../../functions/pdf/inspection/inspect.ts';
import { imageMark, png } from '../functions/pdf/build-image.ts';
import { buildPdf, onePage, stream } from '../functions/pdf/build-pdf.ts';
import { fillable } from '../functions/pdf/forms-to-sign.ts';
import { authority, SIGNATURE_BOX, sign } from '../functions/pdf/signing.ts';
import { expectSoundCeremony } from './ceremony.ts';
import { certificatesIn, pyHanko, python, renderInColour, run, scratchFile, textIn } from './judges.ts';

type Point = { x: number; y: number };

const WRITE_JPEG = fileURLToPath(new URL('../judges/write_jpeg.py', import.meta.url));
const marks: Mark[] = [
  { kind: 'typed', text: 'Siti N.' },
  imageMark(png({ colourType: 0, depth: 1, ink: [0], paper: [1], scale: 8 })),
  { kind: 'hanko', text: '髙橋' },
];

const blank = (page = '', content = '') => buildPdf({ ...onePage({ page }), 4: stream(content) });
const isInk = (...channels: number[]) => Math.min(...channels) < 160;
const isBlack = (...channels: number[]) => Math.max(...channels) < 40;
const isRed = (red: number, green: number) => red > 180 && green < 100;

/** In points from the top left corner of the page as it is displayed. */
async function pointsOf(file: Uint8Array, matches: (...channels: number[]) => boolean): Promise<Point[]> {
  const { width, pixels } = await renderInColour(file);
  const points: Point[] = [];
  for (let at = 0; at < pixels.length; at += 3) {
    if (!matches(pixels[at], pixels[at + 1], pixels[at + 2])) continue;
    points.push({ x: ((at / 3) % width) / 2, y: Math.floor(at / 3 / width) / 2 });
  }
  return points;
}

function boundsOf(points: Point[]) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Points of one that have no point of the other within a pixel. */
function strays(one: Point[], other: Point[]): Point[] {
  const steps = [-0.5, 0, 0.5];
  const near = new Set(
    other.flatMap(({ x, y }) => steps.flatMap((dx) => steps.map((dy) => `${x + dx} ${y + dy}`))),
  );
  return one.filter(({ x, y }) => !near.has(`${x} ${y}`));
}

async function expectUprightL(file: Uint8Array): Promise<void> {
  const points = await pointsOf(file, isBlack);
  const box = boundsOf(points);
  const inked = (across: number, down: number) =>
    points.some(({ x, y }) => Math.hypot(x - box.x - across * box.width, y - box.y - down * box.height) < 1);
  expect(box.width / box.height).toBeCloseTo(2, 0);
  expect([inked(0.1, 0.1), inked(0.9, 0.1), inked(0.1, 0.9), inked(0.9, 0.9)]).toEqual([
    true,
    false,
    true,
    true,
  ]);
}

describe.each(marks)('a $kind mark', (mark) => {
  it.each([0, 90, 180, 270])(
    'is upright and in its box on a cropped page turned by %i degrees',
    async (degrees) => {
      const plain = await pointsOf(await sign(blank(), { mark }), isInk);
      const turned = await pointsOf(
        await sign(blank(`/Rotate ${degrees} /CropBox [100 200 400 600]`), { mark }),
        isInk,
      );

      expect(turned.length).toBeGreaterThan(500);
      expect(strays(turned, plain).length + strays(plain, turned).length).toBeLessThan(plain.length / 50);
      const { x, y, width, height } = SIGNATURE_BOX;
      expect(
        turned.filter((at) => at.x < x - 0.5 || at.y < y - 0.5 || at.x > x + width || at.y > y + height),
      ).toEqual([]);
    },
  );

  it('hides nothing on the page', async () => {
    const lined = blank('', '0 g 0 796 595 1 re f');
    const after = await pointsOf(await sign(lined, { mark }), isInk);
    expect(strays(await pointsOf(lined, isInk), after)).toEqual([]);
  });

  it('goes through a ceremony after an earlier signature', async () => {
    const placement = { ...SIGNATURE_BOX, y: 200 };
    await expectSoundCeremony(
      await sign(await sign(buildPdf(), { placement: { ...placement, y: 300 } }), { mark, placement }),
      { earlier: 2 },
    );
  });

  it.each(['髙橋 𠮷子', 'Siti Nurhaliza, S.H.'])(
    'names %s on the page, in the dictionary and in the certificate',
    async (name) => {
      const signed = await sign(blank(), { mark, name });
      expect(await textIn(signed)).toContain(name);

      const { stdout } = await run('qpdf', ['--json=2', '--json-key=qpdf', await scratchFile(signed)]);
      expect(stdout.toString()).toContain(`"/Name": "u:${name}"`);

      const [certificate] = await certificatesIn(signed);
      const options = ['-noout', '-subject', '-nameopt', 'utf8,sep_multiline'];
      const subject = await run('openssl', ['x509', '-in', await scratchFile(certificate), ...options]);
      expect(subject.stdout.toString()).toContain(`CN=${name}\n`);
      expect(await pyHanko(signed, [authority.certificate])).toMatchObject({
        status: 0,
        verdicts: [{ signer: name }],
      });
    },
  );
});

it.each([
  ['pale blue', [150, 200, 255]],
  ['yellow', [255, 255, 0]],
])('a line of the page stays darker than a solid %s picture over it', async (_, ink) => {
  const { x, y, width, height } = SIGNATURE_BOX;
  const rules = Array.from(
    { length: height / 4 },
    (_, index) => `${x} ${842 - y - index * 4 - 1} ${width} 1 re`,
  );
  const lined = blank('', `0 g ${rules.join(' ')} f`);
  const mark = imageMark(png({ colourType: 2, depth: 8, ink, paper: [255, 255, 255], scale: 40 }));
  const isDark = (red: number, green: number, blue: number) => 0.3 * red + 0.59 * green + 0.11 * blue < 70;
  const [before, after] = [
    await pointsOf(lined, isDark),
    await pointsOf(await sign(lined, { mark }), isDark),
  ];
  expect(before.length).toBeGreaterThan(1000);
  expect(strays(before, after)).toEqual([]);
  // Only the picture's outline keeps its strength. A solid one would darken half of its area.
  const area = await pointsOf(await sign(blank(), { mark }), (...channels) => Math.min(...channels) < 200);
  expect(strays(after, before).length).toBeLessThan(area.length / 8);
});

describe('a hanko', () => {
  it('is no larger than 30 mm, and in the middle of a large box', async () => {
    const placement = { page: 1, x: 50, y: 50, width: 400, height: 400 };
    const seal = boundsOf(await pointsOf(await sign(blank(), { mark: marks[2], placement }), isRed));
    expect(seal.height).toBeLessThanOrEqual(85);
    expect(Math.abs(seal.y + seal.height / 2 - 250)).toBeLessThan(10);
  });

  it.each([
    '林',
    '髙橋',
    '佐々木',
    '勅使河原',
    'ジョーンズ',
    '株式会社山田商事之印',
    'W',
    'Siti Nurhaliza, S.H.',
  ])('of %s is red, round and has its text inside', async (text) => {
    const points = await pointsOf(await sign(blank(), { mark: { kind: 'hanko', text } }), isRed);
    const box = boundsOf(points);
    const radii = points.map(
      ({ x, y }) => Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2) / (box.width / 2),
    );
    expect(Math.abs(box.width - box.height)).toBeLessThan(1);
    expect(Math.max(...radii)).toBeLessThan(1.04);
    expect(radii.filter((radius) => radius < 0.8).length).toBeGreaterThan(100);
  });

  it('reads downwards, from the right', async () => {
    // The first character is one stroke, so its quarter has the least ink.
    const points = await pointsOf(await sign(blank(), { mark: { kind: 'hanko', text: '一髙橋藤' } }), isRed);
    const box = boundsOf(points);
    const quarters = points.map(
      ({ x, y }) =>
        `${y < box.y + box.height / 2 ? 'top' : 'bottom'} ${x < box.x + box.width / 2 ? 'left' : 'right'}`,
    );
    const inkIn = (quarter: string) => quarters.filter((candidate) => candidate === quarter).length;
    expect([...new Set(quarters)].sort((one, other) => inkIn(one) - inkIn(other))[0]).toBe('top right');
  });
});

describe('an image', () => {
  it('is upright when it comes from a canvas', async () =>
    expectUprightL(await sign(blank(), { mark: marks[1] })));

  it.each([
    '1 RGB baseline big',
    '2 L baseline little',
    '3 RGB progressive big',
    '4 CMYK baseline big',
    '5 L progressive big',
    '6 RGB baseline little',
    '6 RGB baseline big',
    '7 RGB baseline big',
    '8 RGB progressive little',
  ])('is upright from a JPEG with the orientation and coding %s', async (kind) => {
    const { status, stdout, stderr } = await run(python, [WRITE_JPEG, ...kind.split(' ')]);
    expect(status, stderr).toBe(0);
    await expectUprightL(await sign(blank(), { mark: imageMark(stdout) }));
  });
});

it.each(fillable)(
  'fills $kind after another signature, and a ceremony can follow',
  async ({ file, name }) => {
    const input = (await inspectPdf(file)).repaired?.bytes ?? file;
    const first = await sign(input, { placement: { ...SIGNATURE_BOX, y: 300 } });
    const filled = await sign(first, { signatureField: name, mark: marks[2] });
    const seal = boundsOf(await pointsOf(filled, isRed));
    expect([seal.x > 300, seal.x + seal.width < 500, seal.y > 692, seal.y + seal.height < 742]).not.toContain(
      false,
    );
    await expectSoundCeremony(filled, { earlier: 2 });
  },
);
