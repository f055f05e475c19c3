import { useMutation } from '@tanstack/react-query';
import { Paperclip, SendHorizontal, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useNavigate } from 'react-router';
import { useCommand } from '../../shared/commands/use-command.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { TextArea } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { client, command } from '../basics/api.ts';
import { upload } from '../intake/uploads.ts';
import styles from './conversation.module.css';
import { type ConversationAddress, pathOfConversation, sendDraft, useMessageDraft } from './drafts.ts';
import { useConversationWords } from './words.ts';

interface ComposerProps {
  place: ConversationAddress;
  /** The last message has yet to get its reply. */
  isWaiting?: boolean;
  buttons?: ReactNode;
}

export function Composer({ place, isWaiting, buttons }: ComposerProps) {
  const [t, navigate] = [useConversationWords(), useNavigate()];
  const draft = useMessageDraft(place);
  const { text, attachments } = draft.typed;
  const sending = useCommand((api) => command(sendDraft(api, place, draft)), draft);
  const isLocked = sending.isPending || sending.isInDoubt;
  const uploading = useMutation({
    async mutationFn(files: File[]) {
      const attached = [...attachments];
      for (const file of files) {
        const { id } = await upload(client, place.projectId, file, { kind: 'attachment' });
        attached.push({ documentId: id, name: file.name });
        draft.change({ attachments: [...attached] });
      }
    },
  });
  const isReady = sending.isInDoubt || (text.trim() !== '' && !isWaiting && !uploading.isPending);

  const send = () => {
    if (!isReady) return;
    uploading.reset();
    // The callback is not called once the composer is unmounted, so a late answer does not navigate back
    // here.
    sending.press(undefined, (sent) => place.conversationId ?? navigate(pathOfConversation(sent)));
  };
  // Enter alone is left to line breaks, and to choosing a word in a Japanese input method.
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
    key === 'Enter' && (ctrlKey || metaKey) && send();
  const detach = (removed: string) =>
    draft.change({ attachments: attachments.filter(({ documentId }) => documentId !== removed) });

  return (
    <div className="stack tight">
      {!place.conversationId && text === '' && (
        <div className="row tight">
          {(['askOpen', 'askChecks', 'askRules'] as const).map((question) => (
            <button
              key={question}
              type="button"
              className={styles.suggestion}
              onClick={() => draft.change({ text: t(question) })}
            >
              {t(question)}
            </button>
          ))}
        </div>
      )}
      <TextArea
        label={t('message')}
        name="text"
        isLabelHidden
        placeholder={t('message')}
        readOnly={isLocked}
        value={text}
        onChange={(typed) => draft.change({ text: typed })}
        onKeyDown={onKeyDown}
      />
      {attachments.length > 0 && (
        <ul className="row tight">
          {attachments.map(({ documentId, name }) => (
            <li key={documentId} className={styles.attachment}>
              {name}
              <IconButton
                icon={X}
                label={t('detach', { name })}
                isDisabled={isLocked || uploading.isPending}
                onPress={() => detach(documentId)}
              />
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
            isDisabled={isLocked || uploading.isPending}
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
