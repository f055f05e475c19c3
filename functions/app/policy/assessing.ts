import type { Assessment } from '../../domain/approval/assessment.ts';
import { checkedOf, recordAssessment, willStamp } from '../../domain/approval/assessment.ts';
import type { Change } from '../../domain/items/change.ts';
import { andThen } from '../../domain/items/change.ts';
import type { Item } from '../../domain/items/item.ts';
import { writtenDraftOf } from '../../domain/items/item.ts';
import { checkItem } from '../../domain/policy/checks/check-item.ts';
import { readsDraft } from '../../domain/policy/checks/document-rules.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { departmentFieldsOf } from '../../domain/policy/queues.ts';
import { searchFactsOf } from '../../domain/records/search/search-facts.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { departmentsOf, readPolicy } from '../directory/project-policy.ts';
import { findDuplicates } from './unique-values.ts';

/**
 * Reads all that the policy's rules need, at once. It returns a function that checks the item, given whether the round
 * has a stamp step.
 */
export async function loadAssessor(
  tx: Transaction,
  item: Item,
  tried?: Policy,
): Promise<(stamps?: boolean) => Assessment> {
  const policy = tried ?? (await readPolicy(tx, item.projectId));
  const draft = policy.rules.some(readsDraft) ? writtenDraftOf(item) : undefined;
  const hasDepartment = departmentFieldsOf(item, policy).length > 0;
  const [{ uniqueHashes, ...twins }, draftText, departments] = await Promise.all([
    findDuplicates(tx, item, policy),
    draft && tx.latest(keys.draftText(draft)),
    hasDepartment ? departmentsOf(tx, item.projectId, item.requestedBy) : undefined,
  ]);
  const facts = { now: tx.now, ...twins, departments };

  return (stamps = willStamp(item, policy)) => ({
    checks: item.parent ? [] : checkItem(checkedOf(item, draftText), policy, { ...facts, willStamp: stamps }),
    search: policy.fault ? item.search : searchFactsOf(item, policy),
    uniqueHashes: policy.fault || item.parent ? item.uniqueHashes : uniqueHashes,
  });
}

/** Adds the result of the checks to a change of the item's content. */
export async function withChecks(tx: Transaction, change: Change): Promise<Change> {
  const assess = await loadAssessor(tx, change.item);
  return andThen(change, (item) => recordAssessment(item, assess()));
}
