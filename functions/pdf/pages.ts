import { isDeepStrictEqual } from 'node:util';
import { type PDF, PdfDict, type PdfObject } from '@libpdf/core';
import { limits } from '../contract/limits.ts';
import type { PageRun, PdfRectangle } from '../domain/items/page-geometry.ts';
import { arrayAt, dictAt, dictsAt, numberArray, numberAt, numbersAt, resolved } from './document.ts';
import { damaged, PdfRefusal } from './refusal.ts';

type Shape = Omit<PageRun, 'count'>;

export interface Page {
  dict: PdfDict;
  shape: Shape;
}

export interface PageTree {
  pages: Page[];
  /** The nodes above the pages, and how many pages are really under each. */
  branches: { dict: PdfDict; count: number }[];
}

interface Inherited {
  mediaBox: PdfRectangle;
  cropBox?: PdfRectangle;
  rotate: number;
}

/** What viewers show when a page has no size. */
const US_LETTER: PdfRectangle = [0, 0, 612, 792];
const ROTATIONS = [0, 90, 180, 270] as const;
const DEEPEST_TREE = limits.documentPages;

export const INHERITABLE = ['Resources', 'MediaBox', 'CropBox', 'Rotate'];

/** The library's own list of pages skips nodes with no /Type and ignores inherited boxes, unlike viewers. */
export function readPageTree(pdf: PDF): PageTree {
  return walkPages(pdf, Number.POSITIVE_INFINITY);
}

/** By its number, from 1. The pages after it are not read. */
export function readPage(pdf: PDF, number: number): Page | undefined {
  return walkPages(pdf, number).pages[number - 1];
}

function walkPages(pdf: PDF, wanted: number): PageTree {
  const tree: PageTree = { pages: [], branches: [] };
  const seen = new Set<PdfDict>();

  function visit(node: PdfObject | undefined, above: Inherited, depth: number): void {
    if (tree.pages.length >= Math.max(wanted, 1)) return;
    const dict = resolved(pdf, node);
    if (!(dict instanceof PdfDict)) throw damaged(`page ${tree.pages.length + 1} is missing`);
    if (seen.has(dict) || depth > DEEPEST_TREE) throw damaged('its list of pages repeats itself');
    seen.add(dict);

    const own = inherit(pdf, dict, above);
    const kids = arrayAt(pdf, dict, 'Kids');
    if (kids) {
      const before = tree.pages.length;
      for (const kid of kids) visit(kid, own, depth + 1);
      tree.branches.push({ dict, count: tree.pages.length - before });
    } else if (depth === 0 || dict.getName('Type')?.value === 'Pages') {
      throw damaged('its list of pages is missing');
    } else {
      tree.pages.push({ dict, shape: shapeOf(own, numberAt(pdf, dict, 'UserUnit')) });
      if (tree.pages.length > limits.documentPages) throw tooManyPages();
    }
  }

  visit(pdf.getCatalog().get('Pages'), { mediaBox: US_LETTER, rotate: 0 }, 0);
  if (tree.pages.length === 0) throw damaged('it has no pages');
  return tree;
}

/**
 * The value that a page inherits from the page tree. Undefined if /Parent and /Kids describe different trees,
 * since viewers then differ.
 */
export function inheritedBy(pdf: PDF, tree: PageTree, page: PdfDict, key: string): PdfObject | undefined {
  let node = page;
  while (!node.has(key)) {
    const above = tree.branches.find(({ dict }) => dictsAt(pdf, dict, 'Kids').includes(node))?.dict;
    if (above !== dictAt(pdf, node, 'Parent')) return undefined;
    if (!above) return key === 'MediaBox' ? numberArray(US_LETTER) : undefined;
    node = above;
  }
  return node.get(key);
}

export function toPageRuns(pages: Page[]): PageRun[] {
  const runs: PageRun[] = [];
  for (const { shape } of pages) {
    const last = runs.at(-1);
    if (last && isDeepStrictEqual(last, { ...shape, count: last.count })) last.count += 1;
    else runs.push({ count: 1, ...shape });
  }
  return runs;
}

/** Any two opposite corners may be given. A rectangle with no area counts as none. */
export function rectangleAt(pdf: PDF, owner: PdfDict, key: string): PdfRectangle | undefined {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = numbersAt(pdf, owner, key);
  return withArea([Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]);
}

function inherit(pdf: PDF, dict: PdfDict, above: Inherited): Inherited {
  return {
    mediaBox: rectangleAt(pdf, dict, 'MediaBox') ?? above.mediaBox,
    cropBox: rectangleAt(pdf, dict, 'CropBox') ?? above.cropBox,
    rotate: numberAt(pdf, dict, 'Rotate') ?? above.rotate,
  };
}

function shapeOf({ mediaBox, cropBox = mediaBox, rotate }: Inherited, userUnit = 1): Shape {
  const shown = withArea([
    Math.max(mediaBox[0], cropBox[0]),
    Math.max(mediaBox[1], cropBox[1]),
    Math.min(mediaBox[2], cropBox[2]),
    Math.min(mediaBox[3], cropBox[3]),
  ]);
  const turn = ((rotate % 360) + 360) % 360;
  return {
    box: shown ?? mediaBox,
    rotation: ROTATIONS.find((rotation) => rotation === turn) ?? 0,
    ...(userUnit > 0 && userUnit !== 1 && { userUnit }),
  };
}

function withArea(rectangle: PdfRectangle): PdfRectangle | undefined {
  const [left, bottom, right, top] = rectangle;
  const isSane = rectangle.every((coordinate) => Math.abs(coordinate) < 2 ** 31);
  return isSane && right > left && top > bottom ? rectangle : undefined;
}

function tooManyPages(): PdfRefusal {
  const most = limits.documentPages.toLocaleString('en-US');
  return new PdfRefusal(
    'pdf_too_many_pages',
    `The PDF has more than ${most} pages. Split it, or keep it as an attachment that nobody signs.`,
  );
}
