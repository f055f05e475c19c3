import { encode } from 'jpeg-js';

/* Generated likenesses of a phone's photograph of a signature. Positions are shares of the picture's width. */

const step = (edge: number, softness: number) => 1 / (1 + Math.exp(-edge / softness));

/** The distance to a pen's path of loops, which lies between 0.2 and 0.8 across. */
function loops(width: number, height: number): Float32Array {
  const distances = new Float32Array(width * height).fill(99);
  for (let t = 0; t < 1; t += 0.0004) {
    const x = width * (0.24 + 0.52 * t + 0.035 * Math.sin(t * 44));
    const y = height / 2 + width * (0.07 * (1.1 - t) * Math.cos(t * 44) + 0.025 * Math.sin(t * 9));
    for (let row = Math.floor(y) - 14; row <= y + 14; row += 1) {
      for (let column = Math.floor(x) - 14; column <= x + 14; column += 1) {
        const at = row * width + column;
        distances[at] = Math.min(distances[at], Math.hypot(column - x, row - y));
      }
    }
  }
  return distances;
}

const isCarved = (x: number, y: number) =>
  Math.max(Math.abs(x), Math.abs(y)) < 0.075 && (Math.abs(x) < 0.008 || Math.abs(Math.sin(y * 55)) < 0.4);

/** Each gives how much of a pixel the ink covers. `x` and `y` are from the middle. */
const marks = {
  pen: ({ distance }) => step(1.6 - distance, 0.5),
  marker: ({ distance }) => step(9 - distance, 0.6),
  seal: ({ x, y }) => Number(Math.abs(Math.hypot(x, y) - 0.115) < 0.005 || isCarved(x, y)),
  solidSeal: ({ x, y }) => Number(Math.max(Math.abs(x), Math.abs(y)) < 0.12 && !isCarved(x, y)),
  dot: ({ x, y }) => Number(Math.hypot(x, y) < 0.008),
  none: () => 0,
};

const lights = {
  even: () => 0.8,
  uneven: ({ x, y }) => 0.8 + 0.35 * x - 0.6 * (x * x + y * y),
  glare: ({ x }) => 0.95 + 0.7 * x,
  shadow: ({ x, y }) => 0.88 - 0.45 * step(x + 0.6 * y - 0.05, 0.006),
  finger: ({ x, y }) => 0.85 - 0.33 * step(0.04 - Math.abs(x - 0.4 * y), 0.008),
  dim: ({ y }) => 0.45 + 0.2 * y,
};

const [white, yellow] = [
  [250, 250, 248],
  [250, 228, 150],
];
const [blue, black, red] = [
  [0.18, 0.25, 0.65],
  [0.2, 0.2, 0.22],
  [0.88, 0.22, 0.2],
];

export const scenes = {
  'blue ink in uneven light': { mark: 'pen', ink: blue, light: 'uneven' },
  'black ink under a hard shadow': { mark: 'pen', ink: black, light: 'shadow' },
  "blue ink under a finger's shadow": { mark: 'pen', ink: blue, light: 'finger' },
  'blue ink on yellow paper': { mark: 'pen', ink: blue, light: 'uneven', paper: yellow },
  'black ink in a dim room, badly compressed': {
    mark: 'pen',
    ink: black,
    light: 'dim',
    noise: 14,
    quality: 35,
  },
  'black ink beside glare': { mark: 'pen', ink: black, light: 'glare' },
  'a thick marker': { mark: 'marker', ink: black, light: 'uneven' },
  'a sheet on a wooden desk': { mark: 'pen', ink: blue, light: 'uneven', hasDesk: true },
  'a red seal under a shadow': { mark: 'seal', ink: red, light: 'shadow' },
  'a solid red seal on yellow paper': { mark: 'solidSeal', ink: red, light: 'uneven', paper: yellow },
};

/** `inked` is the box that the ink is in, and how many pixels it covers. */
export function photograph({
  mark,
  ink = black,
  light = 'even',
  paper = white,
  noise = 7,
  quality = 70,
  hasDesk = false,
  width = 800,
}) {
  const height = (width * 3) / 4;
  const distances = loops(width, height);
  const data = Buffer.alloc(width * height * 4, 255);
  const box = { left: width, top: height, right: 0, bottom: 0 };
  let area = 0;
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647 - 0.5;
  };
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    const at = { x: column / width - 0.5, y: (row - height / 2) / width, distance: distances[pixel] };
    const cover = marks[mark](at);
    area += cover;
    if (cover > 0.5) {
      [box.left, box.top] = [Math.min(box.left, column), Math.min(box.top, row)];
      [box.right, box.bottom] = [Math.max(box.right, column), row];
    }
    const isDesk = hasDesk && (Math.abs(at.x + 0.08 * at.y) > 0.42 || Math.abs(at.y - 0.08 * at.x) > 0.3);
    const grain = 1 + 0.25 * Math.sin(at.y * 300 + 4 * Math.sin(at.x * 9));
    const speck = (random() + random()) * noise;
    const pressure = 0.9 + 0.1 * Math.sin(at.x * 40);
    for (let channel = 0; channel < 3; channel += 1) {
      const surface = isDesk
        ? [150, 100, 60][channel] * grain
        : paper[channel] * (1 - cover * pressure * (1 - ink[channel]));
      data[pixel * 4 + channel] = Math.max(
        0,
        Math.min(255, surface * lights[light](at) + speck + random() * noise),
      );
    }
  }
  const inked = { width: box.right - box.left + 1, height: box.bottom - box.top + 1, area };
  return { file: encode({ width, height, data }, quality).data, inked };
}
