import { limits, stampLimits } from '../../../functions/contract/limits.ts';
import { overlaps } from '../../../functions/domain/signing/marks.ts';
import type { Schemas } from '../../client/index.ts';

type Placement = Schemas['Placement'];
type Pdf = NonNullable<Schemas['DocumentVersion']['pdf']>;
type Marks = Record<'manager' | 'client' | 'stamp', Placement>;

/**
 * Two signatures and a stamp, side by side at the bottom of page 1. Where marks are there already, the row
 * moves up, and then shrinks. If it fits nowhere, the API is given the first choice and says what is wrong.
 */
export function layOutMarks({ pages: [page], marks: taken }: Pdf): Marks {
  const { width = 0, height = 0 } = page ?? {};
  const margin = Math.floor(Math.min(width, height) / 20);
  const fullRow = { x: margin, width: width - 2 * margin };
  const isFree = (box: Placement) => box.x + box.width <= width && !taken.some((mark) => overlaps(box, mark));

  for (const share of [1, 0.75, 0.5, 0.25, 0]) {
    const span = fullRow.width * share;
    for (let inset = 0; inset <= height; inset += Math.ceil(height / 200)) {
      for (const x of [margin, 0, (width - span) / 2, width - margin - span]) {
        const row = rowAt(x, height - (share === 1 ? margin : 0) - inset, span, height);
        if (row.stamp.y >= 0 && Object.values(row).every(isFree)) return row;
      }
    }
  }
  return rowAt(0, height, width, height);
}

function rowAt(left: number, bottom: number, span: number, pageHeight: number): Marks {
  const atLeastSmallest = (length: number) => Math.max(limits.smallestMarkPoints, Math.floor(length));
  const gap = Math.floor(span / 40);
  const side = Math.max(stampLimits.smallestPoints, Math.floor(Math.min(span / 7, pageHeight / 4)));
  const width = atLeastSmallest((span - side - 2 * gap) / 2);
  const y = Math.floor(bottom - side);
  const at = (column: number) => ({ page: 1, x: Math.floor(left) + column * (width + gap), y, height: side });
  return { manager: { ...at(0), width }, client: { ...at(1), width }, stamp: { ...at(2), width: side } };
}
