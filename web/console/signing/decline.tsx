import { useMarkWords } from '../../shared/marks/words.ts';
import { TextArea } from '../../shared/ui/fields.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { OverrideReason } from './placing.tsx';
import { useSigningWords } from './words.ts';

export function Decline({ item, onClose }: ActionProps) {
  const [t, marks] = [useSigningWords(), useMarkWords()];
  const [comment, setComment] = useDialogDraft('decline.comment', '');
  const [reason, setReason] = useDialogDraft('decline.override', '');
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
