import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { useStepName } from '../../shared/language/step-names.ts';
import { Notice } from '../../shared/ui/tones.tsx';
import { useAudienceNames } from '../directory/audience-names.ts';
import { usePassingOnWords } from './passing-on-words.ts';

/** Warns of the later stages that the dry run found would be raised or blocked. */
export function EmptiedSteps({ preview }: { preview?: Schemas['RoutingPreview'] }) {
  const [t, format, stepName, namesOf] = [
    usePassingOnWords(),
    useFormat(),
    useStepName(),
    useAudienceNames(),
  ];
  if (!preview || preview.emptied.length === 0) return null;
  const sentences = preview.emptied.map(({ step, people, raisedTo }) =>
    t(raisedTo ? 'wouldRaise' : 'wouldBlock', {
      step: stepName(step),
      names: format.list(people.map(({ name }) => name)),
      to: namesOf(raisedTo ?? []),
    }),
  );
  return (
    <Notice tone={preview.isRefused ? 'bad' : 'warn'} title={t('oneStageEach')}>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {preview.isRefused && <p>{t('chooseAnother')}</p>}
    </Notice>
  );
}
