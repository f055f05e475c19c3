import type { Schemas } from 'paraf/client';
import { SelectField } from '../../shared/ui/fields.tsx';
import { usePriorityWords } from './priority-words.ts';
import { useItemWords } from './words.ts';

type Priority = Schemas['Priority'];

const priorities: Priority[] = ['low', 'normal', 'high', 'urgent'];

export function PriorityField(bound: { value: Priority; onChange(value: Priority): void }) {
  const nameOf = usePriorityWords();
  const options = priorities.map((value) => ({ value, label: nameOf(value) }));
  return <SelectField label={useItemWords()('priority')} name="priority" options={options} {...bound} />;
}
