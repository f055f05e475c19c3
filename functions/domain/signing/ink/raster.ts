export interface Raster {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row from the top. */
  data: Uint8Array | Uint8ClampedArray;
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Out of 255. A fainter difference is paper or compression noise. */
export const FAINTEST_INK = 32;

/** How much of one colour a pixel takes away from white paper, out of 255. */
export function absorption({ data }: Raster, pixel: number, channel: number): number {
  return ((255 - (data[pixel * 4 + channel] ?? 0)) * (data[pixel * 4 + 3] ?? 0)) / 255;
}

/** By the colour that the pixel takes most of, so that red ink is as dark as black. */
export function darkness(image: Raster, pixel: number): number {
  return Math.max(absorption(image, pixel, 0), absorption(image, pixel, 1), absorption(image, pixel, 2));
}

/** The box around all the ink, of an image that has some. */
export function inkedBounds(image: Raster): Bounds {
  let [left, top, right, bottom] = [image.width, image.height, 0, 0];
  for (let y = 0, pixel = 0; y < image.height; y += 1) {
    for (let x = 0; x < image.width; x += 1, pixel += 1) {
      if (darkness(image, pixel) < FAINTEST_INK) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The absorption of red, green and blue within the bounds, averaged over squares so that no side is longer than this. */
export function absorbedWithin(image: Raster, bounds: Bounds, longestSide: number) {
  const step = Math.ceil(Math.max(bounds.width, bounds.height) / longestSide);
  const [width, height] = [Math.ceil(bounds.width / step), Math.ceil(bounds.height / step)];
  const absorbed = new Float32Array(width * height * 3);
  for (let y = 0; y < bounds.height; y += 1) {
    const rows = Math.min(step, bounds.height - y + (y % step));
    for (let x = 0; x < bounds.width; x += 1) {
      const area = rows * Math.min(step, bounds.width - x + (x % step));
      const pixel = (bounds.top + y) * image.width + bounds.left + x;
      const square = Math.floor(y / step) * width + Math.floor(x / step);
      for (let channel = 0; channel < 3; channel += 1) {
        const at = square * 3 + channel;
        absorbed[at] = (absorbed[at] ?? 0) + absorption(image, pixel, channel) / area;
      }
    }
  }
  return { width, height, absorbed };
}
