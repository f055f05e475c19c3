import type { ParafClient } from 'paraf/client';
import { TextArea } from '../../shared/ui/fields.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { Instruction } from './alerts.tsx';
import { usePassingOnWords } from './passing-on-words.ts';
import { type Recipient, Recipients } from './recipients.tsx';

export function Dispose({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const [to, setTo] = useDialogDraft<Recipient[]>('dispose.to', []);
  const [instruction, setInstruction] = useDialogDraft('dispose.instruction', '');
  const send = (api: ParafClient) => api.createDisposition({ ...addressOf(item), body: { to, instruction } });
  return (
    <ItemDialog
      item={item}
      title={t('dispose')}
      done={t('done')}
      isDisabled={to.length === 0}
      send={send}
      onClose={onClose}
    >
      <p>{t('disposeHint')}</p>
      <Recipients value={to} onChange={setTo} />
      <TextArea
        label={t('instruction')}
        name="instruction"
        required
        maxLength={500}
        value={instruction}
        onChange={setInstruction}
      />
    </ItemDialog>
  );
}

export function Acknowledge({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const toAcknowledge = item.dispositions.filter(({ number }) => item.toAcknowledge?.includes(number));
  async function send(api: ParafClient) {
    for (const { number } of toAcknowledge)
      await api.acknowledgeDisposition({ ...addressOf(item), number: String(number) });
  }
  return (
    <ItemDialog item={item} title={t('acknowledge')} done={t('done')} send={send} onClose={onClose}>
      {toAcknowledge.map((disposition) => (
        <Instruction key={disposition.number} disposition={disposition} />
      ))}
    </ItemDialog>
  );
}
