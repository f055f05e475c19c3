import { ShieldCheck } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { Bytes } from '../../../shared/checked-bytes.ts';
import { PdfView } from '../../../shared/pdf/pdf-view.tsx';
import { Button } from '../../../shared/ui/button.tsx';
import { Loading } from '../../../shared/ui/states.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import type { PanelProps } from '../item.ts';
import { type DocumentRef, useDocumentBytes } from './checked-bytes.ts';
import styles from './documents.module.css';
import { kindOf, textOf } from './file-kinds.ts';
import { FileProblem } from './file-problem.tsx';
import { useDocumentWords } from './words.ts';

const shownCharacters = 64_000;

interface ViewerProps {
  bytes: Bytes;
  label: string;
}

const viewers = { pdf: PdfView, image: Picture, text: Text };

export function Preview({ item, document }: PanelProps & { document: DocumentRef }) {
  const t = useDocumentWords();
  const kind = kindOf(document);
  if (kind === 'other') return <Notice tone="neutral">{t('noPreview')}</Notice>;
  return <Checked item={item} document={document} kind={kind} />;
}

function Checked({
  item,
  document,
  kind,
}: PanelProps & { document: DocumentRef; kind: keyof typeof viewers }) {
  const [t, common] = [useDocumentWords(), useCommonWords()];
  const { data: bytes, error, refetch } = useDocumentBytes(item, document);
  const Viewer = viewers[kind];
  if (error)
    return (
      <FileProblem error={error} action={<Button onPress={() => refetch()}>{common('tryAgain')}</Button>} />
    );
  if (!bytes) return <Loading />;
  return (
    <>
      <Viewer bytes={bytes} label={document.name} />
      <details className="muted">
        <summary>
          {t('matches')} <ShieldCheck size={14} aria-hidden />
        </summary>
        <code>{document.sha256}</code>
        <p>
          <code>{document.documentId}</code> · {t('version', { version: document.version })}
        </p>
      </details>
    </>
  );
}

function Picture({ bytes, label }: ViewerProps) {
  const t = useDocumentWords();
  const [address, setAddress] = useState<string>();
  const [isBroken, setIsBroken] = useState(false);
  useEffect(() => {
    // The blob's type is not that of a document, so opening its URL in a tab runs no script.
    const made = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  if (isBroken) return <Notice tone="neutral">{t('noPreview')}</Notice>;
  return (
    address && <img className={styles.picture} src={address} alt={label} onError={() => setIsBroken(true)} />
  );
}

function Text({ bytes, label }: ViewerProps) {
  const t = useDocumentWords();
  const text = useMemo(() => textOf(bytes), [bytes]);
  if (text === undefined) return <Notice tone="neutral">{t('unknownEncoding')}</Notice>;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section className={styles.text} aria-label={label} tabIndex={0}>
        {text.slice(0, shownCharacters)}
      </section>
      {text.length > shownCharacters && <Notice tone="warn">{t('truncated')}</Notice>}
    </>
  );
}
