import type { Actor, Instant } from '../../contract/primitives.ts';
import type { Declaration, StampReportQuery } from '../../contract/stamps.ts';
import { type Cell, clockIn, type Table } from '../basics/csv-table.ts';
import { invalidField } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import type { Item } from '../items/item.ts';
import { stampDuty } from '../policy/checks/stamp-duty.ts';
import { type Stamp, serialDateOf } from './stamp.ts';

/** A stamp on a document, as the report needs it. It has no title: those who read it may not see the item. */
export interface ReportedStamp {
  at: Instant;
  projectId: string;
  itemId: string;
  externalRef?: string;
  serial?: string;
  declaration: Declaration;
  /** The date at the provider, where it is not the declared one. */
  serialDate?: string;
  by: Actor;
  dutyIdr: number;
}

export function reportedStamp(stamp: Stamp, { externalRef }: Item, at: Instant): ReportedStamp {
  const { projectId, itemId, issued, declaration, by } = stamp;
  return {
    at,
    projectId,
    itemId,
    externalRef,
    serial: issued?.serial,
    declaration,
    serialDate: serialDateOf(stamp),
    by,
    dutyIdr: stampDuty.rupiah,
  };
}

export interface Period {
  /** Wide enough for any time zone. */
  earliest: Instant;
  latest: Instant;
  includes(at: Instant): boolean;
}

export function periodOf({ month, firstDay, lastDay, timeZone }: StampReportQuery): Period {
  if (firstDay > lastDay) throw invalidField('firstDay', 'day_after_field', { other: 'lastDay' });
  const start = `${month}-01T00:00:00.000Z`;
  const localTime = clockIn(timeZone);
  return {
    earliest: later(start, { days: firstDay - 1, minutes: -15 * 60 }),
    latest: later(start, { days: lastDay, minutes: 12 * 60 }),
    includes(at) {
      const local = localTime(at);
      const day = Number(local.slice(8, 10));
      return local.startsWith(month) && firstDay <= day && day <= lastDay;
    },
  };
}

export interface ProjectStamps {
  project: { id: string; name: string };
  stamps: ReportedStamp[];
}

export function stampsTable(projects: ProjectStamps[], { timeZone }: StampReportQuery): Table {
  const localTime = clockIn(timeZone);
  const columns: Record<string, (stamp: ReportedStamp) => Cell> = {
    [`Stamped at (${timeZone})`]: ({ at }) => localTime(at),
    Serial: ({ serial }) => serial,
    Item: ({ itemId }) => itemId,
    'External reference': ({ externalRef }) => externalRef,
    'Document number': ({ declaration }) => declaration.documentNumber,
    'Document type': ({ declaration }) => declaration.documentType,
    'Document date': ({ declaration }) => declaration.documentDate,
    'Stamped by': ({ by }) => by.name,
    Person: ({ by }) => by.id,
    'Duty (IDR)': (stamp) => stamp.dutyIdr,
    'Other date at the provider': ({ serialDate }) => serialDate,
  };
  const rows = projects.flatMap(({ project, stamps }) =>
    stamps.map((stamp) => [project.id, project.name, ...Object.values(columns).map((cell) => cell(stamp))]),
  );
  return [['Project', 'Project name', ...Object.keys(columns)], ...rows];
}

/** A table of its own, since totals among the stamps would be counted twice by anyone who sums the column. */
export function totalsTable(projects: ProjectStamps[]): Table {
  const rows = projects.map(({ project, stamps }) => [
    project.id,
    project.name,
    stamps.length,
    stamps.reduce((sum, stamp) => sum + stamp.dutyIdr, 0),
  ]);
  return [['Project', 'Project name', 'Stamps', 'Duty (IDR)'], ...rows];
}
