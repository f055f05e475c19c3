import { findSignature, type PictureFault } from '../../../functions/domain/signing/ink/signature-picture.ts';

/** The API takes 150 KB, which is this many characters of base64. */
const longestDataUrl = 200_000;
const longestSide = 1200;
/** A white margin in pixels, so that the API sees that the paper's background has already been removed. */
const margin = 16;

/** A photograph or scan in any format that the browser reads, as a small upright JPEG of its ink alone. */
export async function pictureOf(file: File): Promise<{ image: string } | { fault: PictureFault }> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const whole = whiteCanvas(bitmap.width * scale, bitmap.height * scale);
  whole.drawImage(bitmap, 0, 0, whole.canvas.width, whole.canvas.height);
  const found = findSignature(pixelsOf(whole));
  if ('fault' in found) return found;

  const { data, width } = found.image;
  whole.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  const ink = found.bounds;
  for (let share = 1; ; share *= 0.7) {
    const size = [ink.width * share, ink.height * share] as const;
    const cut = whiteCanvas(size[0] + 2 * margin, size[1] + 2 * margin);
    cut.drawImage(whole.canvas, ink.left, ink.top, ink.width, ink.height, margin, margin, ...size);
    const image = cut.canvas.toDataURL('image/jpeg', 0.92);
    if (image.length <= longestDataUrl) return { image };
  }
}

/** Whether the canvas holds a signature, by the same rule that the API applies. */
export function hasSignature(canvas: HTMLCanvasElement): boolean {
  return !('fault' in findSignature(pixelsOf(canvas.getContext('2d') as CanvasRenderingContext2D)));
}

function pixelsOf(context: CanvasRenderingContext2D) {
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return { width, height, data };
}

function whiteCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  return context;
}
