import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { Notice } from '../../../shared/ui/tones.tsx';
import { pathOfItem, useProject } from '../../basics/session/session.ts';
import { useExportWords } from './words.ts';

/** The requests that an export left out, and why. */
export function MissingItems({ exported }: { exported: Schemas['PeriodExport'] }) {
  const t = useExportWords();
  const projectId = useProject().id;
  const { missingCount = 0, missing = [] } = exported;
  if (missingCount === 0) return null;
  return (
    <Notice tone="warn">
      <p>{t('missing', { count: missingCount })}</p>
      <ul className="stack tight">
        {missing.map(({ itemId, number, title, code, message }) => (
          <li key={itemId}>
            <Link to={pathOfItem({ projectId, id: itemId })}>
              {[number, title].filter(Boolean).join(' · ') || itemId}
            </Link>
            <p>{t(code)}</p>
            <p lang="en" className="muted">
              {message}
            </p>
          </li>
        ))}
      </ul>
      {missingCount > missing.length && <p>{t('moreMissing')}</p>}
    </Notice>
  );
}
