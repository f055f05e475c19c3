import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { Checkbox, FieldGroup } from '../../shared/ui/fields.tsx';
import { Facts } from '../../shared/ui/surfaces.tsx';
import { Badge, Notice } from '../../shared/ui/tones.tsx';
import { useRead } from '../basics/api.ts';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useStampWords } from './stamp-words.ts';

type Outcome = Schemas['Settlement']['outcome'];

export function SettleStamp({ item, onClose }: ActionProps) {
  const t = useStampWords();
  const [outcome, setOutcome] = useState<Outcome>();
  const [reason, setReason] = useDialogDraft('reason', '');
  const stampId = item.awaiting?.stampId ?? '';
  const { data, error, isPending } = useRead('getReconciliation', {});
  const held = data?.held.find((one) => one.stampId === stampId);
  const isUnknown = item.blocked?.code === 'stamp_outcome_unknown';
  const outcomes: Outcome[] = isUnknown ? ['release', 'write_off'] : ['retry', 'set_aside', 'write_off'];
  const settle = (api: ParafClient) =>
    api.settleStamp({ ...addressOf(item), body: { stampId, outcome: outcome as Outcome, reason } });

  return (
    <ItemDialog
      item={item}
      title={t('settle')}
      isDisabled={!outcome}
      done={t('settled')}
      send={settle}
      onClose={onClose}
    >
      <p>{t(isUnknown ? 'unknownLead' : 'stalledLead')}</p>
      {isPending && (
        <p className="muted" data-loading>
          {t('askingProvider')}
        </p>
      )}
      {error && <Notice tone="warn">{t('providerSilent')}</Notice>}
      {held && (
        <Facts
          facts={[
            [t('documentNumber'), held.documentNumber],
            [t('serial'), held.serial],
          ]}
        />
      )}
      {held && !held.suggestion && <Notice tone="warn">{t('noSuggestion')}</Notice>}
      <FieldGroup label={t('outcome')}>
        {outcomes.map((one) => (
          <Checkbox
            key={one}
            type="radio"
            name="outcome"
            label={
              <>
                {t(one)} {held?.suggestion === one && <Badge tone="info">{t('suggested')}</Badge>}
              </>
            }
            hint={t(`${one}Hint`)}
            checked={outcome === one}
            onChange={() => setOutcome(one)}
          />
        ))}
      </FieldGroup>
      <ReasonField label={t('settleReason')} name="reason" value={reason} onChange={setReason} />
    </ItemDialog>
  );
}
