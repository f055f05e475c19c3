import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { languageChoices } from '../../shared/language/words.ts';
import { useDatedName, useDirectoryNames } from '../admin/names.ts';
import { usePeopleWords } from '../admin/people-words.ts';
import { usePermissionWords } from '../admin/permission-words.ts';
import { useValueWords } from '../filing/values.ts';
import { useCommonRoleName } from '../item/review/audience-names.ts';
import { useDepartmentName } from '../queue/departments.ts';
import { useScopeWords } from '../settings/key-words.ts';
import { useEventWords } from '../settings/webhooks/event-words.ts';

const personStatuses: Schemas['Person']['status'][] = ['active', 'invited', 'inactive'];

/** A recorded value in a reader's words. What is not known here is shown as it was recorded. */
export function useDescription() {
  const [nameOf, dated, valueWord] = [useDirectoryNames(), useDatedName(), useValueWords()];
  const [format, people, permissionName] = [useFormat(), usePeopleWords(), usePermissionWords()];
  const [roleName, departmentName] = [useCommonRoleName(), useDepartmentName()];
  const [scopeName, eventName] = [useScopeWords(), useEventWords()];

  function describeText(name: string, text: string): string | undefined {
    switch (name) {
      case 'permissions':
        return permissionName(text as Schemas['Permission']);
      case 'scopes':
        return scopeName(text as Schemas['KeyScope']);
      case 'events':
        return eventName(text as Schemas['EventType']);
      case 'roles':
        return roleName({ id: text });
      case 'departments':
        return departmentName(text);
      case 'language':
        return languageChoices.find(({ value }) => value === text)?.label;
      case 'status': {
        const status = personStatuses.find((one) => one === text);
        return status && people(status);
      }
      case 'reportsTo':
      case 'personId':
        return nameOf(text);
      default:
        return name.endsWith('At') ? format.dateTime(text) : undefined;
    }
  }

  return function describe(name: string, value: unknown): string {
    if (value === undefined || value === null) return '—';
    if (Array.isArray(value)) return value.map((one) => describe(name, one)).join('\n') || '—';
    if (typeof value === 'boolean') return valueWord(value ? 'yes' : 'no');
    if (typeof value === 'string') return describeText(name, value) ?? value;
    if (name === 'positions') return dated(nameOf((value as Schemas['Holding']).positionId), value);
    if (name === 'substitutes') return dated(nameOf((value as Schemas['Substitution']).personId), value);
    return JSON.stringify(value);
  };
}
