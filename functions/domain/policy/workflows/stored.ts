import type { Definition } from '../../../contract/definitions.ts';
import type { PinnedDefinition } from '../../../contract/runs.ts';
import type { Item } from '../../items/item.ts';

/** `isUnused` is set at creation, and removed when an item or another workflow first names the definition. */
export type StoredDefinition = Definition & { isUnused?: true };

export function definitionsPinnedBy({ run, workflow, agentRun }: Item): PinnedDefinition[] {
  const subflows = run?.steps.flatMap((step) => (step.kind === 'subflow' ? step.subflow : [])) ?? [];
  return [run?.definition, workflow?.definition, agentRun?.definition, ...subflows].filter(
    (pinned) => pinned !== undefined,
  );
}
