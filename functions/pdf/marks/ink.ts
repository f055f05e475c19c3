import { absorbedWithin, type Raster } from '../../domain/signing/ink/raster.ts';
import { findSignature, type PictureFault } from '../../domain/signing/ink/signature-picture.ts';
import { invalidMark } from '../refusal.ts';

/** An image whose white has been made transparent. Rows run from the top. */
export interface Ink {
  width: number;
  height: number;
  colour: Uint8Array;
  opacity: Uint8Array;
}

/** About 300 dots an inch in a wide box. It bounds what a signature adds to the file. */
const LONGEST_SIDE = 900;

const faults: Record<PictureFault, string> = {
  black: 'The image is nearly all black. A drawing with a clear background must be saved as a PNG.',
  flat: 'The image is one flat colour, with nothing drawn on it.',
  blank: 'The image is blank, or too pale to show on white paper. Sign in a dark colour.',
  dot: 'The image has only dots, or is too small to be a signature. Write your name or your initials.',
};

/** Takes away the paper and the empty margins, and scales a large image down. */
export function liftInk(picture: Raster): Ink {
  const found = findSignature(picture);
  if ('fault' in found) throw invalidMark(faults[found.fault]);
  const { absorbed, ...size } = absorbedWithin(found.image, found.bounds, LONGEST_SIDE);
  return { ...size, ...asClearAsPossible(absorbed) };
}

/**
 * Makes each pixel as transparent as it can be while looking the same on white, so that the page shows through a
 * scan's background.
 */
function asClearAsPossible(absorbed: Float32Array): Pick<Ink, 'colour' | 'opacity'> {
  const colour = new Uint8Array(absorbed.length);
  const opacity = new Uint8Array(absorbed.length / 3);
  for (let pixel = 0; pixel < opacity.length; pixel += 1) {
    const channels = absorbed.subarray(pixel * 3, pixel * 3 + 3);
    const most = Math.max(channels[0] ?? 0, channels[1] ?? 0, channels[2] ?? 0);
    if (most === 0) continue;
    opacity[pixel] = Math.round(most);
    for (const [channel, amount] of channels.entries()) {
      colour[pixel * 3 + channel] = Math.round(255 * (1 - amount / most));
    }
  }
  return { colour, opacity };
}
