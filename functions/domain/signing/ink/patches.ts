/** Pixels that touch each other, at a side or a corner. */
export interface Patch {
  pixels: Int32Array;
  /** The length of its outline, with that of its holes. */
  outline: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The patches of the pixels that are set in `mask`. */
export function* patchesOf(mask: Uint8Array, width: number): Generator<Patch> {
  const height = mask.length / width;
  const unseen = mask.slice();
  const queue = new Int32Array(mask.length);
  let end = 0;
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const start = end;
    const patch = { outline: 0, left: width, top: height, right: 0, bottom: 0 };
    unseen[first] = 0;
    queue[end++] = first;
    for (let next = start; next < end; next += 1) {
      const pixel = queue[next] ?? 0;
      const x = pixel % width;
      const y = (pixel - x) / width;
      patch.left = Math.min(patch.left, x);
      patch.right = Math.max(patch.right, x);
      patch.top = Math.min(patch.top, y);
      patch.bottom = Math.max(patch.bottom, y);
      for (let row = y - 1; row <= y + 1; row += 1) {
        for (let column = x - 1; column <= x + 1; column += 1) {
          const near = row * width + column;
          const isSet = column >= 0 && column < width && mask[near] === 1;
          if (!isSet && (row === y || column === x)) patch.outline += 1;
          if (!isSet || !unseen[near]) continue;
          unseen[near] = 0;
          queue[end++] = near;
        }
      }
    }
    yield { ...patch, pixels: queue.subarray(start, end) };
  }
}
