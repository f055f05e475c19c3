import { Clock } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Quote } from '../../shared/ui/quote.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { pathOfItem } from '../basics/session/session.ts';
import { useAudienceNames, useCapacity } from '../directory/audience-names.ts';
import type { PanelProps } from '../items/item.ts';
import { useHowItCame } from '../items/lists/how-it-came.ts';
import { useListWords } from '../items/lists/words.ts';
import styles from '../policy/review.module.css';
import { useRouteWords } from '../policy/route-words.ts';
import { approvalsNeededBy, Stage, Stages } from '../policy/stages.tsx';

type Step = Schemas['Run']['steps'][number];
type Act = Pick<Schemas['Approval'], 'stepId' | 'by' | 'at'> & Partial<Schemas['Approval']>;

export function Route({ item }: PanelProps) {
  const t = useRouteWords();
  const { run } = item;
  if (!run) {
    return (
      <Card title={t('route')}>
        <p className="muted">{t('notYet')}</p>
      </Card>
    );
  }
  return (
    <Card title={t('route')} actions={run.round > 1 && <Badge>{t('round', { round: run.round })}</Badge>}>
      {item.status === 'sent_back' && <p className="muted">{t('ended')}</p>}
      <Stages queue={item.queue} skipped={run.skipped}>
        {run.steps.map((step) => (
          <Stage key={step.id} step={step} state={step.status}>
            <StepDetails item={item} step={step} />
          </Stage>
        ))}
      </Stages>
    </Card>
  );
}

function StepDetails({ item, step }: PanelProps & { step: Step }) {
  const [t, format, namesOf, capacityOf] = [useRouteWords(), useFormat(), useAudienceNames(), useCapacity()];
  const all: Act[] = [
    ...item.approvals,
    ...item.signatures,
    ...item.outputs,
    ...(item.stamp ? [item.stamp] : []),
  ];
  const acts = all.filter(({ stepId }) => stepId === step.id);
  const awaiting = step.status === 'active' ? item.awaiting : undefined;
  const contact = item.run?.contacts.find(({ slot }) => slot === step.contactSlot);
  const needed = approvalsNeededBy(step);
  const about = [
    contact?.name ?? namesOf(awaiting?.audiences ?? step.audiences),
    step.kind === 'approve' && step.status !== 'skipped' && t('count', { given: acts.length, needed }),
  ];
  return (
    <>
      <p className="muted">{about.filter(Boolean).join(' · ')}</p>
      {awaiting && <Waiting awaiting={awaiting} />}
      {acts.map((act) => (
        <div key={act.by.id + act.at} className={styles.act}>
          <p>
            {act.by.name} <span className="muted">{capacityOf(act)}</span>
          </p>
          <p className="muted">{format.dateTime(act.at)}</p>
          <Quote>{act.overrideReason}</Quote>
          <Quote>{act.comment}</Quote>
        </div>
      ))}
      {step.childId && (
        <Link to={pathOfItem({ projectId: item.projectId, id: step.childId })}>{t('child')}</Link>
      )}
    </>
  );
}

/** The API says whether the step is overdue. The browser's clock is not used. */
function Waiting({ awaiting }: { awaiting: Schemas['Awaiting'] }) {
  const [t, marks, format] = [useRouteWords(), useListWords(), useFormat()];
  const { dueAt, overdueAt, escalatedAt, recommended, handedOn, delegations = [] } = awaiting;
  const howItCame = useHowItCame();
  return (
    <>
      <div className="row tight">
        {dueAt && <span className="muted">{t('due', { time: format.dateTime(dueAt) })}</span>}
        {overdueAt && (
          <Badge tone="warn" icon={Clock}>
            {marks('overdue')}
          </Badge>
        )}
        {escalatedAt && <Badge tone="warn">{marks('escalated')}</Badge>}
      </div>
      {handedOn && <p className="muted">{howItCame({ handedOn })}</p>}
      {recommended && <p className="muted">{t('recommended', { name: recommended.name })}</p>}
      {delegations.map(({ from, to, expiresAt }) => (
        <p key={from.id} className="muted">
          {t('delegated', { from: from.name, to: to.name, time: format.dateTime(expiresAt) })}
        </p>
      ))}
    </>
  );
}
