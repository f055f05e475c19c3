import type { ItemAuditAction } from '../../contract/audit.ts';
import type { AuditEntry, AuditQuery } from '../../contract/directory.ts';
import { limits } from '../../contract/limits.ts';
import type { Page } from '../../contract/primitives.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { later } from '../../domain/basics/time.ts';
import { isHeldAt } from '../../domain/directory/person.ts';
import {
  actorOf,
  isAuditor,
  isInProject,
  isProjectAdmin,
  requirePermission,
  requirePerson,
} from '../../domain/directory/principal.ts';
import type { Call, Operation } from '../basics/call.ts';
import { firstIdAt } from '../basics/ids.ts';
import type { Partition } from '../basics/ports/store.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { walkTogether } from '../basics/storage/merging.ts';
import { cursorOf, positionOf } from '../basics/storage/paging.ts';
import type { Store } from '../basics/storage/transaction.ts';
import type { ItemPath } from '../items/situation.ts';
import { auditItem } from './audit.ts';
import { enterProject } from './project-access.ts';

/** An entry's id is made a moment after its `at`, so a search by id starts this much after `until`. */
const idLag = { minutes: 5 };

export const listAudit: Operation<'listAudit'> = async (call, { query }) => {
  requirePermission(await call.principal(), 'operator.admin');
  return searchLog(call.tx.store, partitions.audit(), query);
};

export const listProjectAudit: Operation<'listProjectAudit'> = async (
  call,
  { params: { projectId }, query },
) => {
  const principal = await enterProject(call, projectId);
  if (!isAuditor(principal, projectId) && !isProjectAdmin(requirePerson(principal), projectId))
    throw new Refusal('not_authorised', "The audit log is for the project's admins and auditors.");
  return searchLog(call.tx.store, partitions.projectAudit(projectId), query);
};

/** Writes nothing for someone who is not in the project, so that an outsider cannot fill its log. */
export async function auditDenial(
  call: Call,
  { projectId = '', itemId }: Partial<ItemPath>,
  action: ItemAuditAction,
  { code }: Refusal,
): Promise<void> {
  const [principal, project] = await Promise.all([call.principal(), call.tx.get(keys.project(projectId))]);
  if (!project || !isInProject(principal, projectId)) return;
  auditItem(call.tx, projectId, {
    actor: actorOf(principal),
    action,
    subjectId: itemId ?? projectId,
    outcome: 'denied',
    code,
  });
}

async function searchLog(
  store: Store,
  log: Partition<AuditEntry>,
  query: AuditQuery,
): Promise<Page<AuditEntry>> {
  const { limit, from, until } = query;
  const after = positionOf(query.cursor) ?? (until && firstIdAt('aud', later(until, idLag)));
  const entries: AuditEntry[] = [];
  let scanned = 0;
  let last: string | undefined;
  for await (const { sk, rows } of walkTogether(store, [log], {
    after,
    descending: true,
    firstRead: limit + 1,
  })) {
    if (from && sk < firstIdAt('aud', from)) break;
    const wanted = rows.map(({ data }) => data).filter((entry) => matches(entry, query));
    scanned += 1;
    if (entries.length + wanted.length > limit || scanned > limits.scannedRows)
      return { entries, nextCursor: cursorOf(last) };
    entries.push(...wanted);
    last = sk;
  }
  return { entries };
}

function matches(
  entry: AuditEntry,
  { action, actorId, subjectId, outcome, from, until }: AuditQuery,
): boolean {
  return (
    (!action || `${entry.action}.`.startsWith(`${action}.`)) &&
    (!actorId || entry.actor.id === actorId) &&
    (!subjectId || entry.subjectId === subjectId) &&
    (!outcome || entry.outcome === outcome) &&
    isHeldAt({ from, until }, entry.at)
  );
}
