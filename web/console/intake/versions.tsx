import { useQuery } from '@tanstack/react-query';
import type { ParafClient } from 'paraf/client';
import { useState } from 'react';
import { SelectField, TextArea, TextField } from '../../shared/ui/fields.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { useEditWords } from '../items/dialogs/edit-words.ts';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { fetchDocument } from '../items/documents/checked-bytes.ts';
import { kindOf, textOf } from '../items/documents/file-kinds.ts';
import { useDocumentWords } from '../items/documents/words.ts';
import { type ActionProps, addressOf, type Item } from '../items/item.ts';
import { BecomesAuthor } from './becomes-author.tsx';
import { EndsRound } from './ends-round.tsx';
import { upload } from './uploads.ts';

function FileField({ label, onChoose }: { label: string; onChoose(file?: File): void }) {
  return (
    <TextField
      label={label}
      name="name"
      type="file"
      onInput={(event) => onChoose(event.currentTarget.files?.[0])}
    />
  );
}

export function NewVersion({ item, onClose }: ActionProps) {
  const [t, names] = [useEditWords(), useDocumentWords()];
  const { documents } = item.source;
  const [documentId, setDocumentId] = useDialogDraft('version.document', documents[0]?.documentId ?? '');
  const [file, setFile] = useState<File>();
  const kind = documents.find((document) => document.documentId === documentId)?.kind;
  const send = async (api: ParafClient) =>
    file && kind && upload(api, item.projectId, file, { kind, documentId });
  return (
    <ItemDialog
      item={item}
      title={t('newVersion')}
      done={t('saved')}
      isDisabled={!file || !kind}
      send={send}
      onClose={onClose}
    >
      <EndsRound item={item} />
      <BecomesAuthor item={item} />
      <SelectField
        label={names('document')}
        options={documents.map((document) => ({ value: document.documentId, label: document.name }))}
        value={documentId}
        onChange={setDocumentId}
      />
      <FileField label={t('file')} onChoose={setFile} />
    </ItemDialog>
  );
}

async function textOfDraft(item: Item): Promise<string> {
  if (!item.draft || kindOf(item.draft) !== 'text') return '';
  return textOf(await fetchDocument(item, item.draft)) ?? '';
}

/** A draft that exists gets a new version, which is pinned at once. */
export function Draft({ item, onClose }: ActionProps) {
  const [t, common] = [useEditWords(), useCommonWords()];
  const { projectId, draft } = item;
  const stored = useQuery({
    queryKey: ['draft text', draft?.sha256],
    queryFn: () => textOfDraft(item),
    staleTime: 'static',
  });
  const [text, setText] = useDialogDraft<string | undefined>('draft.text', undefined);
  const [file, setFile] = useState<File>();

  async function send(api: ParafClient) {
    // After a reload, an upload whose answer was lost may already have become the draft.
    if (!file && (text === undefined || text === stored.data)) return;
    const name = draft && kindOf(draft) === 'text' ? draft.name : 'draft.txt';
    const target = { kind: 'attachment', documentId: draft?.documentId } as const;
    const { id: documentId } = await upload(api, projectId, file ?? new File([text ?? ''], name), target);
    if (draft) return;
    await api.setDraft({
      ...addressOf(item),
      body: { documentId, expectedRevision: item.revision, submit: false },
    });
  }

  return (
    <ItemDialog
      item={item}
      title={t('writeDraft')}
      submitLabel={common('save')}
      done={t('saved')}
      size="wide"
      isDisabled={!file && (!text || text === stored.data)}
      send={send}
      onClose={onClose}
    >
      <p>{t('draftHint')}</p>
      <EndsRound item={item} />
      <BecomesAuthor item={item} />
      <Loaded query={stored}>
        {(before) => (
          <TextArea
            label={t('text')}
            rows={12}
            disabled={Boolean(file)}
            value={text ?? before}
            onChange={setText}
          />
        )}
      </Loaded>
      <FileField label={t('orFile')} onChoose={setFile} />
    </ItemDialog>
  );
}
