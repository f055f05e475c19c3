import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useRead } from '../../basics/api.ts';
import { addressOf, type PanelProps } from '../item.ts';
import styles from './documents.module.css';
import { useDocumentWords } from './words.ts';

const marks = { add: ['+', 'ins'], del: ['−', 'del'], eq: ['', 'span'] } as const;

/** The API's lines are HTML-escaped, and React escapes for itself. */
function unescaped(text: string): string {
  return new DOMParser().parseFromString(`<body>${text}`, 'text/html').body.textContent;
}

export function DiffTab({ item }: PanelProps) {
  const t = useDocumentWords();
  const latest = item.draft?.version ?? 1;
  const [chosen, setChosen] = useState<{ fromVersion?: number; toVersion?: number }>({});
  const query = { fromVersion: latest - 1, toVersion: latest, ...chosen };
  const diff = useRead('diffDraft', { ...addressOf(item), query });
  const options = Array.from({ length: latest }, (_, index) => ({
    value: String(index + 1),
    label: t('version', { version: index + 1 }),
  }));
  const bind = (name: keyof typeof query) => ({
    options,
    value: query[name],
    onChange: (value: string) => setChosen({ ...chosen, [name]: Number(value) }),
  });
  return (
    <Card>
      <div className="columns">
        <SelectField label={t('from')} {...bind('fromVersion')} />
        <SelectField label={t('to')} {...bind('toVersion')} />
      </div>
      <Loaded query={diff}>{(loaded) => <Differences diff={loaded} />}</Loaded>
    </Card>
  );
}

function Differences({ diff: { identical, truncated, stats, hunks, to } }: { diff: Schemas['DraftDiff'] }) {
  const t = useDocumentWords();
  if (identical) return <Notice tone="neutral">{t('identical')}</Notice>;
  return (
    <>
      <p className="muted">{t('stats', { ...stats, name: to.author.name })}</p>
      <section className={styles.diff} aria-label={t('differences')}>
        {hunks.map(({ lines }) => (
          <div key={`${lines[0]?.fromLine}.${lines[0]?.toLine}`}>
            {lines.map(({ op, text, fromLine, toLine }) => {
              const [sign, Tag] = marks[op];
              return (
                <p key={`${fromLine}.${toLine}`} data-op={op}>
                  <span className="muted figure">{toLine ?? fromLine}</span>
                  <span>{sign}</span>
                  <Tag>{unescaped(text)}</Tag>
                </p>
              );
            })}
          </div>
        ))}
      </section>
      {truncated && <Notice tone="warn">{t('truncated')}</Notice>}
    </>
  );
}
