import type { Definition, DefinitionView, Workflow } from '../../../contract/definitions.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { notFound, Refusal } from '../../../domain/basics/refusal.ts';
import {
  actorOf,
  type Principal,
  requirePermission,
  requirePerson,
} from '../../../domain/directory/principal.ts';
import { requireNoUses } from '../../../domain/directory/removal.ts';
import { queueListing } from '../../../domain/policy/listed-workflows.ts';
import type { SavingFacts } from '../../../domain/policy/workflows/access.ts';
import {
  changeDefinition,
  maySee,
  requireFittingVisibility,
  requireMayDelete,
  requireMaySave,
} from '../../../domain/policy/workflows/access.ts';
import { paletteOf, viewOfDefinition } from '../../../domain/policy/workflows/allowed-actions.ts';
import { requireModules } from '../../../domain/policy/workflows/modules.ts';
import type { StoredDefinition } from '../../../domain/policy/workflows/stored.ts';
import type { Operation } from '../../basics/call.ts';
import { newId } from '../../basics/ids.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { readPage } from '../../basics/storage/paging.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { audit } from '../../directory/audit.ts';
import { enterProject } from '../../directory/project-access.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import { readSettings } from '../../directory/settings.ts';
import { compileDefinition, type Heading, unlistedHeading } from './compiling.ts';
import { keepNamedByDefinition } from './deletion-guards.ts';

export const createDefinition: Operation<'createDefinition'> = async (
  call,
  { params: { projectId }, body },
) => {
  const principal = await enterProject(call, projectId);
  const {
    id = newId('def'),
    kind = 'template',
    visibility = kind === 'custom' ? 'private' : 'public',
  } = body;
  const ownerId = kind === 'custom' ? requirePerson(principal).id : undefined;
  const heading = { id, projectId, kind, version: 1, ownerId, visibility };
  requireMaySave(principal, heading, await savingFactsOf(call.tx, projectId));
  requireFittingVisibility(heading);
  if (await call.tx.get(keys.definition(projectId, id))) {
    throw new Refusal('already_exists', 'A definition has this id. Save a new version of it instead.');
  }
  return saveVersion(call.tx, principal, { ...heading, isUnused: true }, body);
};

export const reviseDefinition: Operation<'reviseDefinition'> = async (call, { params, body }) => {
  const principal = await enterProject(call, params.projectId);
  const latest = await call.tx.get(keys.definition(params.projectId, params.definitionId));
  if (!latest || !maySee(principal, latest)) throw notFound('definition');
  requireMaySave(principal, latest, await savingFactsOf(call.tx, params.projectId));
  if (latest.version !== body.expectedVersion) {
    throw new Refusal('stale_revision', `The latest version is ${latest.version}. Read it before you save.`);
  }
  return saveVersion(call.tx, principal, { ...latest, version: latest.version + 1 }, body);
};

export const dryRunDefinition: Operation<'dryRunDefinition'> = async (call, { params, body }) => {
  const principal = await enterProject(call, params.projectId);
  requirePermission(principal, 'workflow.design', 'workflow.custom');
  const heading = unlistedHeading(principal, params.projectId);
  const { steps } = await checkVersion(call.tx, principal, { ...heading, id: body.id ?? heading.id }, body);
  return { steps };
};

export const getWorkflowPalette: Operation<'getWorkflowPalette'> = async (call, { params }) => {
  const [principal, facts] = await Promise.all([
    enterProject(call, params.projectId),
    savingFactsOf(call.tx, params.projectId),
  ]);
  return paletteOf(principal, params.projectId, {
    ...facts,
    hasStampProvider: call.services.hasStampProvider,
    tiers: call.services.tiers,
    smsPrefixes: call.services.smsPrefixes,
  });
};

export const updateDefinition: Operation<'updateDefinition'> = async (call, { params, body }) => {
  const { tx } = call;
  const { projectId, definitionId } = params;
  const principal = await enterProject(call, projectId);
  const before = await tx.get(keys.definition(projectId, definitionId));
  if (!before) throw notFound('definition');
  const changed = changeDefinition(principal, before, body, {
    settings: await readSettings(tx),
    now: tx.now,
  });
  tx.put(keys.definition(projectId, definitionId), changed);
  const logged = ({ name, visibility, archivedAt }: Definition) => ({ name, visibility, archivedAt });
  const entry = { subjectId: definitionId, before: logged(before), after: logged(changed) };
  audit(tx, { actor: actorOf(principal), action: 'definition.update', projectId, ...entry });
  return shownTo(tx, principal, changed);
};

