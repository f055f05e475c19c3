import fc from 'fast-check';
import { expect, it } from 'vitest';
import { requireFreeBox } from '../../../functions/domain/signing/marks.ts';
import { layOutMarks } from '../../../lib/cli/demo/layout.ts';

it("the demo's marks shrink into what signatures leave of a page, with a stamp that can still be scanned", () => {
  const marks = [{ page: 1, x: 10, y: 0, width: 200, height: 144 }];
  const { stamp } = layOutMarks({ pages: [{ count: 1, width: 300, height: 144 }], marks });
  expect(stamp.x).toBeGreaterThanOrEqual(210);
  expect(stamp).toMatchObject({ width: 40, height: 40 });
});

it("the demo's marks fit side by side on any page from a stamp's size up, clear of a mark at the bottom", () => {
  const length = fc.double({ min: 64, max: 14_400, noNaN: true });
  fc.assert(
    fc.property(length, length, fc.boolean(), (width, height, isSigned) => {
      const marks = isSigned ? [{ page: 1, x: 0, y: height * 0.8, width, height: height * 0.15 }] : [];
      const boxes = Object.values(layOutMarks({ pages: [{ count: 1, width, height }], marks }));
      const pdf = { pages: [{ count: 1, box: [0, 0, width, height], rotation: 0 }], marks };
      for (const [index, box] of boxes.entries())
        expect(() => requireFreeBox(box, pdf, boxes.slice(0, index))).not.toThrow();
      expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});
