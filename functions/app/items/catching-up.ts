import type { Assessment } from '../../domain/checks/assessment.ts';
import { differsFrom, isOpenToChecks, recordAssessment } from '../../domain/checks/assessment.ts';
import { system } from '../../domain/directory/principal.ts';
import type { Item } from '../../domain/items/item.ts';
import { needsUpgrade } from '../../domain/items/upgrade.ts';
import { isLate } from '../../domain/runs/deadlines.ts';
import { lapse } from '../../domain/work/claims.ts';
import { reviewCurrentStep } from '../engine/review-step.ts';
import { loadAssessor } from '../policies/assessing.ts';
import { keys } from '../storage/keys.ts';
import type { Store, Transaction } from '../storage/transaction.ts';
import { transact } from '../storage/transaction.ts';
import { hasLapsed } from '../work/leases.ts';
import { recordChange } from './record-change.ts';
import { upgradeItem } from './upgrading.ts';

/** Whether a release, time, the policy or another item has overtaken what the item says. */
export async function isBehind(tx: Transaction, item: Item): Promise<boolean> {
  return (
    needsUpgrade(item) ||
    isLate(item, tx.now) ||
    (await hasLapsed(tx, item)) ||
    (await newAssessmentOf(tx, item)) !== undefined
  );
}

/** In a transaction of its own, so that the marks stand even if the request that found them is refused. */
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
