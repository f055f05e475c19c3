import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { download, uploadDocument } from 'paraf/client';
import { useState } from 'react';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { Button } from '../../../shared/ui/button.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Page } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { api, client } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { mayAskFor, type QuickKind } from '../../policy/workflows/quick-links.tsx';
import { useQuickWords } from '../../policy/workflows/quick-words.ts';
import { usePalette } from '../../policy/workflows/steps/workflow.ts';
import styles from '../../policy/workflows/steps/workflows.module.css';
import { RequestForm, type Uploaded } from './request-form.tsx';

export function SignatureRequest() {
  return <QuickRequest kind="signatures" />;
}

export function StampRequest() {
  return <QuickRequest kind="stamp" />;
}

async function upload(projectId: string, file: File): Promise<Uploaded> {
  const content = new Uint8Array(await file.arrayBuffer());
  const { id: documentId, latest: version } = await uploadDocument(client, {
    projectId,
    kind: 'signable',
    name: file.name,
    content,
  });
  if (version.origin !== 'repair') return { version, bytes: content };
  // Boxes are placed on the version that is signed.
  return { version, bytes: await download((await api.downloadDocument({ projectId, documentId })).download) };
}

function QuickRequest({ kind }: { kind: QuickKind }) {
  const t = useQuickWords();
  const projectId = useProject().id;
  const palette = usePalette(projectId);
  const [uploaded, setUploaded] = useState<Uploaded>();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File) => upload(projectId, file),
    onSuccess: setUploaded,
  });
  const chooser = (
    <FileTrigger
      acceptedFileTypes={['application/pdf', '.pdf']}
      onSelect={(files) => files?.[0] && mutate(files[0])}
    >
      <Button look={uploaded ? 'plain' : 'primary'} icon={FileUp} isPending={isPending}>
        {t(uploaded ? 'replace' : 'choose')}
      </Button>
    </FileTrigger>
  );
  const dropZone = (
    <DropZone
      className={styles.drop}
      aria-label={t('drop')}
      onDrop={async ({ items }) => {
        const file = await items.find(isFileDropItem)?.getFile();
        if (file) mutate(file);
      }}
    >
      <Empty icon={FileUp} title={t('drop')} action={chooser} />
    </DropZone>
  );
  return (
    <Page title={t(kind)} lead={uploaded?.version.name ?? t(`${kind}Lead`)} actions={uploaded && chooser}>
      <Problem error={error} />
      <Loaded query={palette}>
        {(may) => {
          if (!mayAskFor(kind, may)) return <Notice tone="warn">{t('unavailable')}</Notice>;
          return uploaded ? (
            <RequestForm kind={kind} uploaded={uploaded} mayStamp={mayAskFor('stamp', may)} />
          ) : (
            dropZone
          );
        }}
      </Loaded>
    </Page>
  );
}
