import type { Agent } from '../../contract/agents.ts';
import { limits } from '../../contract/limits.ts';
import { type Actor, ChosenId } from '../../contract/primitives.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import type { Policy } from '../policy/policy.ts';
import { queueOf } from '../policy/policy.ts';

/** `isUnused` is set at creation, and removed when the agent first gets a key or a draft to write. */
export type StoredAgent = Agent & { isUnused?: true };

export function viewOfAgent({ isUnused: _isUnused, ...agent }: StoredAgent): Agent {
  return agent;
}

/** Every project has it, until an admin changes or disables it. */
export const mainAgent: Agent = { id: 'main', name: 'Assistant', runs: 'hosted' };

/** An id that a user chooses has no underscore, so the prefix `agt_` cannot clash with one. */
export function actorOfAgent({ id, name }: Agent): Actor {
  return { kind: 'agent', id: `agt_${id}`, name };
}

export function requireAgent(agents: Agent[], agentId: string): Agent {
  const allowed = agents.filter(({ disabled }) => !disabled);
  const agent = allowed.find(({ id }) => id === agentId);
  if (agent) return agent;
  throw new Refusal(
    'agent_not_allowed',
    `The project has no agent "${agentId}", or it is disabled. It has: ${allowed.map(({ id }) => id).join(', ') || 'none'}.`,
  );
}

export function agentIdFor(policy: Policy, queue: string | undefined): string {
  return queueOf(policy, queue)?.defaultAgent ?? mainAgent.id;
}

export function withAgent(agents: StoredAgent[], agent: StoredAgent): StoredAgent[] {
  if (!ChosenId.safeParse(agent.id).success) throw invalidField('agentId', 'not_an_id', { max: 36 });
  if (agent.runs === 'hosted' && agent.capabilities?.length) {
    throw invalidField('capabilities', 'hosted_agent_works');
  }
  const others = agents.filter(({ id }) => id !== agent.id);
  if (others.length >= limits.agentsPerProject) {
    throw new Refusal(
      'limit_exceeded',
      `A project has ${limits.agentsPerProject} agents at most. Delete one, or use it again.`,
      { details: { limit: 'agentsPerProject', most: limits.agentsPerProject } },
    );
  }
  return [...others, agent].sort((one, other) => one.id.localeCompare(other.id));
}
