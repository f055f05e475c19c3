import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { AddresseeFields } from './addressee-fields.tsx';
import { activeStepOf } from './subject.ts';
import { useSigningWords } from './words.ts';

type Details = Schemas['ContactDetails'];

export function ResendInvitation({ item, onClose }: ActionProps) {
  const t = useSigningWords();
  const contact = item.run?.contacts.find(({ slot }) => slot === activeStepOf(item)?.contactSlot);
  return (
    <ItemDialog
      item={item}
      title={t('resendTitle')}
      submitLabel={t('resend')}
      onClose={onClose}
      done={t('resent')}
      send={(api) => api.resendInvitation(addressOf(item))}
    >
      <p>{t('resendHint', { name: contact?.name ?? '', email: contact?.email ?? '' })}</p>
    </ItemDialog>
  );
}

export function CorrectContact({ item, onClose }: ActionProps) {
  const t = useSigningWords();
  const { steps = [], contacts = [] } = item.run ?? {};
  const stillToSign = steps
    .filter(({ status }) => status === 'active' || status === 'pending')
    .flatMap(({ contactSlot }) => contacts.filter((one) => one.slot === contactSlot));
  const detailsOf = (wanted: string): Details => {
    const { name = '', email = '', language, phone } = contacts.find((one) => one.slot === wanted) ?? {};
    return { slot: wanted, name, email, language, phone };
  };
  const [slot, setSlot] = useState(stillToSign[0]?.slot ?? '');
  // Each signer's corrections stay while another is shown, and all are saved.
  const [corrections, setCorrections] = useDialogDraft<Details[]>('corrections', []);
  const open = corrections.filter((one) => stillToSign.some((contact) => contact.slot === one.slot));
  const shown = open.find((one) => one.slot === slot) ?? detailsOf(slot);
  const change = (changes: Partial<Details>) =>
    setCorrections([...open.filter((one) => one.slot !== slot), { ...shown, ...changes }]);

  async function send(api: ParafClient) {
    let left = open.length > 0 ? open : [shown];
    for (const body of left) {
      // If a correction is refused, switch to that signer, so that the faults show beside their fields.
      await api.correctContact({ ...addressOf(item), body }).catch((error: unknown) => {
        setSlot(body.slot);
        throw error;
      });
      left = left.filter((one) => one !== body);
      setCorrections(left);
    }
  }

  return (
    <ItemDialog
      item={item}
      title={t('correctTitle')}
      submitLabel={t('correct')}
      onClose={onClose}
      done={t('corrected')}
      send={send}
    >
      {stillToSign.length > 1 && (
        <SelectField
          label={t('signer')}
          name="slot"
          value={slot}
          options={stillToSign.map((one) => ({ value: one.slot, label: `${one.name} (${one.slot})` }))}
          onChange={setSlot}
        />
      )}
      <AddresseeFields value={shown} hasPhone onChange={change} />
      {[shown, ...open].some((one) => one.slot === activeStepOf(item)?.contactSlot) && (
        <Notice>{t('oldLinkDies')}</Notice>
      )}
    </ItemDialog>
  );
}
