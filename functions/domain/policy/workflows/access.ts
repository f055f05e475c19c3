import type { Definition, DefinitionChanges } from '../../../contract/definitions.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Settings } from '../../../contract/settings.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import { hasPermission } from '../../directory/person.ts';
import {
  actorOf,
  isProjectAdmin,
  type Principal,
  requirePermission,
  requirePerson,
} from '../../directory/principal.ts';
import { keptForHistory } from '../../directory/removal.ts';
import { requireCustomSaving, requireCustomWorkflows } from '../../directory/settings.ts';
import { requireMaySaveListed } from '../listed-workflows.ts';
import type { Policy } from '../policy.ts';
import type { StoredDefinition } from './stored.ts';

type Owned = Pick<Definition, 'kind' | 'projectId' | 'ownerId' | 'visibility'>;

export interface SavingFacts {
  settings: Settings;
  policy: Policy;
}

export function maySee(principal: Principal, { visibility, ownerId }: Owned): boolean {
  return visibility === 'public' || ownerId === actorOf(principal).id;
}

export function requireMaySave(
  principal: Principal,
  definition: Owned & Pick<Definition, 'id'>,
  { settings, policy }: SavingFacts,
): void {
  const person = requirePerson(principal);
  const savesOnlyCustom =
    hasPermission(person, 'workflow.custom') && !hasPermission(person, 'workflow.design');
  if (definition.kind === 'template' && savesOnlyCustom) {
    throw new Refusal(
      'not_authorised',
      'A template needs the workflow.design permission. Save a workflow of your own with kind: "custom".',
    );
  }
  requireMayManage(principal, definition);
  requireMaySaveListed(person, policy, definition);
  if (definition.kind === 'custom') requireCustomSaving(settings);
}

export function requireMayRunOnce(principal: Principal, settings: Settings): void {
  requirePermission(principal, 'workflow.custom');
  requireCustomWorkflows(settings);
}

/**
 * A template needs `workflow.design`. A custom workflow is changed by its owner and, once it is shared, by the
 * project's admins.
 */
function requireMayManage(principal: Principal, definition: Owned): void {
  const person = requirePerson(principal);
  if (definition.kind === 'template') requirePermission(principal, 'workflow.design');
  else if (definition.ownerId === person.id) requirePermission(principal, 'workflow.custom');
  else if (definition.visibility === 'private' || !isProjectAdmin(person, definition.projectId)) {
    throw new Refusal(
      'not_authorised',
      "Only its owner and the project's admins may change a custom workflow.",
    );
  }
}

export function changeDefinition(
  principal: Principal,
  definition: Definition,
  { visibility = definition.visibility, archived }: DefinitionChanges,
  { settings, now }: { settings: Settings; now: Instant },
): Definition {
  const isAdmin = isProjectAdmin(requirePerson(principal), definition.projectId);
  // An admin may archive anything, a private workflow too.
  const isArchivingAdmin = isAdmin && visibility === definition.visibility;
  if (!isArchivingAdmin) requireMayManage(principal, definition);
  requireFittingVisibility({ ...definition, visibility });
  if (visibility === 'public' && definition.visibility === 'private') requireCustomSaving(settings);

  const changed = { ...definition, visibility };
  if (archived === undefined) return changed;
  if (archived) {
    const archivedByAdmin = isAdmin || definition.archivedByAdmin;
    return { ...changed, archivedAt: definition.archivedAt ?? now, archivedByAdmin };
  }
  if (definition.archivedByAdmin && !isAdmin) {
    throw new Refusal('not_authorised', 'An admin archived this workflow, so only an admin may restore it.');
  }
  return { ...changed, archivedAt: undefined, archivedByAdmin: undefined };
}

/** All versions are deleted in one transaction, which holds 100 rows. */
const mostVersionsDeleted = 90;

/** Deleting needs the right to restore, so that an owner cannot delete what an admin has archived. */
export function requireMayDelete(
  principal: Principal,
  definition: StoredDefinition,
  context: { settings: Settings; now: Instant },
): void {
  changeDefinition(principal, definition, { archived: false }, context);
  if (!definition.isUnused || definition.version > mostVersionsDeleted)
    throw keptForHistory(maySee(principal, definition) ? definition.name : definition.id, 'archive');
}

export function requireFittingVisibility({ kind, visibility }: Owned): void {
  if (kind === 'template' && visibility === 'private') throw invalidField('visibility', 'template_private');
}

export function requireStartable(definition: Definition, settings: Settings): void {
  if (definition.archivedAt) {
    throw new Refusal('definition_archived', `"${definition.name}" is archived. Choose another workflow.`);
  }
  if (definition.kind === 'custom') requireCustomWorkflows(settings);
}
