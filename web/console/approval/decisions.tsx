import { useFormat } from '../../shared/language/format.ts';
import { useStepName } from '../../shared/language/step-names.ts';
import { Notice } from '../../shared/ui/tones.tsx';
import { useProject } from '../basics/session/session.ts';
import { CommentField } from '../basics/ui/reason-field.tsx';
import { useAudienceNames } from '../directory/audience-names.ts';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf, type PanelProps } from '../items/item.ts';
import { CheckResults, isBlocking } from '../policy/checks/checks.tsx';
import { ActingFor } from './acting-for.tsx';
import { useDecisionWords } from './decision-words.ts';
import { useOverride } from './override.tsx';

type Decision = 'approve' | 'send_back' | 'reject' | 'cancel';

export const Approve = (props: ActionProps) => <Decide {...props} decision="approve" />;
export const SendBack = (props: ActionProps) => <Decide {...props} decision="send_back" />;
export const Reject = (props: ActionProps) => <Decide {...props} decision="reject" />;
export const Cancel = (props: ActionProps) => <Decide {...props} decision="cancel" />;

function Decide({ item, decision, onClose }: ActionProps & { decision: Decision }) {
  const t = useDecisionWords();
  const [comment, setComment] = useDialogDraft(`${decision}.comment`, '');
  const { override, field } = useOverride(item, decision);
  const isApproval = decision === 'approve';
  const body = { decision, expectedRevision: item.revision, comment: comment || undefined, override };
  return (
    <ItemDialog
      item={item}
      title={t(decision)}
      submitLabel={isApproval && override ? t('approveAnyway') : undefined}
      look={decision === 'reject' || decision === 'cancel' ? 'danger' : 'primary'}
      done={t(`${decision}Done`)}
      send={(api) => api.decideItem({ ...addressOf(item), body })}
      onClose={onClose}
    >
      {isApproval ? <WhatIsApproved item={item} /> : <p>{t(`${decision}Hint`)}</p>}
      {decision === 'send_back' && <SendBackTarget item={item} />}
      <ActingFor item={item} />
      {field}
      <CommentField isOptional={isApproval} autoFocus={!isApproval} value={comment} onChange={setComment} />
    </ItemDialog>
  );
}

function SendBackTarget({ item: { sendBackTo: target } }: PanelProps) {
  const [t, stepName, namesOf] = [useDecisionWords(), useStepName(), useAudienceNames()];
  if (!target) return null;
  const names: Record<string, string> =
    target.kind === 'step'
      ? { step: stepName(target.step), to: namesOf(target.audiences) }
      : { name: target.requester.name };
  return <Notice>{t(`backTo_${target.kind}`, names)}</Notice>;
}

function WhatIsApproved({ item }: PanelProps) {
  const [t, format, { currency }] = [useDecisionWords(), useFormat(), useProject()];
  const { amount, currentStage: stage } = item;
  const counterparty = format.label(item.counterpartyLabel, item.counterparty);
  const unpassed = item.checks.filter(({ result }) => result !== 'pass');
  const isProvisional = unpassed.some(
    (check) => isBlocking(check) && check.overrideOutcome === 'provisional',
  );
  return (
    <>
      <div>
        <strong>
          {[amount && format.money(amount, currency), counterparty].filter(Boolean).join(' · ')}
        </strong>
        <p>{t('approveHint', { step: format.label(stage?.names, stage?.name) })}</p>
      </div>
      {unpassed.length > 0 && <CheckResults item={item} checks={unpassed} />}
      {isProvisional && <Notice tone="warn">{t('willBeProvisional')}</Notice>}
    </>
  );
}
