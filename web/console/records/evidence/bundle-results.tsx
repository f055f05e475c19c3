import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../shared/language/format.ts';
import { defineWords } from '../../../shared/language/words.ts';
import { Fold } from '../../../shared/ui/fold.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';

type Result = Schemas['BundleCheck'];

const useWords = defineWords('bundle-results', {
  each: { en: 'Result for each record', id: 'Hasil tiap catatan', ja: '記録ごとの結果' },
  record: { en: 'Record {{sequence}}', id: 'Catatan {{sequence}}', ja: '記録 {{sequence}}' },
  verified: { en: 'Intact', id: 'Utuh', ja: '問題なし' },
  sealing: { en: 'Not sealed yet', id: 'Belum disegel', ja: '未封印' },
  failed: { en: 'Does not verify', id: 'Gagal diverifikasi', ja: '検証に失敗' },
});

const tones = { verified: 'good', sealing: 'warn', failed: 'bad' } as const;

/** Bundles that failed to verify are shown without having to be unfolded. */
export function BundleResults({ results }: { results: Result[] }) {
  const t = useWords();
  const doubtful = results.filter(({ state }) => state !== 'verified');
  return (
    <>
      {doubtful.length > 0 && <Results results={doubtful} />}
      <Fold title={t('each')}>
        <Results results={results} />
      </Fold>
    </>
  );
}

function Results({ results }: { results: Result[] }) {
  const [t, common, format] = [useWords(), useCommonWords(), useFormat()];
  return (
    <ol className="stack tight">
      {results.map(({ sequence, state, at, root, failure }) => (
        <li key={sequence}>
          <p className="row tight">
            {t('record', { sequence })}
            <Badge tone={tones[state]}>{t(state)}</Badge>
            {at && <span className="muted">{format.dateTime(at)}</span>}
            {root && <code title={root}>{root.slice(0, 12)}…</code>}
          </p>
          {failure && (
            <details className="muted">
              <summary>{common('details')}</summary>
              <p lang="en" className="prose">
                {failure.message}
              </p>
            </details>
          )}
        </li>
      ))}
    </ol>
  );
}
