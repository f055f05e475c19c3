import type { EmailOrigin } from '../../contract/email-origin.ts';
import type { IntakeSettings } from '../../contract/intake.ts';
import type { NewItem } from '../../contract/items.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import { approvedLastStage } from '../approval/past-approvers.ts';
import type { Attachment } from '../items/attachment.ts';
import { andThen, type Change, type Progress, unchanged } from '../items/change.ts';
import { requireClearFlags } from '../items/flags.ts';
import { requireOperator, requireOwnerOrOperator, requireStatus, type Situation } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { isAtIntake } from '../items/item.ts';
import { tidyLabels } from '../items/triage.ts';

export interface Filing {
  id: string;
  projectId: string;
  requestedBy: Actor;
  filedBy: Actor;
  accountableId: string;
  /** For a subflow's child, which inherits its parent's authors. */
  authorIds?: string[];
  parent?: Item['parent'];
  origin?: EmailOrigin;
}

export function fileItem(filing: Filing, content: NewItem, attachments: Attachment[], now: Instant): Change {
  const { title, queue, type = 'request', priority = 'normal', dueAt, description, externalRef } = content;
  const { requesterLabel } = content;
  const flags = [...new Set(content.flags)];
  const flagReason = (flags.length > 0 && content.flagReason) || undefined;
  const fields = content.source?.fields ?? {};
  const planning = { labels: tidyLabels(content.labels), cycleId: content.cycleId };
  const item: Item = {
    ...filing,
    authorIds: filing.authorIds ?? [filing.accountableId],
    title,
    queue,
    type,
    priority,
    dueAt,
    ...planning,
    description,
    requesterLabel,
    externalRef,
    fields,
    documents: attachments.map((attachment) => attachment.document),
    checks: [],
    search: { date: now.slice(0, 10) },
    uniqueHashes: [],
    flags,
    flagReason,
    flagClearances: [],
    status: 'backlog',
    dispositions: [],
    visits: 0,
    generation: { number: 0, since: now },
    revision: 0,
    basisRevision: 0,
    evidenceRoot: '',
    createdAt: now,
    updatedAt: now,
  };
  const documents = attachments.flatMap((attachment) => attachment.evidence);
  const { requestedBy, parent, origin } = filing;
  return {
    action: 'create',
    item,
    events: [
      {
        type: 'item.filed',
        itemType: type,
        queue,
        priority,
        dueAt,
        ...planning,
        origin,
        flags: flags.length > 0 ? flags : undefined,
        flagReason,
        title,
        description,
        requesterLabel,
        externalRef,
        parentId: parent?.itemId,
        fields,
        documents,
        requestedBy,
      },
    ],
  };
}

export function requireMayPromote({ item, principal }: Situation): void {
  requireOperator(principal, item.projectId, 'promote an item. A requester submits it');
  requireStatus(item, 'backlog');
}

export function promote(situation: Situation): Change {
  requireMayPromote(situation);
  return { action: 'promote', ...promoteFromBacklog(situation.item) };
}

/** Submitting promotes and claims an item in one command, and the history shows each fact. */
export function passIntake(item: Item): Progress {
  if (!isAtIntake(item) || item.claim) return unchanged(item);
  return andThen(promoteFromBacklog(item), (ready) => ({ item: ready, events: [{ type: 'item.claimed' }] }));
}

export function promoteFromBacklog(item: Item, rule?: IntakeSettings['promotion']['on']): Progress {
  if (item.status !== 'backlog') return unchanged(item);
  return { item: { ...item, status: 'todo' }, events: [{ type: 'item.promoted', rule }] };
}

export function requireMayMarkDone(situation: Situation): void {
  if (!approvedLastStage(situation)) requireOwnerOrOperator(situation);
  requireStatus(situation.item, 'approved');
  requireClearFlags(situation.item);
}

export function markDone(situation: Situation): Change {
  requireMayMarkDone(situation);
  return { action: 'done', item: { ...situation.item, status: 'done' }, events: [{ type: 'item.done' }] };
}
