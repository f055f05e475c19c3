import type { Project } from '../../contract/projects.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { actorOfPerson, requirePermission } from '../../domain/directory/principal.ts';
import { currencyCodes, requireRealCurrency, viewOfProject } from '../../domain/directory/project.ts';
import { requireUniqueName } from '../../domain/directory/unique-names.ts';
import { seededIntake } from '../../domain/intake/promotion.ts';
import { blankPolicy } from '../../domain/policy/policy.ts';
import type { Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll, readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { passAt } from '../basics/storage/turnstile.ts';
import { audit } from '../directory/audit.ts';
import { enterAsAdmin, enterProject } from '../directory/project-access.ts';
import { localeOf } from '../directory/project-policy.ts';
import { correctCurrency } from './project-currency.ts';
import { markUpToDate } from './rebuild-start.ts';
import { storePolicy } from './storing.ts';
import { followProjectZone } from './time-zones.ts';

export const createProject: Operation<'createProject'> = async (call, { body }) => {
  const { tx } = call;
  const author = requirePermission(await call.principal(), 'operator.admin');
  const actor = actorOfPerson(author);
  const { template, ...details } = body;
  const project = { ...details, id: body.id ?? newId('prj'), createdAt: tx.now };
  if (await tx.get(keys.project(project.id))) throw new Refusal('already_exists', 'A project has this id.');
  // A deleted project leaves its policy and its log behind, and a new project must not inherit them.
  if (await tx.get(keys.policy(project.id)))
    throw new Refusal('already_exists', 'A deleted project had this id, so it is not given again.');
  requireRealCurrency(project.currency);
  await requireOwnName(tx, project);
  tx.put(keys.project(project.id), project);
  tx.put(keys.intake(project.id), seededIntake);
  markUpToDate(tx, project.id);
  audit(tx, {
    actor,
    action: 'project.create',
    subjectId: project.id,
    projectId: project.id,
    after: project,
  });
  if (template) await storePolicy(tx, author, project, { template });
  else tx.put(keys.policy(project.id), blankPolicy(await localeOf(tx, project)));
  return project;
};

export const updateProject: Operation<'updateProject'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  const stored = await tx.require(keys.project(projectId));
  const before = viewOfProject(stored);
  const { archived = Boolean(before.archivedAt), ...changes } = body;
  const changed = { ...before, ...changes, archivedAt: archived ? (before.archivedAt ?? tx.now) : undefined };
  const after = {
    ...changed,
    language: changed.language ?? undefined,
    timeZone: changed.timeZone ?? undefined,
    companyName: changed.companyName ?? undefined,
  };
  if (after.name !== before.name) await requireOwnName(tx, after);
  if (after.currency === before.currency) await followProjectZone(tx, after);
  else await correctCurrency(tx, stored, after);
  tx.put(keys.project(projectId), { ...stored, ...after });
  audit(tx, { actor, action: 'project.update', subjectId: projectId, projectId, before, after });
  return after;
};

/** Archived projects count, since their members still see them. */
async function requireOwnName(tx: Transaction, project: Project): Promise<void> {
  await passAt(tx, keys.projectNames());
  requireUniqueName(project, await readAll(tx.store, partitions.projects()), 'Another project');
}

export const listCurrencies: Operation<'listCurrencies'> = async () => ({ entries: currencyCodes() });

export const listProjects: Operation<'listProjects'> = async (call, { query }) => {
  requirePermission(await call.principal(), 'operator.admin');
  return readPage(call.tx.store, partitions.projects(), query);
};

export const getProject: Operation<'getProject'> = async (call, { params }) => {
  await enterProject(call, params.projectId);
  return call.tx.require(keys.project(params.projectId));
};
