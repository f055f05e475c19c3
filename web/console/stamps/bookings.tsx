import type { Schemas } from 'paraf/client';
import { useFaultText } from '../../shared/faults/fault-text.ts';
import { useFormat } from '../../shared/language/format.ts';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { TextArea, TextField } from '../../shared/ui/fields.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { command } from '../basics/api.ts';
import { useTyped } from '../basics/ui/use-typed.ts';
import { WholeNumberField, wholeNumberOf } from '../basics/ui/whole-number-field.tsx';
import { useQuotaWords } from './words.ts';

function useBooking() {
  const [t, format] = [useQuotaWords(), useFormat()];
  return async (booking: Promise<Schemas['Balance']>) => {
    const { available } = await command(booking);
    toast(t('recorded', { units: format.number(available) }));
  };
}

export function TopUpDialog({ onClose }: { onClose(): void }) {
  const [t, book] = [useQuotaWords(), useBooking()];
  const { typed, bind } = useTyped({ units: '', reference: '' });
  return (
    <FormDialog
      title={t('topUp')}
      submitLabel={t('record')}
      onSubmit={(api) => book(api.topUp({ body: { ...typed, units: wholeNumberOf(typed.units) ?? 0 } }))}
      onClose={onClose}
    >
      <p>{t('topUpHint')}</p>
      <WholeNumberField label={t('units')} hint={t('unitsHint')} required {...bind('units')} />
      <TextField
        label={t('reference')}
        hint={t('referenceHint')}
        required
        maxLength={200}
        {...bind('reference')}
      />
    </FormDialog>
  );
}

const leastReason = 10;

export function WriteOffDialog({ onClose }: { onClose(): void }) {
  const textOf = useFaultText();
  const [t, book] = [useQuotaWords(), useBooking()];
  const { typed, bind } = useTyped({ units: '', reason: '' });
  return (
    <FormDialog
      title={t('writeOff')}
      submitLabel={t('writeOff')}
      look="danger"
      onSubmit={(api) => book(api.writeOff({ body: { ...typed, units: wholeNumberOf(typed.units) ?? 0 } }))}
      onClose={onClose}
    >
      <p>{t('writeOffHint')}</p>
      <WholeNumberField label={t('units')} required {...bind('units')} />
      <TextArea
        label={t('reason')}
        hint={textOf({ code: 'too_short', params: { min: leastReason } })}
        required
        minLength={leastReason}
        maxLength={500}
        {...bind('reason')}
      />
    </FormDialog>
  );
}
