import { limits, stampLimits } from '../../contract/limits.ts';
import type { StepKind } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';
import { displayedSize, type PdfFacts } from '../items/page-geometry.ts';

/** A step's box may be chosen only at its turn. If no page can hold one, the run could never finish. */
export function requirePageLargeEnough(kind: StepKind, { pages }: PdfFacts): void {
  const [mark, side] =
    kind === 'meterai' ? ['stamp', stampLimits.smallestPoints] : ['signature', limits.smallestMarkPoints];
  const sizes = pages.flatMap((run) => displayedSize([run], 1) ?? []);
  if (sizes.some(({ width, height }) => Math.min(width, height) >= side)) return;
  throw new Refusal(
    'pdf_page_too_small',
    `No page of the PDF can hold a ${mark}, which needs ${side} by ${side} points. Export it on larger paper.`,
  );
}
