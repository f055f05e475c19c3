import type { PinnedDefinition } from '../../contract/runs.ts';
import { requireActiveStep } from '../../domain/approval/authority.ts';
import { isLate } from '../../domain/approval/deadlines.ts';
import { barredFrom } from '../../domain/approval/separation.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { system } from '../../domain/directory/principal.ts';
import { isHeldByFlag, reviewStep } from '../../domain/engine/opening.ts';
import { fileChild, type Launch } from '../../domain/engine/subflow.ts';
import { startRound } from '../../domain/intake/submit.ts';
import { andThen } from '../../domain/items/change.ts';
import { awaitedChildOf, type Item } from '../../domain/items/item.ts';
import { envelopeStepsOf } from '../../domain/signing/envelope.ts';
import { readPinned } from '../approval/definition-choice.ts';
import { planRound } from '../approval/plan.ts';
import { newId } from '../basics/ids.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readMember } from '../directory/project-policy.ts';
import { loadStaff } from '../directory/staff.ts';
import { recordChange } from '../items/record-change.ts';
import { upgradeItem } from './upgrading.ts';

/**
 * Brings the current step up to date: who is asked, deadlines, blocks and subflows. It holds the item's row even when
 * nothing changes.
 */
export async function reviewCurrentStep(tx: Transaction, stored: Item): Promise<Item> {
  const item = await upgradeItem(tx, stored);
  const active = requireActiveStep(item);
  const { step } = active;
  const [staff, delegates] = await Promise.all([
    loadStaff(tx, item, [step, ...envelopeStepsOf(active).slice(1)]),
    Promise.all((active.visit.delegations ?? []).map(({ to }) => readMember(tx, item.projectId, to.id))),
  ]);
  const launch =
    step.kind === 'subflow' && !awaitedChildOf(item) && !isHeldByFlag(item)
      ? await launchChild(tx, item, step.subflow)
      : undefined;
  const change = reviewStep(item, {
    staff,
    delegates,
    launch,
    freshInvitationId: newId('inv'),
    freshEnvelopeId: newId('env'),
    now: tx.now,
  });
  tx.hold(keys.item(item.id));
  if (!change) return item;
  const reviewed = await recordChange(tx, item, change, system);
  // Each passed deadline is recorded in a transition of its own, so repeat while one is left.
  return isLate(reviewed, tx.now) ? reviewCurrentStep(tx, reviewed) : reviewed;
}

/** The child is written in the transaction that names it on its parent, so there is never a second. */
async function launchChild(tx: Transaction, parent: Item, pinned: PinnedDefinition): Promise<Launch> {
  const definition = await readPinned(tx, parent, pinned);
  const filed = fileChild(parent, newId('itm'), tx.now);
  try {
    const plan = await planRound(tx, filed.item, definition, { message: parent.run?.message });
    const started = andThen(filed, (child) => startRound(child, plan, tx.now, barredFrom(parent)));
    return { childId: (await recordChange(tx, undefined, started, system)).id };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}
