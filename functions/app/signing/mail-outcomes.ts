import { system } from '../../domain/directory/principal.ts';
import { type MailReport, recordMailOutcome } from '../../domain/signing/invitation.ts';
import { recordResultOutcome, resultSending } from '../../domain/signing/link-delivery.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { recordChange } from '../items/record-change.ts';

export async function applyMailReport(tx: Transaction, report: MailReport): Promise<void> {
  // A restored table may have lost the row.
  const invitation = await tx.get(keys.invitation(report.invitationId));
  if (!invitation) return;
  const item = await tx.require(keys.item(invitation.itemId));
  const isResult = report.sending === resultSending;
  // Record a delivery on the invitation and not on the item, so that it adds no transition to the evidence.
  if (isResult && report.outcome === 'delivered')
    tx.put(keys.invitation(invitation.id), { ...invitation, resultDeliveredAt: tx.now });
  const change = isResult
    ? recordResultOutcome(item, invitation, report, tx.now)
    : recordMailOutcome(item, report, tx.now);
  if (change) await recordChange(tx, item, change, system);
}
