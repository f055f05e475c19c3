import pMap from 'p-map';
import { limits } from '../../contract/limits.ts';
import type { PolicyImpact } from '../../contract/policies.ts';
import type { Check } from '../../contract/rules.ts';
import { checkedOf, willStamp } from '../../domain/approval/assessment.ts';
import type { Item } from '../../domain/items/item.ts';
import { checkItem } from '../../domain/policy/checks/check-item.ts';
import { uniqueValuesOf } from '../../domain/policy/checks/field-rules.ts';
import { failing } from '../../domain/policy/checks/results.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import type { Need } from '../../domain/records/rebuild/rebuild.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction } from '../basics/storage/transaction.ts';
import { loadAssessor } from './assessing.ts';

const mostTried = 200;

/** Tries the running items on a policy that is not stored yet. It writes nothing, and holds no row. */
export async function impactOf(
  store: Store,
  projectId: string,
  policy: Policy,
  need: Need | undefined,
): Promise<PolicyImpact> {
  const tx = new Transaction(store);
  const { rows, last } = await store.list(partitions.openItems(projectId), { limit: limits.countedRows });
  const running = rows.filter(({ data }) => data.card.stage).map(({ sk }) => sk);
  // An item that cannot be read must not keep a policy from being saved. The rebuild reports it.
  const outcomes = await pMap(
    running.slice(0, mostTried),
    (itemId) => tryOut(tx, itemId, policy).catch(() => undefined),
    { concurrency: 25 },
  );
  const tried = outcomes.flatMap((outcome) => outcome ?? []);
  const twinChecksOf = twinFinder(policy, tx.now);
  const newFailures = tried.map(({ item, before, after }) => {
    const checks = [...after, ...(need?.unread.length ? twinChecksOf(item) : [])];
    return failedIds(checks).filter((id) => !failedIds(before).includes(id));
  });
  const isRuleBehind = need?.unread.length || tried.some(({ after }) => after.some(isCatchingUp));
  const wereAllTried = !last && running.length <= mostTried && !outcomes.includes(undefined);
  return {
    checked: tried.length,
    failing: newFailures.filter((ids) => ids.length > 0).length,
    checkIds: [...new Set(newFailures.flat())],
    isExact: wereAllTried && !(isRuleBehind && tried.length > 0),
  };
}

async function tryOut(tx: Transaction, itemId: string, policy: Policy) {
  const item = await tx.require(keys.item(itemId));
  const { run, parent } = item;
  const stepsLeft = run?.visit && !parent ? run.steps.slice(run.stepsDone) : [];
  if (!stepsLeft.some(({ kind }) => kind === 'approve')) return [];
  const [today, tried] = await Promise.all([loadAssessor(tx, item), loadAssessor(tx, item, policy)]);
  return [{ item, before: today().checks, after: tried().checks }];
}

/** A new `unique` rule has no stored values yet, so the running items are compared with each other, oldest first. */
function twinFinder(policy: Policy, now: string): (item: Item) => Check[] {
  const firsts = new Map<string, string>();
  return (item) => {
    const duplicates: Record<string, string> = {};
    for (const { ruleId, values } of uniqueValuesOf(item, policy)) {
      const first = firsts.get(values) ?? item.id;
      firsts.set(values, first);
      if (first !== item.id) duplicates[ruleId] = first;
    }
    const facts = { now, duplicates, willStamp: willStamp(item, policy) };
    return checkItem(checkedOf(item, undefined), policy, facts).filter(
      ({ evidence }) => evidence.duplicateOf,
    );
  };
}

function isCatchingUp({ evidence }: Check): boolean {
  return evidence.catchingUp === true;
}

function failedIds(checks: Check[]): string[] {
  return failing(checks.filter((check) => !isCatchingUp(check))).map(({ policyId }) => policyId);
}
