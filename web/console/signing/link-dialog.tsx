import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { command } from '../basics/api.ts';
import { type ActionProps, addressOf } from '../items/item.ts';
import { type Addressee, AddresseeFields } from './addressee-fields.tsx';
import { useLinkWords } from './link-words.ts';

export interface LinkChoice {
  link: Schemas['OutsideLink'];
  action: Schemas['LinkAction'];
  /** The item's revision when the link was read. */
  revision: number;
}

export function LinkDialog({ item, link, action, revision, onClose }: ActionProps & LinkChoice) {
  const t = useLinkWords();
  const { name, email, phone, language } = link;
  const [addressee, setAddressee] = useState<Addressee>({ name, email, phone, language });
  const step = item.run?.steps.find(({ contactSlot }) => link.slot && contactSlot === link.slot);

  async function submit(api: ParafClient) {
    const path = { ...addressOf(item), linkId: link.id };
    const calls = {
      correct: () => api.correctLink({ ...path, body: { ...addressee, expectedRevision: revision } }),
      revoke: () => api.revokeLink(path),
      resend: () => api.resendLink(path),
    };
    await command(calls[action]());
    toast(t(`${action}Done`));
  }

  return (
    <FormDialog
      title={t(`${action}Title`, { name })}
      submitLabel={t(action)}
      look={action === 'revoke' ? 'danger' : 'primary'}
      onSubmit={submit}
      onClose={onClose}
    >
      {action === 'correct' && (
        <AddresseeFields
          value={addressee}
          hasPhone={link.role === 'signer'}
          onChange={(changes) => setAddressee({ ...addressee, ...changes })}
        />
      )}
      <p className="prose">{t(`${action}Hint`, { email })}</p>
      {action !== 'resend' && step?.status === 'done' && <Notice>{t('signatureStays')}</Notice>}
      {action === 'revoke' && step?.status === 'active' && <Notice tone="warn">{t('revokeBlocks')}</Notice>}
    </FormDialog>
  );
}
