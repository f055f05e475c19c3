import { SelectField, TextArea } from '../../shared/ui/fields.tsx';
import { useRead } from '../basics/api.ts';
import { BecomesAuthor } from '../intake/becomes-author.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useWorkLabels } from './labels.ts';
import { useWorkWords } from './words.ts';

export function AssignAgent({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('assign_agent')];
  const [agentId, setAgentId] = useDialogDraft('agent.agentId', '');
  const [instructions, setInstructions] = useDialogDraft('agent.instructions', '');
  const agents = useRead('listAgents', { projectId: item.projectId }).data?.entries ?? [];
  const choices = agents
    .filter(({ disabled }) => !disabled)
    .map(({ id, name }) => ({ value: id, label: name }));
  const body = { expectedRevision: item.revision, agentId: agentId || undefined, instructions };
  return (
    <ItemDialog
      item={item}
      title={title}
      done={t('asked')}
      onClose={onClose}
      send={(api) => api.assignAgent({ ...addressOf(item), body })}
    >
      <p>{t('agentHint')}</p>
      <BecomesAuthor item={item} />
      <SelectField
        label={t('agent')}
        name="agentId"
        options={[{ value: '', label: t('usualAgent') }, ...choices]}
        value={agentId}
        onChange={setAgentId}
      />
      <TextArea
        label={t('instructions')}
        name="instructions"
        isOptional
        maxLength={2000}
        value={instructions}
        onChange={setInstructions}
      />
    </ItemDialog>
  );
}
