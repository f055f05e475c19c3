import {
  DefinitionAction,
  type DefinitionChanges,
  type DefinitionView,
  WorkflowAction,
  type WorkflowPalette,
} from '../../../contract/definitions.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { StepKind } from '../../../contract/steps.ts';
import { isAllowed } from '../../basics/refusal.ts';
import { actorOf, type Principal, requireMayStart } from '../../directory/principal.ts';
import type { SavingFacts } from './access.ts';
import {
  changeDefinition,
  requireMayDelete,
  requireMayRunOnce,
  requireMaySave,
  requireStartable,
} from './access.ts';
import { requireModules } from './modules.ts';
import type { StoredDefinition } from './stored.ts';

/** `allowedActions` comes from the guards that the commands run, so it always matches what is accepted. */
export function viewOfDefinition(
  principal: Principal,
  definition: StoredDefinition,
  context: SavingFacts & { now: Instant },
): DefinitionView {
  const { settings } = context;
  const { visibility, archivedAt } = definition;
  const mayChange = (changes: DefinitionChanges) =>
    isAllowed(() => changeDefinition(principal, definition, changes, context));
  const may: Record<DefinitionAction, boolean> = {
    start: isAllowed(() => {
      requireMayStart(principal);
      requireStartable(definition, settings);
      requireModules(
        settings,
        definition.steps.filter(({ when }) => !when),
      );
    }),
    revise: isAllowed(() => requireMaySave(principal, definition, context)),
    share: visibility === 'private' && mayChange({ visibility: 'public' }),
    unshare: visibility === 'public' && mayChange({ visibility: 'private' }),
    archive: !archivedAt && mayChange({ archived: true }),
    restore: archivedAt !== undefined && mayChange({ archived: false }),
    delete: isAllowed(() => requireMayDelete(principal, definition, context)),
  };
  return { ...definition, allowedActions: DefinitionAction.options.filter((action) => may[action]) };
}

interface Offered extends Pick<WorkflowPalette, 'tiers' | 'smsPrefixes'>, SavingFacts {
  hasStampProvider: boolean;
}

export function paletteOf(
  principal: Principal,
  projectId: string,
  { settings, policy, hasStampProvider, tiers, smsPrefixes }: Offered,
): WorkflowPalette {
  const own = { id: '', projectId, ownerId: actorOf(principal).id, visibility: 'public' } as const;
  const guards: Record<WorkflowAction, () => unknown> = {
    start: () => requireMayStart(principal),
    run_once: () => requireMayRunOnce(principal, settings),
    save_custom: () => requireMaySave(principal, { ...own, kind: 'custom' }, { settings, policy }),
    save_template: () => requireMaySave(principal, { ...own, kind: 'template' }, { settings, policy }),
  };
  return {
    allowedActions: WorkflowAction.options.filter((action) => isAllowed(guards[action])),
    stepKinds: StepKind.options
      .filter((kind) => isAllowed(() => requireModules(settings, [{ kind }])))
      .filter((kind) => kind !== 'meterai' || hasStampProvider),
    tiers,
    smsPrefixes,
  };
}
