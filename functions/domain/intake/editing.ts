import type { Fields, ItemChanges } from '../../contract/items.ts';
import { limits } from '../../contract/limits.ts';
import { canonicalJson } from '../../evidence/encoding.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import { type Attachment, keep } from '../items/attachment.ts';
import { andThen, type Change } from '../items/change.ts';
import {
  requireFresh,
  requireNoStampInProgress,
  requireNotAChild,
  requireOwnerOrOperator,
  requireStatus,
  requireUnstamped,
  type Situation,
} from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { documentOf } from '../items/item.ts';
import { endRound } from '../items/progress.ts';
import type { Policy } from '../policy/policy.ts';
import { queueOf } from '../policy/policy.ts';
import type { QueueAndType } from '../policy/queues.ts';
import { chooseQueue } from '../policy/queues.ts';

export function requireMayEdit(situation: Situation): void {
  requireOwnerOrOperator(situation);
  requireStatus(situation.item, 'backlog', 'todo', 'sent_back', 'awaiting_review', 'in_progress');
  requireNotAChild(situation.item);
  requireNoStampInProgress(situation.item);
  requireUnstamped(situation.item);
}

/** What is left out stays as it is. */
export interface Revised extends Partial<Omit<ItemChanges, 'source'>> {
  fields?: Fields;
  attachments?: Attachment[];
  draftId?: string;
}

/** Gives nothing when nothing differs, so that saving an untouched form does not end a round. */
export function edit(situation: Situation, revised: Revised): Change | undefined {
  requireMayEdit(situation);
  requireFresh(situation.item, revised.expectedRevision);
  return revise(situation.item, revised);
}

export function revise(item: Item, revised: Revised): Change | undefined {
  const { title = item.title, queue = item.queue, type = item.type, fields = item.fields } = revised;
  const { attachments = item.documents.map(keep), draftId = item.draft?.documentId } = revised;
  const description = (revised.description ?? item.description) || undefined;
  const { requesterLabel: label = item.requesterLabel } = revised;
  const requesterLabel = label ?? undefined;
  const held = attachments.map(({ document }) => document);
  if (held.length > limits.documentsPerItem) {
    throw new Refusal(
      'limit_exceeded',
      `With its draft, an item holds ${limits.documentsPerItem} documents at most.`,
      { details: { limit: 'documentsPerItem', most: limits.documentsPerItem } },
    );
  }
  const edited = withDraft(
    { ...item, title, queue, type, description, requesterLabel, fields, documents: held },
    item,
    draftId,
  );
  if (contentOf(edited) === contentOf(item)) return undefined;

  const documents = attachments.flatMap((attachment) => attachment.evidence);
  const change: Change = {
    action: edited.draft === item.draft ? 'update' : 'draft',
    item: edited,
    events: [
      {
        type: 'item.changed',
        title,
        queue,
        itemType: type,
        description,
        requesterLabel,
        fields,
        documents,
        draftId,
      },
    ],
  };
  return item.run?.visit ? andThen(change, (under) => endRound(under, 'sent_back')) : change;
}

function withDraft(edited: Item, before: Item, documentId: string | undefined): Item {
  const [was, is] = [
    documentOf(before, before.draft?.documentId)?.start,
    documentOf(edited, documentId)?.start,
  ];
  if (!is || (was?.documentId === is.documentId && was.version === is.version)) return edited;
  return { ...edited, draft: { documentId: is.documentId, revision: before.revision + 1 } };
}

function contentOf({
  title,
  queue,
  type,
  description,
  requesterLabel,
  fields,
  documents,
  draft,
}: Item): string {
  return canonicalJson({
    title,
    queue,
    type,
    description: description || '',
    requesterLabel,
    fields,
    documents,
    draft,
  });
}

/** A numbered request stays in its queue, unless the policy has dropped that queue. */
export function queueAfterEdit(
  item: Item,
  { queue = item.queue, type = item.type }: Partial<QueueAndType>,
  policy: Policy,
): QueueAndType {
  if (queue === item.queue && type === item.type) return { queue, type };
  if (item.number && queue !== item.queue && queueOf(policy, item.queue)) {
    throw invalidField('queue', 'queue_numbered', { name: item.number });
  }
  return chooseQueue(policy, { queue, type });
}
