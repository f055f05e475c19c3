import {
  Decision,
  HistoryEntry,
  InboxEntry,
  Item,
  ItemChanges,
  ItemSummary,
  NewItem,
} from '../../../functions/contract/items.ts';
import { SignatureRequest, StandaloneStampRequest, Submission } from '../../../functions/contract/starts.ts';
import { definition } from './definitions.ts';
import { example } from './example.ts';
import * as item from './item-states.ts';
import { routingExamples } from './passing-on.ts';
import { boxes, documentId, externalRef, secretary, title } from './story.ts';

const itemSummary = ItemSummary.parse(item.submitted);
export const inboxEntry: InboxEntry = { ...itemSummary, actionRequired: 'sign' };

export const itemExamples = [
  example(NewItem, {
    title,
    type: 'document',
    externalRef,
    source: { fields: item.fields, documents: [{ documentId }] },
  }),
  example(ItemChanges, { expectedRevision: 1, description: item.edited.description }),
  example(Submission, { expectedRevision: 1, definitionId: definition.id, contacts: [item.client] }),
  example(SignatureRequest, {
    title,
    documentId,
    signers: [
      { positionId: 'project-manager' },
      { contact: { name: item.client.name, email: item.client.email }, placement: boxes.client },
    ],
    stamp: { positionId: 'finance' },
    message: 'As agreed on Friday.',
  }),
  example(StandaloneStampRequest, { title, documentId, positionId: 'finance' }),
  ...routingExamples,
  example(Decision, { decision: 'send_back', expectedRevision: 3, comment: 'Clause 4 has last year’s fee.' }),
  example(ItemSummary, itemSummary),
  example(InboxEntry, inboxEntry),
  example(Item, item.submitted),
  example(Item, item.filed, 'createItem'),
  example(Item, item.edited, 'updateItem'),
  example(Item, item.promoted, 'promoteItem'),
  example(Item, item.sentBack, 'decideItem', 'withdrawItem'),
  example(Item, item.signed, 'signItem', 'resendInvitation', 'retryEnvelope', 'correctContact'),
  example(Item, item.stamping, 'confirmStamp', 'settleStamp'),
  example(Item, item.done, 'markItemDone'),
  example(HistoryEntry, {
    sequence: item.promoted.revision,
    action: 'promote',
    at: item.promoted.updatedAt,
    actor: secretary,
    events: [{ type: 'item.promoted' }],
    root: item.promoted.evidenceRoot,
  }),
];
