import { limits } from '../../contract/limits.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import type { Grant } from './person.ts';

export type ReportingLine = Grant & { positionId: string; reportsTo?: string };

/** One line for every position that is not archived, so that one consistent read gives the whole tree. */
export type ReportingLines = ReportingLine[];

/** Nearest first. */
export function positionsAbove(lines: ReportingLines, positionId: string): string[] {
  const superiorOf = new Map(lines.map((line) => [line.positionId, line.reportsTo]));
  const above: string[] = [];
  for (let next = superiorOf.get(positionId); next; next = superiorOf.get(next)) above.push(next);
  return above;
}

export function hasPosition(lines: ReportingLines, positionId: string): boolean {
  return lines.some((line) => line.positionId === positionId);
}

export function eraseLine(lines: ReportingLines, positionId: string): ReportingLines {
  return lines.filter((line) => line.positionId !== positionId);
}

export function drawLine(lines: ReportingLines, line: ReportingLine): ReportingLines {
  const { positionId, reportsTo } = line;
  const others = eraseLine(lines, positionId);
  if (others.length >= limits.positions) {
    throw new Refusal('limit_exceeded', `The directory holds at most ${limits.positions} positions.`);
  }
  if (reportsTo && !hasPosition(lines, reportsTo))
    throw invalidField('reportsTo', 'unknown_reference', 'There is no such position');
  if (reportsTo && [reportsTo, ...positionsAbove(lines, reportsTo)].includes(positionId)) {
    throw invalidField('reportsTo', 'reporting_loop');
  }
  return [...others, line];
}
