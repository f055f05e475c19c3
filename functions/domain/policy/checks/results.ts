import type { Override } from '../../../contract/items.ts';
import type { Check, CheckOverride } from '../../../contract/rules.ts';
import { Refusal } from '../../basics/refusal.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Item } from '../../items/item.ts';

export function failing(checks: Check[]): Check[] {
  return checks.filter(({ result, blocking }) => blocking && result === 'fail');
}

/**
 * The checks' results as text, for comparing. Evidence is left out, since lead days change daily without changing a
 * result.
 */
export function resultsOf(checks: Check[]): string {
  return JSON.stringify(
    checks.map((check) => [check.policyId, check.result, check.blocking, check.overrideOutcome]),
  );
}

/**
 * Refuses where a failing check takes no override, or where the round began under an unreadable policy and so has no
 * route.
 */
export function requireOverridable({ checks, run }: Item): void {
  const refused = failing(checks).find(({ overrideOutcome }) => overrideOutcome === 'refused');
  if (!refused && !run?.isUnrouted) return;
  const remedy = refused?.evidence.catchingUp ? '' : " Ask the project's admin to store a valid policy.";
  const message = refused
    ? `${refused.message} No override passes this.${remedy}`
    : 'This round began while the policy could not be read, so it has no route. Send it back, to be submitted again.';
  throw new Refusal('checks_failed', message, {
    details: { failing: [refused?.policyId ?? 'policy.invalid'] },
  });
}

export function requireChecksPass(
  { checks }: Item,
  override: Override | undefined,
): Omit<CheckOverride, 'by' | 'at'> | undefined {
  const failed = failing(checks);
  const checkIds = failed.map(({ policyId }) => policyId);
  if (failed.length === 0) return undefined;
  if (!override) {
    const findings = shorten(failed.map(({ message }) => message).join(' '), 1000);
    throw new Refusal(
      'checks_failed',
      `${findings} Send it back, or give override.reason to approve it anyway.`,
      {
        details: { failing: checkIds },
      },
    );
  }
  const isProvisional = failed.some(({ overrideOutcome }) => overrideOutcome === 'provisional');
  return { reason: override.reason, checkIds, outcome: isProvisional ? 'provisional' : undefined };
}
