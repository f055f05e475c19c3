import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { defineWords } from '../../../shared/language/words.ts';
import type { Choice } from '../../../shared/ui/fields.tsx';
import { useDepartmentName } from './departments.ts';

export const useValueWords = defineWords('values', {
  yes: { en: 'Yes', id: 'Ya', ja: 'はい' },
  no: { en: 'No', id: 'Tidak', ja: 'いいえ' },
  ownDepartments: {
    en: 'The requester’s',
    id: 'Departemen pemohon',
    ja: '申請者の所属',
  },
  otherDepartments: {
    en: 'Others',
    id: 'Departemen lain',
    ja: 'その他の部署',
  },
  ownDepartment: {
    en: 'Left empty, it becomes the requester’s own.',
    id: 'Jika dikosongkan, departemen pemohon yang dipakai.',
    ja: '空欄の場合は、申請者の所属部署になります。',
  },
});

export function asTyped(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : (JSON.stringify(value) ?? '');
}

type Field = Schemas['QueueField'];

/** A value as it was given, but for a choice, a department, a yes or a no, which are in the reader's language. */
export function useShownValue(): (
  value: unknown,
  options?: Field['options'],
  type?: Field['type'],
) => string {
  const [t, format, departmentName] = [useValueWords(), useFormat(), useDepartmentName()];
  return (value, options, type) => {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    const plain = type === 'department' ? departmentName(asTyped(value)) : asTyped(value);
    const option = options?.find((one) => typeof one === 'object' && one.id === value);
    return typeof option === 'object' ? format.label(option.label, plain) : plain;
  };
}

export function useOptionChoices(): (field?: Field) => Choice[] {
  const shown = useShownValue();
  return (field) =>
    (field?.options ?? [])
      .map((option) => (typeof option === 'string' ? option : option.id))
      .map((value) => ({ value, label: shown(value, field?.options, field?.type) }));
}
