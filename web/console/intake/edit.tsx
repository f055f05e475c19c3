import type { ParafClient } from 'paraf/client';
import { useCommonWords } from '../../shared/ui/words.ts';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { useEditWords } from '../items/dialogs/edit-words.ts';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useQueueOf } from '../policy/forms/queue-of.ts';
import { BecomesAuthor } from './becomes-author.tsx';
import { type Content, ContentInputs } from './content-inputs.tsx';
import { EndsRound } from './ends-round.tsx';

/** Keeps only the changed values, so that applying them to a newer version does not undo someone else's change. */
function touched<Values extends object>(from: Values, to: Values): Partial<Values> {
  const names = Object.keys({ ...from, ...to }) as (keyof Values)[];
  return Object.fromEntries(
    names
      .filter((name) => JSON.stringify(from[name]) !== JSON.stringify(to[name]))
      .map((name) => [name, to[name]]),
  ) as Partial<Values>;
}

export function Edit({ item, onClose }: ActionProps) {
  const [t, common] = [useEditWords(), useCommonWords()];
  const { config } = useQueueOf(item);

  const { title, description = '', requesterLabel = '', type, source } = item;
  const stored: Content = {
    title,
    description,
    requesterLabel,
    type,
    fields: source.fields,
    attachments: source.documents,
  };
  const [changes, setChanges] = useDialogDraft<Partial<Content>>('edit', {});
  const content = { ...stored, ...changes, fields: { ...stored.fields, ...changes.fields } };

  async function send(api: ParafClient) {
    const { attachments, fields, ...others } = changes;
    const documents = attachments?.map(({ documentId }) => ({ documentId }));
    const body = {
      ...others,
      requesterLabel: others.requesterLabel === undefined ? undefined : others.requesterLabel.trim() || null,
      expectedRevision: item.revision,
      source: { fields: content.fields, documents },
    };
    return api.updateItem({ ...addressOf(item), body });
  }

  return (
    <ItemDialog
      item={item}
      title={t('edit')}
      submitLabel={common('save')}
      done={t('saved')}
      size="wide"
      send={send}
      onClose={onClose}
    >
      <EndsRound item={item} />
      <BecomesAuthor item={item} />
      {config && (
        <ContentInputs
          config={config}
          queueId={item.queue}
          requesterId={item.requestedBy.id}
          content={content}
          onChange={(next) =>
            setChanges({ ...touched(stored, next), fields: touched(stored.fields, next.fields) })
          }
        />
      )}
    </ItemDialog>
  );
}
