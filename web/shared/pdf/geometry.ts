import type { Schemas } from 'paraf/client';

export type Placement = Schemas['Placement'];

export interface Size {
  width: number;
  height: number;
}

/** A point in the column of pages. Every page is drawn equally wide, and that width is the unit. */
export interface Point {
  x: number;
  y: number;
}

export interface PageLayout {
  page: number;
  /** In points. */
  size: Size;
  top: number;
  bottom: number;
}

export type Column = [PageLayout, ...PageLayout[]];

const gap = 0.02;

export function columnOf(sizes: Size[]): Column {
  let bottom = -gap;
  return sizes.map((size, index) => {
    const top = bottom + gap;
    bottom = top + size.height / size.width;
    return { page: index + 1, size, top, bottom };
  }) as Column;
}

/** For a page number that the document lacks, this gives the nearest page. */
export function pageLayoutOf(column: Column, page: number): PageLayout {
  return column[within(page, 1, column.length) - 1] ?? column[0];
}

export function pageLayoutAt(column: Column, y: number): PageLayout {
  return column.find(({ bottom }) => y < bottom + gap / 2) ?? pageLayoutOf(column, column.length);
}

export function frameOf(column: Column, { page, x, y, width, height }: Placement): Point & Size {
  const { size, top } = pageLayoutOf(column, page);
  const unit = size.width;
  return { x: x / unit, y: top + y / unit, width: width / unit, height: height / unit };
}

export function centreOf(column: Column, placement: Placement): Point {
  const { x, y, width, height } = frameOf(column, placement);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A box of the given size in points, as near to `centre` as it can be while staying on one page. */
export function centredOn(column: Column, centre: Point, { width, height }: Size): Placement {
  const { page, size, top } = pageLayoutAt(column, centre.y);
  const x = centre.x * size.width - width / 2;
  const y = (centre.y - top) * size.width - height / 2;
  return keptOnPage(column, { page, x, y, width, height });
}

/** Fits a box inside its page, in whole points so that rounding never takes it over the edge. */
export function keptOnPage(column: Column, placement: Placement): Placement {
  const { page, size } = pageLayoutOf(column, placement.page);
  const shrink = Math.min(1, size.width / placement.width, size.height / placement.height);
  const width = Math.floor(placement.width * shrink);
  const height = Math.floor(placement.height * shrink);
  const x = within(Math.round(placement.x), 0, Math.floor(size.width - width));
  const y = within(Math.round(placement.y), 0, Math.floor(size.height - height));
  return { page, x, y, width, height };
}

export interface Shape {
  isSquare: boolean;
  smallest: number;
}

/** The top left corner stays where it is. */
export function resized(column: Column, placement: Placement, wanted: Size, shape: Shape): Placement {
  const { size } = pageLayoutOf(column, placement.page);
  const room = { width: size.width - placement.x, height: size.height - placement.y };
  const bounded = (length: number, most: number) =>
    Math.max(shape.smallest, Math.min(Math.round(length), most));
  const side = bounded((wanted.width + wanted.height) / 2, Math.min(room.width, room.height));
  return keptOnPage(column, {
    ...placement,
    width: shape.isSquare ? side : bounded(wanted.width, room.width),
    height: shape.isSquare ? side : bounded(wanted.height, room.height),
  });
}

function within(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
