import type { Instant } from '../../contract/primitives.ts';
import type { Delegation } from '../../contract/runs.ts';
import type { Person } from '../directory/person.ts';
import { onlyAudits, rightsOf } from '../directory/rights.ts';
import { type Progress, unchanged } from '../items/change.ts';
import { type ActiveStep, type Item, withVisit } from '../items/item.ts';
import { requireActiveStep } from './authority.ts';
import { isQualified, whoMayActOn } from './who-may-act.ts';

/** Whether the step awaits some people, and none of them has been told. */
export function needsAnnouncing({ step, visit }: ActiveStep, awaited: string[]): boolean {
  const told = visit.told ?? (step.recommended ? [step.recommended.id] : awaited);
  return awaited.length > 0 && !awaited.some((id) => told.includes(id));
}

/** Ends each delegation whose delegate can no longer act, and tells the delegator that the step awaits them again. */
export function endLostDelegations(item: Item, delegates: Person[], now: Instant): Progress {
  const { step, visit } = requireActiveStep(item);
  const canAct = (person: Person) => {
    const rights = rightsOf(person, item, [], now);
    return isQualified(whoMayActOn(step, visit), rights) && !onlyAudits(rights);
  };
  const isLost = ({ to, expiresAt }: Delegation) =>
    now < expiresAt && delegates.some((person) => person.id === to.id && !canAct(person));
  const lost = visit.delegations?.filter(isLost) ?? [];
  if (lost.length === 0) return unchanged(item);
  return {
    item: withVisit(item, { delegations: visit.delegations?.filter((one) => !isLost(one)) }),
    events: lost.map(({ to, expiresAt }) => ({
      type: 'delegation.withdrawn',
      stepId: step.id,
      delegate: to,
      expiresAt,
      hadExpired: false,
    })),
    notices: [{ reason: 'awaiting_you', personIds: lost.map(({ from }) => from.id) }],
  };
}