export const deleteDefinition: Operation<'deleteDefinition'> = async (call, { params }) => {
  const { tx } = call;
  const { projectId, definitionId } = params;
  const principal = await enterProject(call, projectId);
  const definition = await tx.get(keys.definition(projectId, definitionId));
  if (!definition) throw notFound('definition');
  const context = await savingFactsOf(tx, projectId);
  requireMayDelete(principal, definition, context);
  const { name: projectName } = await tx.require(keys.project(projectId));
  requireNoUses(definitionId, { policies: queueListing(context.policy, definitionId) ? [projectName] : [] });
  tx.hold(keys.policy(projectId));
  tx.remove(keys.definition(projectId, definitionId));
  const { name, version } = definition;
  for (let each = 1; each <= version; each += 1)
    tx.remove(keys.definitionVersion(projectId, definitionId, each));
  const entry = { subjectId: definitionId, before: { name, version } };
  audit(tx, { actor: actorOf(principal), action: 'definition.delete', projectId, ...entry });
  return { ...definition, allowedActions: [] };
};

export const getDefinition: Operation<'getDefinition'> = async (call, { params, query }) => {
  const { projectId, definitionId } = params;
  const principal = await enterProject(call, projectId);
  const latest = await call.tx.get(keys.definition(projectId, definitionId));
  if (!latest || !maySee(principal, latest)) throw notFound('definition');
  const { version = latest.version } = query;
  const asked = await call.tx.get(keys.definitionVersion(projectId, definitionId, version));
  if (!asked) throw notFound('version');
  const { visibility, archivedAt, archivedByAdmin, isUnused } = latest;
  return shownTo(call.tx, principal, { ...asked, visibility, archivedAt, archivedByAdmin, isUnused });
};

export const listDefinitions: Operation<'listDefinitions'> = async (call, { params, query }) => {
  const principal = await enterProject(call, params.projectId);
  const scopeOf = ({ kind, ownerId }: Definition) => {
    if (kind === 'template') return 'templates';
    return ownerId === actorOf(principal).id ? 'mine' : 'shared';
  };
  const page = await readPage(call.tx.store, partitions.definitions(params.projectId), query);
  const entries = page.entries
    .filter((definition) => maySee(principal, definition))
    .filter(({ archivedAt }) => (archivedAt !== undefined) === (query.archived === 'true'))
    .filter((definition) => !query.scope || scopeOf(definition) === query.scope);
  const context = await savingFactsOf(call.tx, params.projectId);
  return { ...page, entries: entries.map((entry) => viewOfDefinition(principal, entry, context)) };
};

async function checkVersion(
  tx: Transaction,
  principal: Principal,
  heading: Heading,
  workflow: Workflow,
): Promise<Definition> {
  const definition = await compileDefinition(tx, principal, heading, workflow);
  requireModules(await readSettings(tx), definition.steps);
  return definition;
}

async function saveVersion(
  tx: Transaction,
  principal: Principal,
  { isUnused, ...heading }: Heading & Pick<StoredDefinition, 'isUnused'>,
  workflow: Workflow,
): Promise<DefinitionView> {
  const definition = await checkVersion(tx, principal, heading, workflow);
  const { id, projectId, version, name, savedBy: actor } = definition;
  const former = await tx.get(keys.definition(projectId, id));
  const before = former && { name: former.name, version: former.version };
  await keepNamedByDefinition(tx, definition);
  tx.put(keys.definition(projectId, id), { ...definition, isUnused });
  tx.put(keys.definitionVersion(projectId, id, version), definition);
  audit(tx, { actor, action: 'definition.save', subjectId: id, projectId, before, after: { name, version } });
  return shownTo(tx, principal, { ...definition, isUnused });
}

async function shownTo(
  tx: Transaction,
  principal: Principal,
  definition: StoredDefinition,
): Promise<DefinitionView> {
  return viewOfDefinition(principal, definition, await savingFactsOf(tx, definition.projectId));
}

async function savingFactsOf(tx: Transaction, projectId: string): Promise<SavingFacts & { now: Instant }> {
  const [settings, policy] = await Promise.all([readSettings(tx), readPolicy(tx, projectId)]);
  return { settings, policy, now: tx.now };
}
