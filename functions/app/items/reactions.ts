import type { RecordedChange } from '../../domain/items/transition.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { auditItem } from '../directory/audit.ts';
import { listForAbsentees, updateLists } from './list-rows.ts';

export function listItem(tx: Transaction, { before, item, change, party }: RecordedChange): void {
  updateLists(tx, before, item, party);
  listForAbsentees(tx, item, change.events);
}

export function auditTransition(tx: Transaction, { change, transition }: RecordedChange): void {
  const { entry, root } = transition;
  const { projectId, itemId: subjectId, sequence, actor, events } = entry;
  const common = { actor, subjectId, outcome: 'ok' as const, evidence: { sequence, root } };
  auditItem(tx, projectId, { ...common, action: `workitem.${change.action}` });
  const override = events.find((event) => event.type === 'checks.overridden');
  if (!override) return;
  const { reason, checkIds, outcome } = override;
  auditItem(tx, projectId, { ...common, action: 'workitem.override', after: { reason, checkIds, outcome } });
}
