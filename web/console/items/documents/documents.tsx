import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../../shared/ui/button.tsx';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import type { PanelProps } from '../item.ts';
import { type DocumentRef, saveDocument } from './checked-bytes.ts';
import styles from './documents.module.css';
import { FileProblem } from './file-problem.tsx';
import { Preview } from './preview.tsx';
import { useDocumentWords } from './words.ts';

const statusTones = { draft: 'neutral', review: 'info', approved: 'good' } as const;

/** The draft beside its source. */
export function Documents({ item }: PanelProps) {
  const t = useDocumentWords();
  const { documents } = item.source;
  const [chosenId, setChosenId] = useState(item.run?.subjectId);
  const chosen = documents.find(({ documentId }) => documentId === chosenId) ?? documents[0];
  return (
    <div className={styles.pair}>
      {item.draft && (
        <DocumentCard item={item} title={t('draft')} document={item.draft} status={item.draft.status} />
      )}
      {chosen && (
        <DocumentCard item={item} title={`${t('documents')} (${documents.length})`} document={chosen}>
          {documents.length > 1 ? (
            <SelectField
              label={t('document')}
              isLabelHidden
              options={documents.map(({ documentId, name }, index) => ({
                value: documentId,
                label: `${index + 1}. ${name}`,
              }))}
              value={chosen.documentId}
              onChange={setChosenId}
            />
          ) : undefined}
        </DocumentCard>
      )}
    </div>
  );
}

interface DocumentCardProps extends PanelProps {
  title: string;
  document: DocumentRef;
  status?: Schemas['DraftStatus'];
  /** Shown in place of the document's name. */
  children?: ReactNode;
}

function DocumentCard({ item, title, document, status, children = document.name }: DocumentCardProps) {
  const t = useDocumentWords();
  const { name, version, sha256 } = document;
  const saving = useMutation({
    mutationFn: () => saveDocument(item, document),
  });
  const badges = (
    <>
      {status && <Badge tone={statusTones[status]}>{t(`status.${status}`)}</Badge>}
      {version > 1 && <Badge>{t('version', { version })}</Badge>}
    </>
  );
  return (
    <Card title={title} actions={badges}>
      <div className="row">
        <div className={styles.name}>{children}</div>
        <IconButton
          icon={Download}
          label={t('download', { name })}
          isDisabled={saving.isPending}
          onPress={() => saving.mutate()}
        />
      </div>
      <FileProblem error={saving.error} />
      <Preview key={sha256} item={item} document={document} />
    </Card>
  );
}
