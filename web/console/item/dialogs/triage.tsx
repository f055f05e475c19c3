import { SelectField, TextField } from '../../../shared/ui/fields.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { api } from '../../api.ts';
import { useMemberChoices } from '../../directory.ts';
import { PriorityField } from '../../filing/priority-field.tsx';
import { type ActionProps, addressOf, type Item } from '../item.ts';
import { useItemWords } from '../words.ts';
import { useEditWords } from './edit-words.ts';
import { ItemDialog } from './item-dialog.tsx';
import { instantOf, localTimeOf } from './local-time.ts';
import { useSittingState } from './sitting.ts';

type Changes = Partial<Pick<Item, 'priority'> & Record<'due' | 'labels' | 'assigneeId', string>>;

export function Triage({ item, onClose }: ActionProps) {
  const [t, names, common] = [useEditWords(), useItemWords(), useCommonWords()];
  const members = useMemberChoices(item.projectId);
  const [changes, setChanges] = useSittingState<Changes>('triage', {});
  const { priority, due, labels, assigneeId } = changes;
  const bind = (name: 'due' | 'labels' | 'assigneeId', stored = '') => ({
    name,
    value: changes[name] ?? stored,
    onChange: (value: string) => setChanges({ ...changes, [name]: value }),
  });
  const send = () =>
    api.updateItem({
      ...addressOf(item),
      body: {
        expectedRevision: item.revision,
        priority,
        dueAt: due === '' ? null : due && instantOf(due),
        labels: labels?.split(/[,，、]/).flatMap((label) => label.trim() || []),
        assigneeId: assigneeId === '' ? null : assigneeId,
      },
    });

  return (
    <ItemDialog
      item={item}
      title={t('triage')}
      submitLabel={common('save')}
      done={t('saved')}
      send={send}
      onClose={onClose}
    >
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
    </ItemDialog>
  );
}
