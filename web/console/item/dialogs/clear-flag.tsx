import type { ParafClient } from 'paraf/client';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Quote } from '../../../shared/ui/quote.tsx';
import { type ActionProps, addressOf } from '../item.ts';
import { useFlagWords } from '../review/alert-words.ts';
import { useHandingWords } from './handing-words.ts';
import { ItemDialog } from './item-dialog.tsx';
import { ReasonField } from './reason-field.tsx';
import { useSittingState } from './sitting.tsx';

export function ClearFlag({ item, onClose }: ActionProps) {
  const [t, nameOf] = [useHandingWords(), useFlagWords()];
  const options = (item.flags ?? []).map((value) => ({ value, label: nameOf(value) }));
  const [flag, setFlag] = useSittingState<string>(
    'flag.flag',
    options.length === 1 ? (options[0]?.value ?? '') : '',
  );
  const [reason, setReason] = useSittingState('flag.reason', '');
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
