import type { ParafClient } from 'paraf/client';
import { SelectField, TextArea, TextField } from '../../shared/ui/fields.tsx';
import { useRead } from '../basics/api.ts';
import { useSession } from '../basics/session/session.ts';
import { CommentField, ReasonField } from '../basics/ui/reason-field.tsx';
import { instantOf, localTimeOf } from '../basics/values/local-time.ts';
import { useMemberChoices, usePositionChoices } from '../directory/choices.ts';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { EmptiedSteps } from './emptied-steps.tsx';
import { useOverride } from './override.tsx';
import { usePassingOnWords } from './passing-on-words.ts';
import { type Recipient, Recipients } from './recipients.tsx';

const weekMs = 7 * 86_400_000;

const onceChosen = (choice: string | Recipient[]) => ({ enabled: choice.length > 0, gcTime: 0 });

export function Withdraw({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const [comment, setComment] = useDialogDraft('withdraw.comment', '');
  const body = { expectedRevision: item.revision, comment: comment || undefined };
  const send = (api: ParafClient) => api.withdrawItem({ ...addressOf(item), body });
  return (
    <ItemDialog item={item} title={t('withdraw')} done={t('done')} send={send} onClose={onClose}>
      <p>{t('withdrawHint')}</p>
      <CommentField isOptional value={comment} onChange={setComment} />
    </ItemDialog>
  );
}

export function Delegate({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const myId = useSession().me.person?.id;
  const members = useMemberChoices(item.projectId).filter(
    ({ value }) => value !== myId && !item.authorIds.includes(value),
  );
  const [to, setTo] = useDialogDraft('delegate.to', '');
  const [reason, setReason] = useDialogDraft('delegate.reason', '');
  const [until, setUntil] = useDialogDraft('delegate.until', localTimeOf(Date.now() + weekMs));
  const send = (api: ParafClient) =>
    api.delegateItem({
      ...addressOf(item),
      body: { to, reason, expiresAt: instantOf(until), expectedRevision: item.revision },
    });
  const preview = useRead('dryRunDelegation', { ...addressOf(item), body: { to } }, onceChosen(to)).data;
  return (
    <ItemDialog
      item={item}
      isDisabled={preview?.isRefused}
      title={t('delegate')}
      done={t('done')}
      send={send}
      onClose={onClose}
    >
      <p>{t('delegateHint')}</p>
      <SelectField label={t('delegateTo')} name="to" required options={members} value={to} onChange={setTo} />
      <EmptiedSteps preview={preview} />
      <TextField
        label={t('until')}
        name="expiresAt"
        hint={t('untilHint')}
        type="datetime-local"
        required
        value={until}
        onChange={setUntil}
      />
      <ReasonField label={t('reason')} name="reason" least={5} value={reason} onChange={setReason} />
    </ItemDialog>
  );
}

export function WithdrawDelegation({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const [reason, setReason] = useDialogDraft('undelegate.reason', '');
  const send = (api: ParafClient) =>
    api.withdrawDelegation({ ...addressOf(item), body: { reason: reason || undefined } });
  return (
    <ItemDialog item={item} title={t('undelegate')} done={t('done')} send={send} onClose={onClose}>
      <TextArea
        label={t('reason')}
        name="reason"
        isOptional
        maxLength={500}
        value={reason}
        onChange={setReason}
      />
    </ItemDialog>
  );
}

export function Forward({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const positions = usePositionChoices().filter(({ value }) => item.forwardableTo?.includes(value) ?? true);
  const [positionId, setPositionId] = useDialogDraft('forward.position', '');
  const [comment, setComment] = useDialogDraft('forward.comment', '');
  const { override, field } = useOverride(item, 'forward');
  const body = { expectedRevision: item.revision, positionId, comment: comment || undefined, override };
  const send = (api: ParafClient) => api.forwardItem({ ...addressOf(item), body });
  const preview = useRead(
    'dryRunForward',
    { ...addressOf(item), body: { positionId } },
    onceChosen(positionId),
  ).data;
  return (
    <ItemDialog
      item={item}
      isDisabled={preview?.isRefused}
      title={t('forward')}
      done={t('done')}
      send={send}
      onClose={onClose}
    >
      <p>{t('forwardHint')}</p>
      <SelectField
        label={t('position')}
        name="positionId"
        hint={item.forwardableTo && t('onlyUpwards')}
        required
        options={positions}
        value={positionId}
        onChange={setPositionId}
      />
      <EmptiedSteps preview={preview} />
      {field}
      <CommentField isOptional value={comment} onChange={setComment} />
    </ItemDialog>
  );
}

export function Reassign({ item, onClose }: ActionProps) {
  const t = usePassingOnWords();
  const [to, setTo] = useDialogDraft<Recipient[]>('reassign.to', []);
  const [reason, setReason] = useDialogDraft('reassign.reason', '');
  const send = (api: ParafClient) =>
    api.reassignItem({ ...addressOf(item), body: { expectedRevision: item.revision, to, reason } });
  const preview = useRead('dryRunReassign', { ...addressOf(item), body: { to } }, onceChosen(to)).data;
  return (
    <ItemDialog
      item={item}
      title={t('reassign')}
      done={t('done')}
      isDisabled={to.length === 0}
      send={send}
      onClose={onClose}
    >
      <p>{t('reassignHint')}</p>
      <Recipients value={to} onChange={setTo} />
      <EmptiedSteps preview={preview} />
      <ReasonField label={t('reason')} name="reason" value={reason} onChange={setReason} />
    </ItemDialog>
  );
}
