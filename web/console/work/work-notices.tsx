import { Notice } from '../../shared/ui/tones.tsx';
import { useRead } from '../basics/api.ts';
import { addressOf, type PanelProps } from '../items/item.ts';
import { Failure } from './failure.tsx';
import { stepOf, useTargetName } from './steps.ts';
import { useWorkWords } from './words.ts';

export function WorkNotices({ item }: PanelProps) {
  const [t, nameOf] = [useWorkWords(), useTargetName(item)];
  const { lastError, agentRun, claim, allowedActions } = item;
  const step = stepOf(item, item.currentStage?.id);
  // Someone who has asked for a draft is watching, so this does not wait for the change feed.
  useRead('getItem', addressOf(item), { enabled: item.status === 'drafting', refetchInterval: 2000 });

  return (
    <>
      {lastError && (
        <Notice tone="warn" title={t('noResult', { name: lastError.worker.name })}>
          <Failure {...lastError} />
        </Notice>
      )}
      {agentRun && <Notice>{claim ? t('drafting', { name: claim.worker.name }) : t('draftOffered')}</Notice>}
      {step && allowedActions.includes('give_result') && (
        <Notice title={t('yourStep', { name: nameOf(step.id) })}>
          {step.instructions && <p className="prose">{step.instructions}</p>}
        </Notice>
      )}
    </>
  );
}
