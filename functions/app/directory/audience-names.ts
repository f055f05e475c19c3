import type { Audience, FixedAudience, NamedAudience } from '../../contract/audiences.ts';
import type { Definition } from '../../contract/definitions.ts';
import { limits } from '../../contract/limits.ts';
import { anyApprover } from '../../domain/approval/audiences.ts';
import { invalidField } from '../../domain/basics/refusal.ts';
import type { Principal } from '../../domain/directory/principal.ts';
import { maySee } from '../../domain/policy/workflows/access.ts';
import { requireSoundSubflows, subflowIdsOf } from '../../domain/policy/workflows/subflows.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/** Whatever a new definition names must exist, and its subflows must be ones that its author may start. */
export async function requireReferences(
  tx: Transaction,
  author: Principal,
  definition: Definition,
): Promise<void> {
  const isNamed = (audience: Audience) => audience.kind === 'position' || audience.kind === 'person';
  const known = await loadSubflows(tx, definition);
  await Promise.all(
    definition.steps.map(async (step, index) => {
      const { audiences, escalation } = step;
      await nameAudiences(tx, [...audiences, ...(escalation?.to ?? [])].filter(isNamed), `steps[${index}]`);
      const subflow = step.kind === 'subflow' && known.get(step.definitionId);
      if (subflow && (subflow.archivedAt || !maySee(author, subflow))) {
        throw invalidField(`steps[${index}].definitionId`, 'subflow_unavailable');
      }
    }),
  );
}

/**
 * Loads the latest version of each subflow that the definition reaches, and refuses if they break the rules for
 * subflows.
 */
export async function loadSubflows(
  tx: Transaction,
  root: Definition,
  depth = 0,
): Promise<Map<string, Definition>> {
  const known = new Map<string, Definition>();
  let level = [root];
  for (let below = 1; below <= limits.subflowDepth; below += 1) {
    const ids = [...new Set(level.flatMap(subflowIdsOf))].filter((id) => !known.has(id));
    const found = await Promise.all(ids.map((id) => tx.get(keys.definition(root.projectId, id))));
    level = found.filter((definition) => definition !== undefined);
    for (const definition of level) known.set(definition.id, definition);
  }
  requireSoundSubflows(root, known, depth);
  return known;
}

/** A run keeps the names, so that its evidence can be read without the directory. */
export function nameAudiences(
  tx: Transaction,
  audiences: FixedAudience[],
  /**
   * The field to refuse when a person or position is unknown or archived. If undefined, nothing is refused, and an
   * unknown id is used as its own name.
   */
  field: string | undefined,
): Promise<NamedAudience[]> {
  return Promise.all(
    audiences.map(async (audience) => {
      const { kind, id, department } = audience;
      if (kind === 'any_approver') return { ...audience, name: anyApprover.name };
      if (kind === 'group' || kind === 'role' || kind === 'capability')
        return { ...audience, name: department ? `${id} (${department})` : id };
      const entry: { name: string; archivedAt?: string } | undefined = await (kind === 'person'
        ? tx.get(keys.person(id))
        : tx.get(keys.position(id)));
      if (field && (!entry || entry.archivedAt))
        throw invalidField(field, 'audience_unknown', `There is no ${kind} "${id}"`);
      return { ...audience, name: entry?.name ?? id };
    }),
  );
}
