import type { Position } from '../../contract/directory.ts';
import type { Actor } from '../../contract/primitives.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import type { StoredPosition } from '../../domain/directory/position.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import { keptForHistory } from '../../domain/directory/removal.ts';
import { drawLine, eraseLine, type ReportingLines } from '../../domain/directory/reporting-lines.ts';
import { requireUniqueName } from '../../domain/directory/unique-names.ts';
import type { Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { mapPage, readAll, readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { administrator } from './administrator.ts';
import { audit } from './audit.ts';
import { requireUnneeded } from './position-uses.ts';
import { readLines } from './positions.ts';

export const createPosition: Operation<'createPosition'> = async (call, { body }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const position = { ...body, id: body.id ?? newId('pos') };
  const taken = await tx.get(keys.position(position.id));
  if (taken)
    throw new Refusal('already_exists', `${taken.archivedAt ? 'An archived' : 'A'} position has this id.`);
  // Names must differ only when Paraf makes the id. A caller who gives ids can tell positions apart by those.
  if (!body.id) await requireNoTwinBeside(tx, position);
  return savePosition(tx, actor, { after: position, isNeverHeld: true });
};

export const updatePosition: Operation<'updatePosition'> = async (call, { params, body }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const { position: before, lines, isNeverHeld } = await loadPosition(tx, params.positionId);
  const { name = before.name, reportsTo = before.reportsTo, archived = Boolean(before.archivedAt) } = body;
  const archivedAt = archived ? (before.archivedAt ?? tx.now) : undefined;
  const after = { id: before.id, name, reportsTo: reportsTo ?? undefined, archivedAt };
  if (archived && !before.archivedAt) await requireUnneeded(tx, before, lines, 'archive');
  if (!archived && (name !== before.name || before.archivedAt)) await requireNoTwinBeside(tx, after);
  return savePosition(tx, actor, { before, after, isNeverHeld });
};

/** Only a position that was never held can be deleted. No record names it, so its id can safely be used again. */
export const deletePosition: Operation<'deletePosition'> = async (call, { params: { positionId } }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const { position, lines, isNeverHeld } = await loadPosition(tx, positionId);
  await requireUnneeded(tx, position, lines, isNeverHeld ? 'delete' : 'archive');
  if (!isNeverHeld) throw keptForHistory(position.name, 'archive');
  tx.put(keys.reportingLines(), eraseLine(lines, positionId));
  tx.remove(keys.position(positionId));
  audit(tx, { actor, action: 'position.delete', subjectId: positionId, before: position });
  return position;
};

export const listPositions: Operation<'listPositions'> = async (call, { query }) => {
  requirePerson(await call.principal());
  const [page, lines] = await Promise.all([
    readPage(call.tx.store, partitions.positions(), query),
    readLines(call.tx),
  ]);
  const entries = page.entries.filter(
    ({ archivedAt }) => Boolean(archivedAt) === (query.archived === 'true'),
  );
  return mapPage({ ...page, entries }, (position) => viewOf(position, lines));
};

async function loadPosition(tx: Transaction, positionId: string) {
  const [stored, lines] = await Promise.all([tx.get(keys.position(positionId)), readLines(tx)]);
  if (!stored) throw notFound('position');
  return { position: viewOf(stored, lines), lines, isNeverHeld: stored.isNeverHeld };
}

function viewOf({ id, name, reportsTo, archivedAt }: StoredPosition, lines: ReportingLines): Position {
  return {
    id,
    name,
    archivedAt,
    reportsTo: reportsTo ?? lines.find((line) => line.positionId === id)?.reportsTo,
  };
}

/** Two departments may each have a "Manager", so only those with the same superior are compared. */
async function requireNoTwinBeside(tx: Transaction, position: Position): Promise<void> {
  const lines = await readLines(tx);
  const beside = new Set(
    lines.filter((line) => line.reportsTo === position.reportsTo).map((line) => line.positionId),
  );
  const others = (await readAll(tx.store, partitions.positions())).filter(({ id }) => beside.has(id));
  requireUniqueName(position, others, 'Another position with the same superior');
}

/** Always writes the row of reporting lines, so that two changes to positions at once conflict. */
async function savePosition(
  tx: Transaction,
  actor: Actor,
  { before, after, isNeverHeld }: { before?: Position; after: Position; isNeverHeld?: true },
): Promise<Position> {
  const { id, name, reportsTo, archivedAt } = after;
  const lines = await readLines(tx);
  const isMoved = !before || before.reportsTo !== reportsTo || Boolean(before.archivedAt && !archivedAt);
  const drawn = isMoved
    ? drawLine(lines, { positionId: id, reportsTo, grantedBy: actor.id, grantedAt: tx.now })
    : lines;
  tx.put(keys.reportingLines(), archivedAt ? eraseLine(drawn, id) : drawn);
  tx.put(keys.position(id), { id, name, isNeverHeld, ...(archivedAt && { archivedAt, reportsTo }) });
  audit(tx, { actor, action: before ? 'position.update' : 'position.create', subjectId: id, before, after });
  return after;
}
