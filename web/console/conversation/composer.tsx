import { useMutation } from '@tanstack/react-query';
import { Paperclip, SendHorizontal, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useNavigate } from 'react-router';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { TextArea } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { upload } from '../filing/uploads.ts';
import styles from './conversation.module.css';
import { changeDraft, type Place, pathOfPlace, sendDraft, useDraft } from './drafts.ts';
import { useTalkWords } from './words.ts';

interface ComposerProps {
  place: Place;
  /** The last message has yet to get its reply. */
  isWaiting?: boolean;
  buttons?: ReactNode;
}

async function attach(place: Place, files: File[]): Promise<void> {
  for (const file of files) {
    const { name } = file;
    const { id } = await upload(place.projectId, file, { kind: 'attachment' });
    changeDraft(place, ({ attachments }) => ({ attachments: [...attachments, { documentId: id, name }] }));
  }
}

export function Composer({ place, isWaiting, buttons }: ComposerProps) {
  const [t, navigate] = [useTalkWords(), useNavigate()];
  const { text, attachments } = useDraft(place);
  const sending = useMutation({ mutationFn: () => sendDraft(place) });
  const uploading = useMutation({ mutationFn: (files: File[]) => attach(place, files) });
  const isReady = text.trim() !== '' && !isWaiting && !uploading.isPending;

  const send = () => {
    if (!isReady || sending.isPending) return;
    uploading.reset();
    // This is not called once the composer is gone, so a late answer takes nobody back here.
    sending.mutate(undefined, { onSuccess: (sent) => place.conversationId ?? navigate(pathOfPlace(sent)) });
  };
  // Enter alone is left to line breaks, and to choosing a word in a Japanese input method.
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    key === 'Enter' && (ctrlKey || metaKey) && send();
  const detach = (removed: string) =>
    changeDraft(place, () => ({
      attachments: attachments.filter(({ documentId }) => documentId !== removed),
    }));

  return (
    <div className="stack tight">
      {!place.conversationId && text === '' && (
        <div className="row tight">
          {(['askOpen', 'askChecks', 'askRules'] as const).map((question) => (
            <button
              key={question}
              type="button"
              className={styles.suggestion}
              onClick={() => changeDraft(place, () => ({ text: t(question) }))}
            >
              {t(question)}
            </button>
          ))}
        </div>
      )}
      <TextArea
        label={t('message')}
        isLabelHidden
        placeholder={t('message')}
        readOnly={sending.isPending}
        value={text}
        onChange={(typed) => changeDraft(place, () => ({ text: typed }))}
        onKeyDown={onKeyDown}
      />
      {attachments.length > 0 && (
        <ul className="row tight">
          {attachments.map(({ documentId, name }) => (
            <li key={documentId} className={styles.attachment}>
              {name}
              <IconButton icon={X} label={t('detach', { name })} onPress={() => detach(documentId)} />
            </li>
          ))}
        </ul>
      )}
      <Problem error={uploading.error ?? sending.error} />
      <div className="row">
        <Button
          look="primary"
          icon={SendHorizontal}
          isDisabled={!isReady}
          isPending={sending.isPending}
          onPress={send}
        >
          {t('send')}
        </Button>
        <FileTrigger allowsMultiple onSelect={(files) => uploading.mutate([...(files ?? [])])}>
          <Button
            icon={Paperclip}
            isDisabled={sending.isPending || uploading.isPending}
            isPending={uploading.isPending}
          >
            {t('attach')}
          </Button>
        </FileTrigger>
        {buttons}
      </div>
    </div>
  );
}
