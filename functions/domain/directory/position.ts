import type { Audience, FixedAudience } from '../../contract/audiences.ts';
import type { Position } from '../../contract/directory.ts';
import type { Item } from '../items/item.ts';

/**
 * An archived position has no reporting line, so only then does its row hold `reportsTo`.
 * `isNeverHeld` is set when it is made, and goes with its first holder.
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

/** Those that its round asks, that were chosen for it, or that it was sent to. */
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
