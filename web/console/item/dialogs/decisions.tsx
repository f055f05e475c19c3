import { useFormat } from '../../../shared/language/format.ts';
import { useStepName } from '../../../shared/language/step-names.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useProject } from '../../session/session.ts';
import { type ActionProps, addressOf, type PanelProps } from '../item.ts';
import { ActingFor } from '../review/acting-for.tsx';
import { useAudienceNames } from '../review/audience-names.ts';
import { CheckResults, isBlocking } from '../review/checks.tsx';
import { useDecisionWords } from './decision-words.ts';
import { ItemDialog } from './item-dialog.tsx';
import { useOverride } from './override.tsx';
import { CommentField } from './reason-field.tsx';
import { useSittingState } from './sitting.tsx';

type Decision = 'approve' | 'send_back' | 'reject' | 'cancel';

export const Approve = (props: ActionProps) => <Decide {...props} decision="approve" />;
export const SendBack = (props: ActionProps) => <Decide {...props} decision="send_back" />;
export const Reject = (props: ActionProps) => <Decide {...props} decision="reject" />;
export const Cancel = (props: ActionProps) => <Decide {...props} decision="cancel" />;

function Decide({ item, decision, onClose }: ActionProps & { decision: Decision }) {
  const t = useDecisionWords();
  const [comment, setComment] = useSittingState(`${decision}.comment`, '');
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
  const doubts = item.checks.filter(({ result }) => result !== 'pass');
  const isProvisional = doubts.some((check) => isBlocking(check) && check.overrideOutcome === 'provisional');
  return (
    <>
      <div>
        <strong>
          {[amount && format.money(amount, currency), counterparty].filter(Boolean).join(' · ')}
        </strong>
        <p>{t('approveHint', { step: format.label(stage?.names, stage?.name) })}</p>
      </div>
      {doubts.length > 0 && <CheckResults item={item} checks={doubts} />}
      {isProvisional && <Notice tone="warn">{t('willBeProvisional')}</Notice>}
    </>
  );
}
