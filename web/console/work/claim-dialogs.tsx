import { useState } from 'react';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { TextArea } from '../../shared/ui/fields.tsx';
import { command } from '../basics/api.ts';
import { type ActionProps, addressOf, type Item } from '../items/item.ts';
import { useWorkLabels } from './labels.ts';
import { useWorkWords } from './words.ts';

/** For the actions that are offered only while the item has a claim. */
export function addressOfClaim(item: Item) {
  return { ...addressOf(item), claimId: item.claim?.id ?? '' };
}

export function Claim({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('claim')];
  return (
    <FormDialog
      title={title}
      submitLabel={title}
      onClose={onClose}
      onSubmit={(api) => command(api.claimItem({ ...addressOf(item), body: {} }))}
    >
      <p>{t('claimHint', { title: item.title })}</p>
    </FormDialog>
  );
}

export function DropClaim({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('drop_claim')];
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title={title}
      submitLabel={title}
      onClose={onClose}
      onSubmit={(api) => command(api.dropClaim({ ...addressOfClaim(item), body: { reason } }))}
    >
      <p>{t('dropHint', { name: item.claim?.worker.name ?? '' })}</p>
      <TextArea
        label={t('reason')}
        name="reason"
        isOptional
        maxLength={2000}
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
