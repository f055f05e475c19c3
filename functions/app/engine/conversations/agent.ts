import type { Agent } from '../../../contract/agents.ts';
import type { Conversation } from '../../../contract/conversations.ts';
import { agentToConverse } from '../../../domain/engine/conversations/agent-choice.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { readAgents } from '../../directory/intake-settings.ts';
import { readPolicy } from '../../directory/project-policy.ts';

/** Worked out afresh each time, since the policy and the agents may have changed. */
export async function findAgent(
  tx: Transaction,
  { projectId, department }: Pick<Conversation, 'projectId' | 'department'>,
): Promise<Agent> {
  const [policy, agents] = await Promise.all([readPolicy(tx, projectId), readAgents(tx, projectId)]);
  return agentToConverse(policy, agents, department);
}
