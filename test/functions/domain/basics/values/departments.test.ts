import { expect, it } from 'vitest';
import {
  departmentNames,
  standardDepartmentOf,
} from '../../../../../functions/domain/basics/values/departments.ts';
import { departmentNames as shown } from '../../../../../web/console/basics/values/department-names.ts';

it('names the departments as the console does', () => {
  const named = Object.entries(departmentNames).map(([id, { also: _, ...labels }]) => [id, labels]);
  expect(Object.fromEntries(named)).toEqual(shown);
});

it.each(Object.entries(shown))('reads each label that the console shows for %s', (id, labels) => {
  expect(Object.values(labels).map(standardDepartmentOf)).toEqual([id, id, id]);
});
