import type { ParafClient } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { SelectField, TextField } from '../../../shared/ui/fields.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { instantOf, localTimeOf } from '../../basics/values/local-time.ts';
import { useMemberChoices } from '../../directory/choices.ts';
import type { ActionProps, Item } from '../item.ts';
import { PriorityField } from '../priority-field.tsx';
import { usePriorityWords } from '../priority-words.ts';
import { useItemWords } from '../words.ts';
import { useEditWords } from './edit-words.ts';
import { useTriageSaving } from './triage-saving.tsx';

type Changes = Partial<Pick<Item, 'priority'> & Record<'due' | 'labels' | 'assigneeId', string>>;

export function Triage({ item: opened, onClose }: ActionProps) {
  const [t, names, common] = [useEditWords(), useItemWords(), useCommonWords()];
  const [format, priorityName] = [useFormat(), usePriorityWords()];
  const {
    seen: item,
    save,
    news,
  } = useTriageSaving(opened, (one) => [
    [names('priority'), priorityName(one.priority)],
    [names('due'), one.dueAt && format.dateTime(one.dueAt)],
    [names('assignee'), one.assignee?.name],
    [names('labels'), one.labels?.join(', ')],
  ]);
  const members = useMemberChoices(item.projectId);
  const [changes, setChanges] = useState<Changes>({});
  const { priority, due, labels, assigneeId } = changes;
  const bind = (name: 'due' | 'labels' | 'assigneeId', stored = '') => ({
    name,
    value: changes[name] ?? stored,
    onChange: (value: string) => setChanges({ ...changes, [name]: value }),
  });
  async function send(api: ParafClient) {
    await save(api, {
      priority,
      dueAt: due === '' ? null : due && instantOf(due),
      labels: labels?.split(/[,，、]/).flatMap((label) => label.trim() || []),
      assigneeId: assigneeId === '' ? null : assigneeId,
    });
    toast(t('saved'));
  }

  return (
    <FormDialog title={t('triage')} submitLabel={common('save')} onSubmit={send} onClose={onClose}>
      <p className="muted">{[item.number, item.title].filter(Boolean).join(' · ')}</p>
      <p>{t('triageHint')}</p>
      <div className="columns">
        <PriorityField
          value={priority ?? item.priority}
          onChange={(value) => setChanges({ ...changes, priority: value })}
        />
        <TextField
          label={names('due')}
          type="datetime-local"
          isOptional
          {...bind('due', item.dueAt && localTimeOf(item.dueAt))}
          name="dueAt"
        />
      </div>
      <SelectField
        label={names('assignee')}
        options={[{ value: '', label: t('nobody') }, ...members]}
        {...bind('assigneeId', item.assignee?.id)}
      />
      <TextField
        label={names('labels')}
        hint={t('labelsHint')}
        isOptional
        {...bind('labels', item.labels?.join(', '))}
      />
      {news}
    </FormDialog>
  );
}
