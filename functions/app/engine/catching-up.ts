import type { Assessment } from '../../domain/approval/assessment.ts';
import { differsFrom, isOpenToChecks, recordAssessment } from '../../domain/approval/assessment.ts';
import { isLate } from '../../domain/approval/deadlines.ts';
import { system } from '../../domain/directory/principal.ts';
import { needsUpgrade } from '../../domain/engine/upgrade.ts';
import type { Item } from '../../domain/items/item.ts';
import { lapse } from '../../domain/work/claims.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Store, Transaction } from '../basics/storage/transaction.ts';
import { transact } from '../basics/storage/transaction.ts';
import { recordChange } from '../items/record-change.ts';
import { loadAssessor } from '../policy/assessing.ts';
import { hasLapsed } from '../work/leases.ts';
import { reviewCurrentStep } from './review-step.ts';
import { upgradeItem } from './upgrading.ts';

/**
 * Whether the stored item is out of date: it needs an upgrade, a deadline or its lease has passed, or its checks now
 * give another result.
 */
export async function isBehind(tx: Transaction, item: Item): Promise<boolean> {
  return (
    needsUpgrade(item) ||
    isLate(item, tx.now) ||
    (await hasLapsed(tx, item)) ||
    (await newAssessmentOf(tx, item)) !== undefined
  );
}

/**
 * Records whatever `isBehind` finds. It has its own transaction, so the changes stay even if the request that found
 * them is refused.
 */
export function catchUp(store: Store, itemId: string): Promise<void> {
  return transact(store, async (tx) => {
    let item = await upgradeItem(tx, await tx.require(keys.item(itemId)));
    if (await hasLapsed(tx, item)) item = await recordChange(tx, item, lapse(item, tx.now), system);
    const assessment = await newAssessmentOf(tx, item);
    if (assessment)
      item = await recordChange(tx, item, { action: 'check', ...recordAssessment(item, assessment) }, system);
    if (isLate(item, tx.now)) await reviewCurrentStep(tx, item);
  });
}

async function newAssessmentOf(tx: Transaction, item: Item): Promise<Assessment | undefined> {
  if (!isOpenToChecks(item)) return undefined;
  const assessment = (await loadAssessor(tx, item))();
  return differsFrom(item, assessment) ? assessment : undefined;
}
