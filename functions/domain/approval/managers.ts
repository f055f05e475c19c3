import type { FixedAudience } from '../../contract/audiences.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Step } from '../../contract/steps.ts';
import type { Person } from '../directory/person.ts';
import { isHeldAt } from '../directory/person.ts';
import type { ReportingLines } from '../directory/reporting-lines.ts';
import type { Filed } from '../directory/rights.ts';
import { filedAt } from '../directory/rights.ts';

/**
 * The positions above the requester's, a level at a time, nearest first. Whoever set a reporting line after the item
 * was filed is left out of the positions above it.
 */
export function managerLevelsOf(
  item: Filed,
  requester: Person,
  lines: ReportingLines,
  now: Instant,
): FixedAudience[][] {
  const held = requester.holdings.filter((holding) => isHeldAt(holding, now));
  const seen = new Set(held.map(({ positionId }) => positionId));
  const above = ({ id, except }: FixedAudience): FixedAudience[] => {
    const line = lines.find(({ positionId }) => positionId === id);
    if (!line?.reportsTo || seen.has(line.reportsTo)) return [];
    seen.add(line.reportsTo);
    return [
      {
        kind: 'position',
        id: line.reportsTo,
        except: line.grantedAt < filedAt(item) ? except : line.grantedBy,
      },
    ];
  };
  const own = [...seen].map((id): FixedAudience => ({ kind: 'position', id }));
  const levels: FixedAudience[][] = [];
  for (let level = own.flatMap(above); level.length > 0; level = level.flatMap(above)) levels.push(level);
  return levels;
}

/** 0 for the first approval that asks for the manager. Each later one is a level higher. */
export function managerLevelOf(step: Step, steps: Step[]): number {
  const asksManager = ({ kind, audiences }: Step) =>
    kind === 'approve' && audiences.some((audience) => audience.kind === 'manager');
  return Math.max(
    0,
    steps.filter(asksManager).findIndex(({ id }) => id === step.id),
  );
}
