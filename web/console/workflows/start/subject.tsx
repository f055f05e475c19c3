import type { Schemas } from 'paraf/client';
import { useStepName } from '../../../shared/language/step-names.ts';
import { CheckedPdf } from '../../../shared/pdf/checked-pdf.tsx';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Loading } from '../../../shared/ui/states.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useRead } from '../../api.ts';
import { useDocumentBytes } from '../../item/documents/checked-bytes.ts';
import { addressOf, type PanelProps } from '../../item/item.ts';
import { marksDocument } from '../workflow.ts';
import { BoxPlacer, type Mark } from './box-placer.tsx';
import type { Start } from './use-start.ts';
import { useStartWords } from './words.ts';

export function useMarks({ steps, partyOf, setParty }: Start): Mark[] {
  const nameOf = useStepName();
  return steps.filter(marksDocument).map((step) => {
    const party = partyOf(step);
    return {
      id: step.id,
      kind: step.kind,
      signKind: step.signKind,
      label: party.contact.name.trim() || nameOf(step),
      spot: party.spot,
      onChange: (spot) => setParty(step, { ...party, spot }),
    };
  });
}

/** The document that the run signs, with its boxes. */
export function Subject({ item, start, marks }: PanelProps & { start: Start; marks: Mark[] }) {
  const t = useStartWords();
  const signable = start.preview.data?.signable ?? [];
  const document = signable.find(({ documentId }) => documentId === start.subjectId);
  if (signable.length === 0) return <Notice tone="warn">{t('noSubject')}</Notice>;
  return (
    <div className="stack">
      {signable.length > 1 && (
        <SelectField
          label={t('subject')}
          options={signable.map(({ documentId, name }) => ({ value: documentId, label: name }))}
          value={start.subjectId ?? ''}
          onChange={(subjectId) => start.change({ subjectId })}
        />
      )}
      {document && <Document {...{ item, document, marks }} />}
    </div>
  );
}

function Document({
  item,
  document,
  marks,
}: PanelProps & { document: Schemas['DocumentRef']; marks: Mark[] }) {
  const { documentId, version } = document;
  const facts = useRead('downloadItemDocument', { ...addressOf(item), documentId, query: { version } });
  const bytes = useDocumentBytes(item, document);
  return (
    <CheckedPdf query={bytes}>
      {(loaded) =>
        facts.isPending ? (
          <Loading />
        ) : (
          <BoxPlacer bytes={loaded} version={facts.data ?? document} marks={marks} />
        )
      }
    </CheckedPdf>
  );
}
