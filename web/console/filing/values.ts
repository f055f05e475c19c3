import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { defineWords } from '../../shared/language/words.ts';
import type { Choice } from '../../shared/ui/fields.tsx';

export const useValueWords = defineWords('values', {
  yes: { en: 'Yes', id: 'Ya', ja: 'はい' },
  no: { en: 'No', id: 'Tidak', ja: 'いいえ' },
  ownDepartment: {
    en: 'Left empty, it becomes the requester’s own, if they have just one.',
    id: 'Jika dikosongkan, departemen pemohon yang dipakai, asalkan hanya satu.',
    ja: '空欄の場合、申請者の所属が1つであればその部署になります。',
  },
});

export function asTyped(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : (JSON.stringify(value) ?? '');
}

/** A value as it was given, but for a choice, a yes or a no, which are in the reader's language. */
export function useShownValue(): (value: unknown, options?: Schemas['QueueField']['options']) => string {
  const [t, format] = [useValueWords(), useFormat()];
  return (value, options) => {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    const option = options?.find((one) => typeof one === 'object' && one.id === value);
    return typeof option === 'object' ? format.label(option.label, option.id) : asTyped(value);
  };
}

export function useOptionChoices(): (field?: Schemas['QueueField']) => Choice[] {
  const format = useFormat();
  return (field) =>
    (field?.options ?? []).map((option) =>
      typeof option === 'string'
        ? { value: option, label: option }
        : { value: option.id, label: format.label(option.label, option.id) },
    );
}
