import type { ReactNode } from 'react';
import { useStepName } from '../../shared/language/step-names.ts';
import { CheckedPdf } from '../../shared/pdf/checked-pdf.tsx';
import { type PdfBox, PdfView } from '../../shared/pdf/pdf-view.tsx';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useDocumentBytes } from '../items/documents/checked-bytes.ts';
import type { Item } from '../items/item.ts';
import styles from './signing.module.css';
import { laterBoxes, subjectOf } from './subject.ts';
import { useSigningWords } from './words.ts';

interface PlacingProps {
  item: Item;
  box: Omit<PdfBox, 'id'>;
  children: ReactNode;
}

/** The document with the person's own box on it, beside their form. There is no form until its hash is checked. */
export function Placing({ item, box, children }: PlacingProps) {
  const subject = subjectOf(item);
  const boxes = [...laterBoxes(item, useStepName()), { ...box, id: 'own' }];
  return (
    <CheckedPdf query={useDocumentBytes(item, subject)}>
      {(bytes) => (
        <div className={styles.placing}>
          <PdfView bytes={bytes} label={subject.name} boxes={boxes} activeBoxId="own" />
          <div className="stack">{children}</div>
        </div>
      )}
    </CheckedPdf>
  );
}

export function OverrideReason(props: { value: string; onChange(reason: string): void }) {
  const t = useSigningWords();
  return (
    <div className="stack tight">
      <p>{t('overrideHint')}</p>
      <ReasonField label={t('override')} name="override.reason" {...props} />
    </div>
  );
}
