import { useStepName } from '../../../shared/language/step-names.ts';
import { useAudienceNames } from '../../directory/audience-names.ts';
import type { PanelProps } from '../../items/item.ts';
import { useRouteWords } from '../../policy/route-words.ts';
import { approvalsNeededBy, Stages } from '../../policy/stages.tsx';
import { Drawing, type Node } from '../../policy/workflows/graph/drawing.tsx';
import styles from '../../policy/workflows/steps/workflows.module.css';
import type { Preview, PreviewStep } from './party.ts';
import { prefixOfParty } from './party.ts';
import { ColleagueFields, SignerFields } from './party-fields.tsx';
import { StepWarning } from './step-warning.tsx';
import type { Start } from './use-start.ts';
import { useStartWords } from './words.ts';

const fallbackStageId = 'policy_approval';

/** The steps that will run, each with what it still needs. */
export function StepAnswers({ item, start, preview }: PanelProps & { start: Start; preview: Preview }) {
  const [t, routeWords, audienceNames] = [useStartWords(), useRouteWords(), useAudienceNames()];
  const { route, definition, skipped } = preview;
  const nameOf = useStepName();
  const { steps, warnings } = start;
  const outsiders = steps.filter(({ contactSlot }) => contactSlot);

  const whoOf = ({ audiences, candidates, subflow, contactSlot }: PreviewStep) => {
    if (contactSlot) return definition?.kind === 'signature_request' ? '' : contactSlot;
    const only = candidates.length === 1 ? candidates[0]?.name : undefined;
    return subflow?.name ?? [...new Set([audienceNames(audiences), only])].filter(Boolean).join(' · ');
  };
  const fieldsOf = (step: PreviewStep) => {
    const party = start.partyOf(step);
    return step.contactSlot ? (
      <SignerFields
        at={`contacts[${outsiders.indexOf(step)}]`}
        value={party.contact}
        onChange={(contact) => start.setParty(step, { ...party, contact })}
      />
    ) : (
      <ColleagueFields
        prefix={prefixOfParty(step, start.submission)}
        party={party}
        asksPosition={step.isChosen}
        candidates={step.candidates}
        onChange={(changed) => start.setParty(step, changed)}
      />
    );
  };
  const nodes = steps.map(
    (step): Node => ({
      id: step.id,
      kind: step.kind,
      name: nameOf(step),
      about: (
        <fieldset className={`${styles.answers} stack tight`} aria-label={nameOf(step)}>
          <p className="muted">{whoOf(step)}</p>
          {approvalsNeededBy(step) > 1 && (
            <p className="muted">{routeWords('needs', { needed: approvalsNeededBy(step) })}</p>
          )}
          {fieldsOf(step)}
          {warnings
            .filter(({ stepId }) => stepId === step.id)
            .map((warning) => (
              <StepWarning key={warning.code} {...warning} audiences={step.audiences} />
            ))}
        </fieldset>
      ),
    }),
  );
  const links = steps.map(({ id }, index) => ({
    from: id,
    to: steps[index + 1]?.id ?? '',
    kind: 'next' as const,
  }));

  return (
    <>
      {item.status === 'sent_back' && start.choice === '' && definition && (
        <p className="muted">{t('fromLastRound')}</p>
      )}
      {route && definition && <p className="muted">{t('routeFirst', { name: nameOf(route) })}</p>}
      {definition && steps[0]?.id === fallbackStageId && <p className="muted">{t('fallbackFirst')}</p>}
      <Drawing label={t('plannedSteps')} nodes={nodes} links={links} />
      {skipped.length > 0 && <Stages queue={item.queue} skipped={skipped} />}
    </>
  );
}
