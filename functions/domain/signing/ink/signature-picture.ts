import { withoutPaper } from './paper.ts';
import { type Patch, patchesOf } from './patches.ts';
import { absorption, type Bounds, darkness, FAINTEST_INK, inkedBounds, type Raster } from './raster.ts';

export type PictureFault = 'black' | 'flat' | 'blank' | 'dot';

const NEARLY_BLACK = 200;
const MOST_BLACK_SHARE = 0.8;
/** A patch's outline, squared, over its area. A disc has 20, and a line five times as long as it is wide 29. */
const LEAST_THINNESS = 30;
/** In pixels, across all the lines together. */
const LEAST_SPAN = 32;

/**
 * A signature's ink and the box around it, or why the picture is not a signature. The signing pages and the server both
 * use it.
 */
export function findSignature(picture: Raster): { image: Raster; bounds: Bounds } | { fault: PictureFault } {
  const given = levelsOf(picture);
  if (given.blackShare > MOST_BLACK_SHARE) return { fault: 'black' };
  if (given.darkest < FAINTEST_INK) return { fault: 'blank' };
  if (given.darkest - given.lightest < FAINTEST_INK) return { fault: 'flat' };

  const image = withoutPaper(picture);
  const { darkest } = image === picture ? given : levelsOf(image);
  if (darkest < FAINTEST_INK) return { fault: 'blank' };
  return hasLines(image, darkest / 2) ? { image, bounds: inkedBounds(image) } : { fault: 'dot' };
}

function levelsOf(image: Raster) {
  const pixels = image.width * image.height;
  let [lightest, darkest, black] = [255, 0, 0];
  for (let pixel = 0; pixel < pixels; pixel += 1) {
    const red = absorption(image, pixel, 0);
    const green = absorption(image, pixel, 1);
    const blue = absorption(image, pixel, 2);
    const level = Math.max(red, green, blue);
    lightest = Math.min(lightest, level);
    darkest = Math.max(darkest, level);
    if (Math.min(red, green, blue) > NEARLY_BLACK) black += 1;
  }
  return { lightest, darkest, blackShare: black / pixels };
}

/** Whether the ink has lines that together span `LEAST_SPAN`. Dots do not count, however large or many they are. */
function hasLines(image: Raster, faintest: number): boolean {
  const mask = new Uint8Array(image.width * image.height).map((_, pixel) =>
    Number(darkness(image, pixel) >= faintest),
  );
  let [left, top, right, bottom] = [image.width, image.height, 0, 0];
  for (const patch of patchesOf(mask, image.width)) {
    if (!isLine(patch)) continue;
    [left, top] = [Math.min(left, patch.left), Math.min(top, patch.top)];
    [right, bottom] = [Math.max(right, patch.right), Math.max(bottom, patch.bottom)];
    if (Math.max(right - left, bottom - top) + 1 >= LEAST_SPAN) return true;
  }
  return false;
}

function isLine({ outline, pixels }: Patch): boolean {
  return outline ** 2 / pixels.length >= LEAST_THINNESS;
}
