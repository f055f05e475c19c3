import type { FixedAudience } from '../../contract/audiences.ts';
import type { OfferKind } from '../../contract/work.ts';
import type { Situation } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { activeStepOf, outstandingOf } from '../items/item.ts';
import { audienceOfAgent, isAgentAmong } from './agent-audiences.ts';
import { callersAuthority } from './authority.ts';
import { isCallerAmong } from './dispositions.ts';
import { askedBy, isAsked, whoMayActOn } from './who-may-act.ts';

export interface Offer {
  kind: OfferKind;
  audiences: FixedAudience[];
}

/** What a worker could claim, judged from the item alone. The project's dispatch settings are checked at the claim. */
export function offerOf(item: Item): Offer | undefined {
  if (item.claim) return undefined;
  const active = activeStepOf(item);
  if (active?.step.kind === 'work')
    return { kind: 'step', audiences: askedBy(whoMayActOn(active.step, active.visit)) };
  if (active || outstandingOf(item).length > 0) return undefined;
  if (item.agentRun) return { kind: 'draft', audiences: [audienceOfAgent(item.agentRun.agentId)] };
  const isReady = item.status === 'todo' && !item.blocked;
  return isReady && item.workflow ? { kind: 'start', audiences: item.workflow.offeredTo } : undefined;
}

/** The offer, if the caller is capable of it. */
export function offerFor(situation: Situation): Offer | undefined {
  const { item, principal } = situation;
  const offer = offerOf(item);
  if (!offer) return undefined;
  if (principal.kind === 'key')
    return principal.agent && isAgentAmong(principal.agent, offer.audiences) ? offer : undefined;
  const isCapable =
    offer.kind === 'step' ? isAsked(callersAuthority(situation)) : isCallerAmong(situation, offer.audiences);
  return isCapable ? offer : undefined;
}
