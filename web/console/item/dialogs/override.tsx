import { Notice } from '../../../shared/ui/tones.tsx';
import type { Item } from '../item.ts';
import { useDecisionWords } from './decision-words.ts';
import { ReasonField } from './reason-field.tsx';
import { useSittingState } from './sitting.tsx';

/** The field for the reason, where the item says that this act needs one. Cancelling is no act on a step. */
export function useOverride({ outOfTurn, overrideRequired }: Item, act: string) {
  const t = useDecisionWords();
  const [reason, setReason] = useSittingState(`${act}.override`, '');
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
