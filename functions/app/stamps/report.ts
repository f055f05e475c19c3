import { stampLimits } from '../../contract/limits.ts';
import type { StampReportQuery } from '../../contract/stamps.ts';
import { invalidField, Refusal } from '../../domain/basics/refusal.ts';
import { requirePermission } from '../../domain/directory/principal.ts';
import {
  type ProjectStamps,
  periodOf,
  type ReportedStamp,
  stampsTable,
  totalsTable,
} from '../../domain/stamps/report.ts';
import type { Operation } from '../basics/call.ts';
import { csvFile } from '../basics/csv.ts';
import type { Rows } from '../basics/ports/store.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { Store, Transaction } from '../basics/storage/transaction.ts';

const rowsPerRead = 250;

export const getStampReport: Operation<'getStampReport'> = async (call, { query }) => {
  const { tx } = call;
  const { month, projectId, rows, separator } = query;
  requirePermission(await call.principal(), 'meterai.manage');
  if (projectId && !(await tx.get(keys.project(projectId)))) {
    throw invalidField('projectId', 'unknown_reference', 'There is no such project');
  }
  const projects = await byProject(tx, await readPeriod(tx.store, query));
  const name = projectId ? `${month}-${projectId}` : month;
  if (rows === 'projects') return csvFile(`stamp-totals-${name}`, totalsTable(projects), separator);
  return csvFile(`stamps-${name}`, stampsTable(projects, query), separator);
};

/** The rows sort by time, so reading starts at the period and stops after it. */
async function readPeriod(store: Store, query: StampReportQuery): Promise<ReportedStamp[]> {
  const period = periodOf(query);
  const stamps: ReportedStamp[] = [];
  let after: string | undefined = period.earliest;
  while (after && after < period.latest) {
    const { rows, last }: Rows<ReportedStamp> = await store.list(partitions.reportedStamps(query.projectId), {
      limit: rowsPerRead,
      after,
    });
    stamps.push(...rows.map((row) => row.data).filter(({ at }) => period.includes(at)));
    if (stamps.length > stampLimits.reportRows) {
      throw new Refusal(
        'limit_exceeded',
        `A report covers at most ${stampLimits.reportRows} stamps. Give a projectId, or firstDay and lastDay.`,
        { details: { limit: 'reportRows', most: stampLimits.reportRows } },
      );
    }
    after = last;
  }
  return stamps;
}

function byProject(tx: Transaction, stamps: ReportedStamp[]): Promise<ProjectStamps[]> {
  const projectIds = [...new Set(stamps.map((stamp) => stamp.projectId))].sort();
  return Promise.all(
    projectIds.map(async (projectId) => ({
      project: await tx.require(keys.project(projectId)),
      stamps: stamps.filter((stamp) => stamp.projectId === projectId),
    })),
  );
}
