import type { NewHandoff } from '../../../contract/handoffs.ts';
import { limits } from '../../../contract/limits.ts';
import { hasPolicyApproval } from '../../approval/policy-approval.ts';
import { Refusal } from '../../basics/refusal.ts';
import { actorOf, requirePerson } from '../../directory/principal.ts';
import { requireFresh, requireNotAChild, type Situation } from '../../items/guards.ts';
import type { Policy } from '../../policy/policy.ts';
import type { HandoffChange } from './handoff.ts';
import type { Handoff } from './handoff-record.ts';
import { requireOnlyHandoff } from './handoff-refs.ts';
import { requireApproverOrOperator, requireFinalApproval } from './permissions.ts';
import { approvedValuesOf } from './values.ts';

export function requireMayOpenHandoff(situation: Situation): void {
  const { item, principal } = situation;
  requirePerson(principal);
  requireApproverOrOperator(situation);
  requireNotAChild(item);
  requireFinalApproval(item);
  requirePolicyApproval(situation);
  if ((item.handoffs?.length ?? 0) >= limits.handoffsPerItem)
    throw new Refusal('limit_exceeded', `An item has ${limits.handoffsPerItem} hand-offs at most.`, {
      details: { limit: 'handoffsPerItem', most: limits.handoffsPerItem },
    });
}

export function openHandoff(
  situation: Situation,
  id: string,
  request: NewHandoff,
  policy: Policy,
): HandoffChange {
  const { item, principal, now } = situation;
  const { product, object } = request;
  requireMayOpenHandoff(situation);
  requireFresh(item, request.expectedRevision);
  requireOnlyHandoff(item, { id, product, object });
  if (policy.fault) {
    throw new Refusal(
      'policy_invalid',
      "The policy cannot be read, so the fields' types are not known. Ask an admin to store it again.",
    );
  }

  const values = approvedValuesOf(item, request.fields, policy);
  const handoff: Handoff = {
    id,
    projectId: item.projectId,
    itemId: item.id,
    number: item.number,
    externalRef: item.externalRef,
    product,
    object,
    state: 'open',
    revision: 0,
    values,
    timeZone: policy.timezone,
    attempts: [{ number: 1 }],
    confirmations: [],
    differences: [],
    openedBy: actorOf(principal),
    openedAt: now,
    updatedAt: now,
  };
  return { action: 'open', handoff, fact: { type: 'handoff.opened', product, object, values } };
}

function requirePolicyApproval({ item, policy }: Situation): void {
  if (!policy?.queues.length || hasPolicyApproval(item)) return;
  throw new Refusal(
    'handoff_unapproved',
    'The item passed no route, fallback stage or listed workflow, or an author approved it. File it again in its queue.',
  );
}
