import { ParafNoAnswer, ParafRefusal, type Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { useParticulars } from '../refusals/particulars.ts';
import { hasWords, useFaultWords, useRefusalWords } from '../refusals/words.ts';
import { FaultList } from './fault-list.tsx';
import { Notice } from './tones.tsx';
import { useCommonWords } from './words.ts';

/** Says what went wrong and what to do next. It shows nothing where there is no error. */
export function Problem({ error, action }: { error: unknown; action?: ReactNode }) {
  const t = useCommonWords();
  if (!error) return null;
  if (!(error instanceof ParafRefusal)) {
    return (
      <Notice tone="bad">
        <p>{t(error instanceof ParafNoAnswer ? 'noAnswer' : 'unexpected')}</p>
        {action}
      </Notice>
    );
  }
  return <Refused {...error.problem} action={action} />;
}

type RefusedProps = Pick<Schemas['Problem'], 'code' | 'detail'> &
  Partial<Schemas['Problem']> & { action?: ReactNode };

/** These have many causes, and where neither a fault nor a particular says which, the API's detail does. */
const broadCodes: Schemas['RefusalCode'][] = [
  'invalid_request',
  'limit_exceeded',
  'too_large',
  'guard_failed',
  'cannot_start',
  'nobody_can_act',
];

export function Refused({ code, detail, errors = [], details = {}, requestId, action }: RefusedProps) {
  const [t, common, messageOf] = [useFaultWords(), useCommonWords(), useRefusalWords()];
  const { triesLeft, retryAfterSeconds } = details;
  const particulars = useParticulars(code, details);
  return (
    <Notice tone="bad">
      <p className="prose">{particulars ?? (hasWords(code) ? messageOf(code) : detail)}</p>
      {typeof triesLeft === 'number' && <p>{t('triesLeft', { count: triesLeft })}</p>}
      {typeof retryAfterSeconds === 'number' && (
        <p>{t('wait', { count: Math.ceil(retryAfterSeconds / 60) })}</p>
      )}
      {errors.length > 0 && <FaultList faults={errors} />}
      <details className="muted" open={broadCodes.includes(code) && errors.length === 0 && !particulars}>
        <summary>{common('details')}</summary>
        <p lang="en" className="prose">
          {detail}
        </p>
        <code>{code}</code>
        {requestId && <p>{common('reference', { id: requestId })}</p>}
      </details>
      {action}
    </Notice>
  );
}
