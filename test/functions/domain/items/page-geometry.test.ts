import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  displayedSize,
  type PageRun,
  pageCount,
  shapeOfPage,
  toPdfRectangle,
  toPlacement,
} from '../../../../functions/domain/items/page-geometry.ts';

const portrait: PageRun = { count: 2, box: [0, 0, 595, 842], rotation: 0 };
const cropped: PageRun = { count: 1, box: [100, 200, 400, 600], rotation: 90 };
const box = { page: 1, x: 10, y: 20, width: 100, height: 40 };

it('finds a page among the runs', () => {
  const pages = [portrait, cropped];
  expect(pageCount(pages)).toBe(3);
  expect([0, 1, 2, 3, 4].map((page) => shapeOfPage(pages, page))).toEqual([
    undefined,
    portrait,
    portrait,
    cropped,
    undefined,
  ]);
});

it('gives the size that a viewer shows', () => {
  const pages = [portrait, cropped, { ...cropped, userUnit: 2 }];
  expect([1, 3, 4, 5].map((page) => displayedSize(pages, page))).toEqual([
    { width: 595, height: 842 },
    { width: 400, height: 300 },
    { width: 800, height: 600 },
    undefined,
  ]);
});

it.each([
  { rotation: 0, rectangle: [110, 540, 210, 580] },
  { rotation: 90, rectangle: [120, 210, 160, 310] },
  { rotation: 180, rectangle: [290, 220, 390, 260] },
  { rotation: 270, rectangle: [340, 490, 380, 590] },
] as const)('measures from the corner shown top left at $rotation degrees', ({ rotation, rectangle }) => {
  expect(toPdfRectangle([{ ...cropped, rotation }], box)).toEqual(rectangle);
});

it("divides points by the page's unit", () => {
  expect(toPdfRectangle([{ ...portrait, userUnit: 2 }], box)).toEqual([5, 812, 55, 832]);
});

it('throws for a page that is not there', () => {
  expect(() => toPdfRectangle([portrait], { ...box, page: 3 })).toThrow(
    'There is no page 3 in a document of 2.',
  );
  expect(() => toPlacement([portrait], 0, [0, 0, 1, 1])).toThrow(RangeError);
});

it('converts any box there and back', () => {
  const length = fc.integer({ min: 1, max: 5000 }).map((tenths) => tenths / 10);
  const placement = fc.record({ page: fc.constant(1), x: length, y: length, width: length, height: length });
  const turn = fc.record({
    rotation: fc.constantFrom(0, 90, 180, 270),
    userUnit: fc.constantFrom(0.5, 1, 2),
  });
  fc.assert(
    fc.property(placement, turn, (given, shape) => {
      const pages: PageRun[] = [{ count: 1, box: [-30.5, 12.25, 600, 800], ...shape }];
      expect(toPlacement(pages, 1, toPdfRectangle(pages, given))).toEqual(given);
    }),
  );
});
