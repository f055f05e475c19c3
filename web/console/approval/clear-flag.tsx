import type { ParafClient } from 'paraf/client';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Quote } from '../../shared/ui/quote.tsx';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { useFlagWords } from '../items/flag-words.ts';
import { type ActionProps, addressOf } from '../items/item.ts';
import { usePassingOnWords } from './passing-on-words.ts';

export function ClearFlag({ item, onClose }: ActionProps) {
  const [t, nameOf] = [usePassingOnWords(), useFlagWords()];
  const options = (item.flags ?? []).map((value) => ({ value, label: nameOf(value) }));
  const [flag, setFlag] = useDialogDraft<string>(
    'flag.flag',
    options.length === 1 ? (options[0]?.value ?? '') : '',
  );
  const [reason, setReason] = useDialogDraft('flag.reason', '');
  const send = (api: ParafClient) =>
    api.clearFlag({ ...addressOf(item), body: { flag, reason, expectedRevision: item.revision } });
  return (
    <ItemDialog item={item} title={t('clearFlag')} done={t('done')} send={send} onClose={onClose}>
      <Quote>{item.flagReason}</Quote>
      <SelectField label={t('flag')} name="flag" required options={options} value={flag} onChange={setFlag} />
      <p>{t('clearFlagHint')}</p>
      <ReasonField label={t('reason')} name="reason" value={reason} onChange={setReason} />
    </ItemDialog>
  );
}
