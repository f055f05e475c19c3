import type { Agent } from '../../contract/agents.ts';
import type { FixedAudience } from '../../contract/audiences.ts';
import { seatOf } from './seats.ts';

/** The audience for offering a draft to one agent: a capability that only that agent has. */
export function audienceOfAgent(agentId: string): FixedAudience {
  return { kind: 'capability', id: `agt_${agentId}` };
}

export function audiencesOfAgent({ id, capabilities = [] }: Agent): FixedAudience[] {
  return [
    audienceOfAgent(id),
    ...capabilities.map((name): FixedAudience => ({ kind: 'capability', id: name })),
  ];
}

export function takesOffers({ runs, disabled }: Agent): boolean {
  return runs === 'outside' && !disabled;
}

export function isAgentAmong(agent: Agent, audiences: FixedAudience[]): boolean {
  const own = audiencesOfAgent(agent).map(seatOf);
  return takesOffers(agent) && audiences.some((audience) => own.includes(seatOf(audience)));
}
