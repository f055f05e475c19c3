import type { Schemas } from 'paraf/client';
import styles from './marks.module.css';

/**
 * An approximation of the mark that fills its container. The signed PDF has the exact one, with the name and
 * time beside it.
 */
export function MarkPreview({ mark }: { mark: Schemas['Mark'] }) {
  if (mark.kind === 'image') return <img className={styles.picture} src={mark.image} alt="" />;
  const text = mark.text?.trim() ?? '';
  const { length } = [...text];
  if (mark.kind === 'typed') {
    const fontSize = `min(38cqh, ${130 / length}cqw)`;
    return (
      <span className={styles.typed} style={{ fontSize }}>
        {text}
      </span>
    );
  }

  const isJapanese = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\s]+$/u.test(text);
  const japaneseSize = 62 / (length <= 3 ? length : Math.ceil(Math.sqrt(length)));
  const fontSize = `${Math.min(44, isJapanese ? japaneseSize : Math.max(10, 105 / length))}cqmin`;
  return (
    <span className={styles.hanko}>
      <span data-vertical={isJapanese} style={{ fontSize }}>
        {text}
      </span>
    </span>
  );
}
