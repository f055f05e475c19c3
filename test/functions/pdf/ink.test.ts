import { describe, expect, it } from 'vitest';
import { readImageFile } from '../../../functions/pdf/marks/image-file.ts';
import { liftInk } from '../../../functions/pdf/marks/ink.ts';
import { photograph, scenes } from './photographs.ts';

const refusal = (message) =>
  expect.objectContaining({ code: 'mark_invalid', message: expect.stringMatching(message) });

describe('a photograph', () => {
  it.each(Object.entries(scenes))('leaves only its ink: %s', (_, scene) => {
    const { file, inked } = photograph(scene);
    const { width, height, opacity, colour } = liftInk(readImageFile(file));
    expect(Math.abs(width - inked.width) + Math.abs(height - inked.height)).toBeLessThan(10);
    const shown = opacity.filter((amount) => amount > 0).length;
    const solid = [...opacity.keys()].filter((pixel) => opacity[pixel] > 128);
    expect(solid.length / inked.area).toBeCloseTo(1, 0.5);
    // Only the lines' soft edges are added.
    expect(shown / inked.area).toBeLessThan(2);

    const [red, , blue] = [0, 1, 2].map(
      (channel) => solid.reduce((sum, pixel) => sum + colour[pixel * 3 + channel], 0) / solid.length,
    );
    expect(Math.round((red - blue) / 100) || 0).toBe(Math.round((scene.ink[0] - scene.ink[2]) * 2.55) || 0);
  });

  it.each([
    ['bare paper', 'none', /blank/],
    ['a dot', 'dot', /only dots/],
  ])('of %s under a shadow is refused', (_, mark, cause) => {
    const { file } = photograph({ mark, light: 'shadow' });
    expect(() => liftInk(readImageFile(file))).toThrow(refusal(cause));
  });
});

describe('a drawing', () => {
  function drawn(isInk) {
    const data = new Uint8Array(750 * 330 * 4);
    for (let pixel = 0; pixel < 750 * 330; pixel += 1)
      data[pixel * 4 + 3] = isInk(pixel % 750, Math.floor(pixel / 750)) ? 255 : 0;
    return { width: 750, height: 330, data };
  }
  const dash = (length) => (x, y) => x > 300 && x <= 300 + length && Math.abs(y - 150) < 3;

  it.each([
    ['one tap', (x, y) => Math.hypot(x - 300, y - 150) < 4],
    ['taps all over the pad', (x, y) => Math.hypot((x % 150) - 75, (y % 110) - 55) < 4],
    ['a tap that slipped', dash(28)],
    ['a large blot', (x, y) => Math.hypot(x - 300, y - 150) < 100],
  ])('is refused for %s', (_, isInk) => {
    expect(() => liftInk(drawn(isInk))).toThrow(refusal(/only dots/));
  });

  it('may be one stroke, as 一 is, and keeps a dot beside it', () => {
    expect(liftInk(drawn(dash(80)))).toMatchObject({ width: 80, height: 5 });
    expect(liftInk(drawn((x, y) => dash(80)(x, y) || (x === 400 && y === 150))).width).toBe(100);
  });
});
