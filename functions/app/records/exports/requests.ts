import type { ExportFile } from '../../../contract/exports.ts';
import { exportLimits, limits } from '../../../contract/limits.ts';
import { notFound } from '../../../domain/basics/refusal.ts';
import { later } from '../../../domain/basics/time.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import {
  type Export,
  isLive,
  type KeptFile,
  orderOf,
  partsIdOf,
  requireMayExport,
} from '../../../domain/records/exports/export.ts';
import { indexNameOf } from '../../../domain/records/exports/layout.ts';
import type { Operation } from '../../basics/call.ts';
import { newId } from '../../basics/ids.ts';
import { addJob } from '../../basics/jobs.ts';
import { hashOf } from '../../basics/secrets.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { mapPage, readPage } from '../../basics/storage/paging.ts';
import { audit } from '../../directory/audit.ts';
import { enterProject } from '../../directory/project-access.ts';
import { readPolicy } from '../../directory/project-policy.ts';

export const startExport: Operation<'startExport'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const principal = await enterProject(call, projectId);
  requireMayExport(principal, projectId);
  const order = orderOf(body, principal, await readPolicy(tx, projectId));
  const actor = actorOf(principal);

  const lastKey = keys.lastExport(hashOf(JSON.stringify([projectId, actor.id, order])));
  const pointer = await tx.get(lastKey);
  const last = pointer && (await tx.get(keys.export(pointer.exportId)));
  if (isLive(last, tx.now) && last.state === 'building') return { ...last, index: undefined };

  const expiresAt = later(tx.now, { days: exportLimits.days });
  const started = {
    id: newId('exp'),
    projectId,
    order,
    state: 'building',
    requestedBy: actor,
    requestedAt: tx.now,
    expiresAt,
    itemCount: 0,
    partCount: 0,
    missingCount: 0,
    childIds: [],
    step: 1,
    tries: 0,
    hasAllParts: false,
  } satisfies Export;
  tx.put(keys.export(started.id), started, { discardAt: expiresAt });
  tx.put(lastKey, { exportId: started.id }, { discardAt: expiresAt });
  tx.put(
    keyIn(partitions.exports(projectId), started.id),
    { exportId: started.id },
    { discardAt: expiresAt },
  );
  addJob(tx, { kind: 'export', exportId: started.id, step: started.step });
  audit(tx, { actor, action: 'export.start', subjectId: started.id, projectId, after: order });
  return started;
};

export const listExports: Operation<'listExports'> = async (call, { params: { projectId }, query }) => {
  const { tx } = call;
  requireMayExport(await enterProject(call, projectId), projectId);
  const page = await readPage(tx.store, partitions.exports(projectId), query, 'descending');
  const { entries, nextCursor } = await mapPage(page, ({ exportId }) => tx.get(keys.export(exportId)));
  const live = entries.filter((exported) => isLive(exported, tx.now));
  return { entries: live.map((exported) => ({ ...exported, index: undefined })), nextCursor };
};

export const getExport: Operation<'getExport'> = async (call, { params: { projectId, exportId }, query }) => {
  const { tx, services } = call;
  requireMayExport(await enterProject(call, projectId), projectId);
  const exported = await tx.get(keys.export(exportId));
  if (!isLive(exported, tx.now) || exported.projectId !== projectId) {
    throw notFound(`export. One is kept for ${exportLimits.days} days`);
  }
  const { index, ...progress } = exported;
  if (!index) return progress;

  const expiresAt = later(tx.now, { minutes: limits.downloadMinutes });
  const offer = async (
    { fileId, ...file }: KeptFile,
    name: string,
    contentType: string,
  ): Promise<ExportFile> => {
    const url = await services.evidence.exportFileUrl({ exportId, fileId }, { name, contentType });
    return { ...file, name, download: { url, expiresAt } };
  };
  const page = await readPage(tx.store, partitions.exportParts(partsIdOf(exported)), query);
  const { entries: parts, nextCursor } = await mapPage(page, ({ zip, name }) =>
    offer(zip, name, 'application/zip'),
  );
  return {
    ...progress,
    index: await offer(index, indexNameOf(exported), 'text/csv; charset=utf-8'),
    parts,
    nextCursor,
  };
};
