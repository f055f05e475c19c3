import type { ParafClient } from 'paraf/client';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { type Content, ContentInputs } from '../../filing/content-inputs.tsx';
import { type ActionProps, addressOf } from '../item.ts';
import { useQueueOf } from '../queue-of.ts';
import { BecomesAuthor } from './becomes-author.tsx';
import { useEditWords } from './edit-words.ts';
import { EndsRound } from './ends-round.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { useSittingState } from './sitting.tsx';

/** Only what was touched is kept, so that it can be laid over a newer version without undoing another's change. */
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
  const [changes, setChanges] = useSittingState<Partial<Content>>('edit', {});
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
