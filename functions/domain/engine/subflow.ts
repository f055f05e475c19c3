import type { Actor, Instant } from '../../contract/primitives.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { barredFrom } from '../approval/separation.ts';
import { filedAt } from '../directory/rights.ts';
import { fileItem } from '../intake/filing.ts';
import { keep } from '../items/attachment.ts';
import { authorsOf } from '../items/authors.ts';
import { andThen, block, type Change, type Progress, unblock } from '../items/change.ts';
import { awaitedChildOf, hasPassed, type Item, isFinal, withRun } from '../items/item.ts';
import { completeStep, endRound } from '../items/progress.ts';

export type Launch = { childId: string } | { fault: string };

/** The child gets the parent's content and its documents' current versions. The parent still holds the documents. */
export function fileChild(parent: Item, childId: string, now: Instant): Change {
  const { projectId, requestedBy, filedBy, accountableId, title, type, description, fields } = parent;
  const link = {
    itemId: parent.id,
    depth: (parent.parent?.depth ?? 0) + 1,
    filedAt: filedAt(parent),
    queue: parent.parent?.queue ?? parent.queue,
  };
  const documents = parent.documents.map((document) => keep({ ...document, start: document.current }));
  const filing = {
    id: childId,
    projectId,
    requestedBy,
    filedBy,
    accountableId,
    authorIds: authorsOf(parent),
    parent: link,
  };
  return fileItem(filing, { title, type, description, source: { fields } }, documents, now);
}

/** Records the child that was just filed, or why none could be. Without a launch, the child is already running. */
export function reviewSubflow(item: Item, { launch, now }: { launch?: Launch; now: Instant }): Progress {
  if (!launch) return unblock(item);
  if ('fault' in launch) return block(item, 'subflow_failed', now, launch.fault);
  const { run, step } = requireActiveStep(item, 'subflow');
  const launched: Progress = {
    item: withRun(item, { children: [...run.children, { stepId: step.id, itemId: launch.childId }] }),
    events: [{ type: 'subflow.started', stepId: step.id, childId: launch.childId }],
  };
  return andThen(launched, unblock);
}

/** Moves the parent on once its child has ended. A child that was sent back or cancelled sends the parent back. */
export function followChild(
  parent: Item,
  child: Item,
  now: Instant,
  verdict: { by?: Actor; comment?: string } = {},
): Change | undefined {
  if (awaitedChildOf(parent) !== child.id || child.run?.visit) return undefined;
  const { run, step } = requireActiveStep(parent);
  const { id: childId, status, evidenceRoot: childRoot } = child;
  const approvedElsewhere = [...new Set([...run.approvedElsewhere, ...barredFrom(child)])];
  const ended: Change = {
    action: 'subflow.end',
    item: withRun(parent, { approvedElsewhere }),
    events: [{ type: 'subflow.ended', stepId: step.id, childId, status, childRoot, ...verdict }],
  };
  if (hasPassed(child)) return andThen(ended, (item) => completeStep(item, now));
  // A stamped item cannot be sent back, so it is rejected.
  const isOver = status === 'rejected' || run.stamp !== undefined;
  return andThen(ended, (item) => endRound(item, isOver ? 'rejected' : 'sent_back'));
}

/** Cancels a child whose parent no longer waits for it. */
export function followParent(child: Item, parent: Item): Change | undefined {
  if (isFinal(child) || awaitedChildOf(parent) === child.id) return undefined;
  const comment = `Item ${parent.id} is ${parent.status}, and no longer waits for this subflow.`;
  const cancelled: Change = { action: 'cancel', item: child, events: [{ type: 'item.cancelled', comment }] };
  return andThen(cancelled, (item) => endRound(item, 'cancelled'));
}
