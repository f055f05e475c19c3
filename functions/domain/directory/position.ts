import type { Audience, FixedAudience } from '../../contract/audiences.ts';
import type { Position } from '../../contract/directory.ts';
import type { Item } from '../items/item.ts';

/**
 * `reportsTo` is stored here only while the position is archived. Otherwise it is in `ReportingLines`. `isNeverHeld` is
 * set at creation, and removed when someone first holds the position.
 */
export type StoredPosition = Position & { isNeverHeld?: true };

type Asked = Audience | FixedAudience;

function positionsAmong(audiences: Asked[]): string[] {
  return audiences.flatMap((audience) => (audience.kind === 'position' ? [audience.id] : []));
}

export function positionsInSteps(steps: { audiences: Asked[]; escalation?: { to: Asked[] } }[]): string[] {
  return positionsAmong(
    steps.flatMap(({ audiences, escalation }) => [...audiences, ...(escalation?.to ?? [])]),
  );
}

/** The positions that the item's steps, assignments, offer and dispositions name. */
export function positionsInItem({ run, workflow, dispositions }: Item): string[] {
  const assignments = [...(run?.assignments ?? []), ...(workflow?.options.assignments ?? [])];
  return [
    ...positionsInSteps(run?.steps ?? []),
    ...assignments.flatMap(({ positionId }) => positionId ?? []),
    ...positionsAmong([
      ...(run?.visit?.handedTo ?? []),
      ...(run?.visit?.raisedTo ?? []),
      ...(workflow?.offeredTo ?? []),
      ...dispositions.flatMap(({ to }) => to),
    ]),
  ];
}
