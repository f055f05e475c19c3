import type { Schemas } from 'paraf/client';
import { defineWords } from '../../../shared/language/words.ts';
import { departmentNames } from './department-names.ts';

export type Department = Schemas['QueueDepartment'];

const useNames = defineWords('department-names', departmentNames);

/** A member's department may be free text, which is shown untranslated. */
export function useDepartmentName(): (id: string) => string {
  const nameOf = useNames();
  return (id) => (Object.hasOwn(departmentNames, id) ? nameOf(id as Department) : id);
}
