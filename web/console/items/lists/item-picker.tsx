import type { Schemas } from 'paraf/client';
import { useDeferredValue, useState } from 'react';
import { useStatusWords } from '../../../shared/language/status-words.ts';
import { defineWords } from '../../../shared/language/words.ts';
import { Checkbox, FieldGroup, TextField } from '../../../shared/ui/fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { type InputOf, useRead } from '../../basics/api.ts';
import { unfinished } from './statuses.ts';

const useWords = defineWords('item-picker', {
  find: { en: 'Find a request', id: 'Cari permohonan', ja: '申請を検索' },
  matches: { en: 'Matching requests', id: 'Permohonan yang cocok', ja: '該当する申請' },
  none: {
    en: 'No request matches.',
    id: 'Tidak ada permohonan yang cocok.',
    ja: '該当する申請はありません。',
  },
  more: {
    en: 'There may be more. Type a title or number to narrow the list.',
    id: 'Mungkin masih ada yang lain. Ketik judul atau nomor untuk mempersempit daftar.',
    ja: 'ほかにも候補がある場合があります。件名や番号で絞り込んでください。',
  },
});

interface ItemPickerProps {
  /** The item that the others are picked for, which is not among them. */
  item: Schemas['ItemSummary'];
  filters?: InputOf<'listItems'>['query'];
  /** The field's name in the API's faults. */
  name?: string;
  type: 'checkbox' | 'radio';
  pickedIds: string[];
  onChange(itemId: string, isPicked: boolean): void;
}

export function ItemPicker({ item, filters, name, type, pickedIds, onChange }: ItemPickerProps) {
  const [t, statusName] = [useWords(), useStatusWords()];
  const [typed, setTyped] = useState('');
  const q = useDeferredValue(typed.trim()) || undefined;
  const status = [...unfinished, 'done'].join(',');
  const found = useRead(
    'listItems',
    { projectId: item.projectId, query: { ...filters, q, status, limit: 8, totals: 'false' } },
    { keepsPrevious: true },
  );
  return (
    <>
      <TextField
        label={t('find')}
        name="q"
        type="search"
        maxLength={200}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Loaded query={found}>
        {({ entries, nextCursor }) => {
          const others = entries.filter(({ id }) => id !== item.id);
          return (
            <FieldGroup label={t('matches')} name={name}>
              {others.map((other) => (
                <Checkbox
                  key={other.id}
                  type={type}
                  name="picked"
                  label={other.title}
                  hint={[other.number, other.requestedBy.name, statusName(other.status)]
                    .filter(Boolean)
                    .join(' · ')}
                  checked={pickedIds.includes(other.id)}
                  onChange={(isPicked) => onChange(other.id, isPicked)}
                />
              ))}
              {others.length === 0 && !nextCursor && <p className="muted">{t('none')}</p>}
              {nextCursor && <p className="muted">{t('more')}</p>}
            </FieldGroup>
          );
        }}
      </Loaded>
    </>
  );
}
