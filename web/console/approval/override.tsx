import { Notice } from '../../shared/ui/tones.tsx';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import type { Item } from '../items/item.ts';
import { useDecisionWords } from './decision-words.ts';

/**
 * The field for an override's reason, if the item says that this action needs one. Cancelling never does, as
 * it acts on no step.
 */
export function useOverride({ outOfTurn, overrideRequired }: Item, act: string) {
  const t = useDecisionWords();
  const [reason, setReason] = useDialogDraft(`${act}.override`, '');
  const isNeeded = act === 'approve' ? overrideRequired : outOfTurn && act !== 'cancel';
  return {
    override: isNeeded ? { reason } : undefined,
    field: isNeeded && (
      <>
        {outOfTurn && (
          <Notice tone="warn">
            <p>{t('outOfTurn')}</p>
            {act === 'approve' && <p>{t('oneStageEach')}</p>}
          </Notice>
        )}
        <ReasonField label={t('overrideReason')} name="override.reason" value={reason} onChange={setReason} />
      </>
    ),
  };
}
