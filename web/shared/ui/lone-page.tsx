import type { ReactNode } from 'react';
import { chooseLanguage, languageChoices, useLanguage } from '../language/words.ts';
import { SelectField } from './fields.tsx';
import styles from './lone-page.module.css';
import { Brand } from './surfaces.tsx';
import { useCommonWords } from './words.ts';

/** The frame for whoever is not signed in. */
export function LonePage({ children }: { children: ReactNode }) {
  const t = useCommonWords();
  const language = useLanguage();
  return (
    <div className={`${styles.frame} stack`}>
      <header className={styles.header}>
        <Brand />
        <SelectField
          label={t('language')}
          isLabelHidden
          options={languageChoices}
          value={language}
          onChange={chooseLanguage}
        />
      </header>
      <main className="stack">{children}</main>
    </div>
  );
}
