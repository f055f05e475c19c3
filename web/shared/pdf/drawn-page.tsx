import { useEffect, useRef, useState } from 'react';
import type { OpenPdf } from './engine.ts';
import type { PageLayout } from './geometry.ts';
import styles from './pdf-view.module.css';
import { usePdfWords } from './words.ts';

/** The delay before a page is drawn, so that one that is only scrolled past is never drawn. */
const settleMs = 60;

export function DrawnPage({ pdf, layout, width }: { pdf: OpenPdf; layout: PageLayout; width: number }) {
  const t = usePdfWords();
  const paper = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'drawing' | 'drawn' | 'failed'>('drawing');
  const { page, top, bottom } = layout;

  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const drawing = await pdf.draw(page, width, stop.signal).catch(() => undefined);
      if (stop.signal.aborted) return;
      if (drawing) paper.current?.replaceChildren(drawing.canvas, drawing.text);
      setState(drawing ? 'drawn' : 'failed');
    }, settleMs);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [pdf, page, width]);

  return (
    <figure
      className={styles.page}
      aria-label={t('pageNumber', { page })}
      data-loading={state === 'drawing' || undefined}
      style={{ top: top * width, height: (bottom - top) * width }}
    >
      <div ref={paper} className={styles.paper} />
      {state === 'failed' && <p role="alert">{t('pageFailed')}</p>}
    </figure>
  );
}
