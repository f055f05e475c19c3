import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { Refused } from '../../../shared/ui/problem.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useProject } from '../../basics/session/session.ts';
import { CheckResults } from '../checks/checks.tsx';
import { useCheckWords } from '../checks/words.ts';
import { useRouteWords } from '../route-words.ts';
import { approvalsNeededBy, Stage, Stages } from '../stages.tsx';
import { useWhoText } from '../workflows/steps/describing.ts';
import { useStepWords } from '../workflows/steps/step-words.ts';
import styles from './policy.module.css';
import { useTrialWords } from './words.ts';

/** A summary that stays on screen while the sample is typed, since the full outcome may be far down the page. */
export function OutcomeInBrief({
  trial: { checks, route, refusal },
  onPress,
}: {
  trial: Schemas['ItemTrial'];
  onPress(): void;
}) {
  const [t, checkWords, format] = [useTrialWords(), useCheckWords(), useFormat()];
  const passed = checks.filter(({ result }) => result === 'pass').length;
  const stageNames = route?.stages.map(({ name, names }) => format.label(names, name)).join(' → ');
  return (
    <button type="button" className={styles.brief} onClick={onPress}>
      <strong>{t('result')}</strong>{' '}
      {checks.length > 0 && (
        <Badge tone={passed === checks.length ? 'good' : 'warn'}>
          {checkWords('tally', { passed, all: checks.length })}
        </Badge>
      )}{' '}
      {refusal ? <Badge tone="bad">{t('refused')}</Badge> : stageNames}
    </button>
  );
}

export function Outcome({ trial: { queue, checks, route, refusal } }: { trial: Schemas['ItemTrial'] }) {
  const [t, routeWords, kindName, whoOf] = [useTrialWords(), useRouteWords(), useStepWords(), useWhoText()];
  const projectId = useProject().id;
  return (
    <>
      <h3>{t('checks')}</h3>
      {checks.length === 0 && <p className="muted">{t('noChecks')}</p>}
      <CheckResults item={{ projectId, queue }} checks={checks} />
      <h3>{routeWords('route')}</h3>
      {refusal && <Refused {...refusal} />}
      {route && !route.id && <p className="muted">{t('fallback')}</p>}
      {route && (
        <Stages queue={queue} skipped={route.skipped}>
          {route.stages.map((stage) => {
            const needed = approvalsNeededBy(stage);
            const facts = [
              kindName(stage.kind),
              whoOf(stage as Schemas['Step']),
              needed > 1 && routeWords('needs', { needed }),
            ];
            return (
              <Stage key={stage.id} step={stage} state="pending">
                <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
              </Stage>
            );
          })}
        </Stages>
      )}
    </>
  );
}
