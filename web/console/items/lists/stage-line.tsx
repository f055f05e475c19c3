import type { Schemas } from 'paraf/client';
import { useStepName } from '../../../shared/language/step-names.ts';
import { useListWords } from './words.ts';

export function StageLine({ item: { currentStage: stage } }: { item: Schemas['ItemSummary'] }) {
  const [t, nameOf] = [useListWords(), useStepName()];
  if (!stage) return null;
  return (
    <p className="muted">{t('stage', { name: nameOf(stage), index: stage.index + 1, count: stage.count })}</p>
  );
}
