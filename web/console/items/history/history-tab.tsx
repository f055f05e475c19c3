import type { ParafClient } from 'paraf/client';
import { useState } from 'react';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, TextArea } from '../../../shared/ui/fields.tsx';
import { Form } from '../../../shared/ui/form.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { toast } from '../../../shared/ui/toasts.tsx';
import { command } from '../../basics/api.ts';
import { useDraft } from '../../basics/use-draft.ts';
import { type ActionProps, addressOf, type PanelProps } from '../item.ts';
import { Timeline } from './timeline.tsx';
import { useHistoryWords } from './words.ts';

export function HistoryTab({ item }: PanelProps) {
  const t = useHistoryWords();
  const [onlyComments, setOnlyComments] = useState(false);
  return (
    <>
      <Card>
        <Checkbox label={t('onlyComments')} checked={onlyComments} onChange={setOnlyComments} />
        <Timeline item={item} onlyComments={onlyComments} />
      </Card>
      {item.allowedActions.includes('comment') && (
        <Card>
          <CommentForm item={item} />
        </Card>
      )}
    </>
  );
}

export function CommentDialog({ item, onClose }: ActionProps) {
  return (
    <Dialog title={useHistoryWords()('comment')} onClose={onClose}>
      <CommentForm item={item} onDone={onClose} />
    </Dialog>
  );
}

function CommentForm({ item, onDone }: PanelProps & { onDone?(): void }) {
  const t = useHistoryWords();
  const draft = useDraft(`comment ${item.id}`, { text: '' });
  const { text } = draft.typed;

  async function send(api: ParafClient) {
    await command(api.addComment({ ...addressOf(item), body: { text } }));
    toast(t('commented'));
  }

  return (
    <Form submitLabel={t('addComment')} draft={draft} onSubmit={send} onDone={onDone}>
      <TextArea
        label={t('comment')}
        name="text"
        hint={t('commentHint')}
        required
        maxLength={2000}
        value={text}
        onChange={(typed) => draft.change({ text: typed })}
      />
    </Form>
  );
}
