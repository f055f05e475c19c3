import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../../shared/language/format.ts';
import { useAll, useRead } from '../../../basics/api.ts';
import { useProject } from '../../../basics/session/session.ts';
import { useShownValue } from '../../../basics/values/values.ts';
import { useCommonRoleName } from '../../../directory/audience-names.ts';
import { useStepWords } from './step-words.ts';
import type { Audience, Step } from './workflow.ts';

type Field = Schemas['QueueField'];
type Condition = Schemas['Condition'];

export const tests = ['gte', 'gt', 'lte', 'lt', 'eq', 'ne', 'in', 'present'] as const;
export type Test = (typeof tests)[number];

export function testsOf(condition: Condition): Test[] {
  return tests.filter((test) => condition[test] !== undefined);
}

/** A workflow may run in any queue, so it can ask about the fields of all. */
export function useItemFields(): Field[] {
  const queues = useRead('getConfig', { projectId: useProject().id }).data?.queues ?? [];
  const fields = queues.flatMap((queue) => queue.fields ?? []);
  return fields.filter((field) => fields.find(({ id }) => id === field.id) === field);
}

export function useConditionText() {
  const [t, shownValue, format] = [useStepWords(), useShownValue(), useFormat()];
  const itemFields = useItemFields();
  return (conditions: Condition[] = [], outputs: Field[] = []): string | undefined => {
    const sentences = conditions.flatMap((condition) => {
      const known = [...outputs, ...itemFields].find(({ id }) => id === condition.field);
      const field = format.label(known?.label, condition.field);
      const shown = (operand: unknown) =>
        typeof operand === 'number'
          ? operand.toLocaleString(format.locale, { maximumFractionDigits: 20 })
          : shownValue(operand, known?.options, known?.type);
      return testsOf(condition).map((test) =>
        test === 'present'
          ? t(condition.present ? 'isFilled' : 'isEmpty', { field })
          : t('test', { field, test: t(test), value: [condition[test]].flat().map(shown).join(' / ') }),
      );
    });
    return sentences.length > 0 ? t('onlyIf', { conditions: format.list(sentences) }) : undefined;
  };
}

/** Who acts on a step of a definition, which holds ids alone. */
export function useWhoText() {
  const [t, format, roleName] = [useStepWords(), useFormat(), useCommonRoleName()];
  const projectId = useProject().id;
  const { data: positions } = useAll('listPositions', {});
  const { data: members } = useAll('listMembers', { projectId });
  const { data: definitions } = useAll('listDefinitions', { projectId });
  const nameOf = (audience: Audience): string => {
    switch (audience.kind) {
      case 'position':
        return positions ? (positions.find(({ id }) => id === audience.id)?.name ?? t('unknown')) : '…';
      case 'person':
        return members
          ? (members.find(({ personId, email }) => [personId, email].includes(audience.id))?.name ??
              t('unknown'))
          : '…';
      case 'role': {
        const name = t('namedRole', { id: audience.id });
        return roleName(audience, name) ?? name;
      }
      case 'group':
        return t('namedGroup', { id: audience.id });
      case 'capability':
        return t('namedCapability', { id: audience.id });
      default:
        return t(audience.kind);
    }
  };
  return ({ audiences, contactSlot, definitionId }: Step): string =>
    contactSlot ??
    definitions?.find(({ id }) => id === definitionId)?.name ??
    format.list(audiences.map(nameOf));
}
