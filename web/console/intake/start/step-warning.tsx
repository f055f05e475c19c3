import type { Schemas } from 'paraf/client';
import { useBlockWords } from '../../../shared/refusals/blocks.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useStartWords } from './words.ts';

interface StepWarningProps {
  code: Schemas['Blocked']['code'];
  refusesSubmit?: boolean;
  audiences?: Schemas['NamedAudience'][];
}

/** Too few people can act on a step that has not started. */
export function StepWarning({ code, refusesSubmit, audiences = [] }: StepWarningProps) {
  const t = useStartWords();
  const { message, remedy } = useBlockWords()(code);
  const asksAnyApprover = audiences.some(({ kind }) => kind === 'any_approver');
  return (
    <Notice tone={refusesSubmit ? 'bad' : 'warn'} title={message}>
      <p>{t(refusesSubmit ? 'cannotSubmit' : 'wouldStop')}</p>
      <p>{asksAnyApprover ? t('addApprover') : remedy}</p>
    </Notice>
  );
}
