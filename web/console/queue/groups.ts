import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useDepartmentName } from '../basics/values/departments.ts';
import { unfinished } from '../items/lists/statuses.ts';
import { desks } from './desks.ts';
import type { Place } from './views/place.ts';
import { useQueueWords } from './words.ts';

export type Grouping = 'enterprise' | 'sme';

export interface TreeEntry {
  name: string;
  count?: number;
  to: Pick<Place, 'department' | 'queue'>;
}

/** A desk has several departments, and the API lists one at a time, so a desk is only a heading. */
export interface Group extends Omit<TreeEntry, 'to'>, Partial<Pick<TreeEntry, 'to'>> {
  queues: TreeEntry[];
}

const stored = 'paraf.grouping';

export function useGrouping(): [Grouping, (grouping: Grouping) => void] {
  const [grouping, setGrouping] = useState<Grouping>(
    localStorage.getItem(stored) === 'sme' ? 'sme' : 'enterprise',
  );
  return [
    grouping,
    (chosen) => {
      localStorage.setItem(stored, chosen);
      setGrouping(chosen);
    },
  ];
}

export function useDepartmentsWithoutQueues(config: Schemas['QueueConfig']): TreeEntry[] {
  const departmentName = useDepartmentName();
  return config.departments
    .filter((department) => config.queues.every((queue) => queue.department !== department))
    .map((department) => ({ name: departmentName(department), to: { department } }));
}

/** The departments or desks that have queues, with the number of unfinished requests that the reader may read. */
export function useGroups(config: Schemas['QueueConfig'], grouping: Grouping): Group[] {
  const [t, format, departmentName] = [useQueueWords(), useFormat(), useDepartmentName()];
  const { data: stats } = useRead('getStats', { projectId: useProject().id });
  const counts = new Map(
    stats?.queues.map(({ queue, byStatus }) => [
      queue,
      unfinished.reduce((total, status) => total + (byStatus[status] ?? 0), 0),
    ]),
  );

  function group(name: string, departments: string[], to?: TreeEntry['to']): Group {
    const queues = config.queues
      .filter(({ department = 'unmapped' }) => departments.includes(department))
      .map(({ id, name: label, department }) => ({
        name: format.label(label, id),
        count: counts.get(id),
        to: { department, queue: id },
      }));
    return { name, to, queues, count: queues.reduce((total, { count = 0 }) => total + count, 0) };
  }

  const mapped =
    grouping === 'sme'
      ? desks.map(({ name, departments }) => group(format.label(name), departments))
      : config.departments.map((department) =>
          group(departmentName(department), [department], { department }),
        );
  const unmapped = group(t('unmapped'), ['unmapped'], { department: 'unmapped' });
  return [...mapped, unmapped].filter(({ queues }) => queues.length > 0);
}
