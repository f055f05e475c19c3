import type { ParafClient } from 'paraf/client';
import { TextArea } from '../../../shared/ui/fields.tsx';
import { type ActionProps, addressOf } from '../item.ts';
import { Instruction } from '../review/alerts.tsx';
import { useHandingWords } from './handing-words.ts';
import { ItemDialog } from './item-dialog.tsx';
import { type Recipient, Recipients } from './recipients.tsx';
import { useSittingState } from './sitting.tsx';

export function Dispose({ item, onClose }: ActionProps) {
  const t = useHandingWords();
  const [to, setTo] = useSittingState<Recipient[]>('dispose.to', []);
  const [instruction, setInstruction] = useSittingState('dispose.instruction', '');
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
  const t = useHandingWords();
  const owed = item.dispositions.filter(({ number }) => item.toAcknowledge?.includes(number));
  async function send(api: ParafClient) {
    for (const { number } of owed)
      await api.acknowledgeDisposition({ ...addressOf(item), number: String(number) });
  }
  return (
    <ItemDialog item={item} title={t('acknowledge')} done={t('done')} send={send} onClose={onClose}>
      {owed.map((disposition) => (
        <Instruction key={disposition.number} disposition={disposition} />
      ))}
    </ItemDialog>
  );
}
