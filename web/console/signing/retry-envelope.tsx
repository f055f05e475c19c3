import { useState } from 'react';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { command } from '../basics/api.ts';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useEnvelopeWords } from './envelope-words.ts';

export function RetryEnvelope({ item, onClose }: ActionProps) {
  const t = useEnvelopeWords();
  const [reason, setReason] = useState('');
  const isUnknown = item.blocked?.code === 'envelope_outcome_unknown';
  const body = { expectedRevision: item.revision, reason: isUnknown ? reason : undefined };
  return (
    <FormDialog
      title={t('retryTitle')}
      submitLabel={t('retry')}
      onClose={onClose}
      onSubmit={(api) => command(api.retryEnvelope({ ...addressOf(item), body }))}
    >
      <p>{t('retryHint')}</p>
      {isUnknown && (
        <>
          <Notice tone="warn">
            <p>{t('lookFirst')}</p>
            <code className="prose">{item.awaiting?.envelope?.id}</code>
          </Notice>
          <ReasonField label={t('found')} name="reason" value={reason} onChange={setReason} />
        </>
      )}
    </FormDialog>
  );
}
