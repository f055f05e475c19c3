import { useMarkWords } from '../../shared/marks/words.ts';
import { TextArea } from '../../shared/ui/fields.tsx';
import { ItemDialog } from '../item/dialogs/item-dialog.tsx';
import { useSittingState } from '../item/dialogs/sitting.tsx';
import { type ActionProps, addressOf } from '../item/item.ts';
import { OverrideReason } from './placing.tsx';
import { useCeremonyWords } from './words.ts';

export function Decline({ item, onClose }: ActionProps) {
  const [t, marks] = [useCeremonyWords(), useMarkWords()];
  const [comment, setComment] = useSittingState('decline.comment', '');
  const [reason, setReason] = useSittingState('decline.override', '');
  const body = {
    decision: 'decline' as const,
    expectedRevision: item.revision,
    comment,
    override: item.overrideRequired ? { reason } : undefined,
  };
  return (
    <ItemDialog
      item={item}
      title={marks('decline')}
      look="danger"
      onClose={onClose}
      done={t('declined')}
      send={(api) => api.decideItem({ ...addressOf(item), body })}
    >
      <p>{t('declineHint', { name: item.requestedBy.name })}</p>
      <TextArea
        label={marks('reason')}
        name="comment"
        required
        autoFocus
        value={comment}
        onChange={setComment}
      />
      {item.overrideRequired && <OverrideReason value={reason} onChange={setReason} />}
    </ItemDialog>
  );
}
