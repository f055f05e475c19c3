import type { SettingAction } from '../../contract/audit.ts';
import type { Cycle } from '../../contract/intake.ts';
import type { Actor } from '../../contract/primitives.ts';
import { invalidField, notFound, Refusal } from '../../domain/basics/refusal.ts';
import { keptForHistory } from '../../domain/directory/removal.ts';
import { requireUniqueName } from '../../domain/directory/unique-names.ts';
import {
  activated,
  completed,
  reopened,
  type StoredCycle,
  viewOfCycle,
  withDetails,
} from '../../domain/intake/cycles.ts';
import type { Call, Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll, readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { passTurnstile } from '../basics/storage/turnstile.ts';
import { audit } from '../directory/audit.ts';
import { enterAsOperator, enterProject } from '../directory/project-access.ts';
import { requireOpenCycle } from './promoting.ts';

const attempted = 'plan cycles';

export const createCycle: Operation<'createCycle'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const actor = await enterAsOperator(call, projectId, attempted);
  const { id = newId('cyc'), name } = body;
  if (id === 'none') throw invalidField('id', 'reserved', 'Filters use "none" for items in no cycle');
  if (await tx.get(keys.cycle(projectId, id))) throw new Refusal('already_exists', 'A cycle has this id.');
  const cycle = withDetails({ id, projectId, name, status: 'upcoming', createdAt: tx.now }, body);
  // Names must differ only when Paraf makes the id. A caller who gives ids can tell cycles apart by those.
  if (!body.id) await requireOwnName(tx, cycle);
  return save(tx, cycle, { actor, action: 'cycle.create' });
};

export const listCycles: Operation<'listCycles'> = async (call, { params: { projectId }, query }) => {
  await enterProject(call, projectId);
  return readPage(call.tx.store, partitions.cycles(projectId), query);
};

export const updateCycle: Operation<'updateCycle'> = async (call, { params, body }) => {
  const { actor, cycle } = await load(call, params);
  const changed = withDetails(cycle, body);
  if (changed.name !== cycle.name) await requireOwnName(call.tx, changed);
  return save(call.tx, changed, { actor, action: 'cycle.update', before: cycle });
};

export const activateCycle: Operation<'activateCycle'> = async (call, { params }) => {
  const { tx } = call;
  const { actor, cycle } = await load(call, params);
  addJob(tx, { kind: 'cycle', ...params });
  return save(tx, activated(cycle, tx.now), { actor, action: 'cycle.activate', before: cycle });
};

export const completeCycle: Operation<'completeCycle'> = async (call, { params, body: { moveTo } }) => {
  const { tx } = call;
  const { actor, cycle } = await load(call, params);
  if (moveTo === cycle.id) throw invalidField('moveTo', 'same_as_current', 'Expected another cycle');
  if (moveTo) {
    await requireOpenCycle(tx, params.projectId, moveTo, 'moveTo');
    addJob(tx, { kind: 'cycle', ...params, moveTo });
  }
  return save(tx, completed(cycle, tx.now), { actor, action: 'cycle.complete', before: cycle });
};

export const reopenCycle: Operation<'reopenCycle'> = async (call, { params }) => {
  const { actor, cycle } = await load(call, params);
  if (cycle.status === 'completed') await requireOwnName(call.tx, cycle);
  return save(call.tx, reopened(cycle), { actor, action: 'cycle.reopen', before: cycle });
};

export const deleteCycle: Operation<'deleteCycle'> = async (call, { params }) => {
  const { tx } = call;
  const { projectId, cycleId } = params;
  const { actor, cycle } = await load(call, params);
  const { rows } = await tx.store.list(partitions.cycleItems(projectId, cycleId), { limit: 1 });
  if (cycle.hasHadItems || rows.length > 0) throw keptForHistory(cycle.name, 'complete');
  tx.remove(keys.cycle(projectId, cycleId));
  audit(tx, { actor, action: 'cycle.delete', subjectId: cycleId, projectId, before: viewOfCycle(cycle) });
  return cycle;
};

/** A completed cycle's name is free again, so that each year can have its "January". */
async function requireOwnName(tx: Transaction, cycle: Cycle): Promise<void> {
  await passTurnstile(tx, cycle.projectId, 'cycleNames');
  const cycles = await readAll(tx.store, partitions.cycles(cycle.projectId));
  requireUniqueName(
    cycle,
    cycles.filter(({ status }) => status !== 'completed'),
    'Another cycle',
  );
}

async function load(call: Call, { projectId, cycleId }: { projectId: string; cycleId: string }) {
  const actor = await enterAsOperator(call, projectId, attempted);
  const cycle = await call.tx.get(keys.cycle(projectId, cycleId));
  if (!cycle) throw notFound('cycle');
  return { actor, cycle };
}

function save(
  tx: Transaction,
  stored: StoredCycle,
  act: { actor: Actor; action: SettingAction; before?: Cycle },
): Cycle {
  const cycle = viewOfCycle(stored);
  const { id: subjectId, projectId } = cycle;
  tx.put(keys.cycle(projectId, subjectId), stored);
  audit(tx, { ...act, subjectId, projectId, before: act.before && viewOfCycle(act.before), after: cycle });
  return cycle;
}
