import type { Agent } from '../../../contract/agents.ts';
import type { Queue, QueueDepartment } from '../../../contract/queues.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Policy } from '../../policy/policy.ts';
import { agentIdFor, mainAgent, requireAgent } from '../../work/agents.ts';

/** A conversation without a department covers every queue. */
export function queuesOf({ queues }: Policy, department: QueueDepartment | undefined): Queue[] {
  return queues.filter((queue) => !department || queue.department === department);
}

export function agentToConverse(
  policy: Policy,
  agents: Agent[],
  department: QueueDepartment | undefined,
): Agent {
  const agent = requireAgent(agents, department ? agentIdOf(policy, department) : mainAgent.id);
  if (agent.runs === 'hosted') return agent;
  throw new Refusal(
    'agent_not_hosted',
    `"${agent.id}" is an outside agent. Only a hosted one holds conversations.`,
  );
}

function agentIdOf(policy: Policy, department: QueueDepartment): string {
  const routes = queuesOf(policy, department).map(({ id }) => ({
    queue: id,
    agentId: agentIdFor(policy, id),
  }));
  const [first] = routes;
  if (!first) {
    throw new Refusal(
      'department_without_queue',
      `The policy has no queue for ${department}. Start a conversation without a department.`,
    );
  }
  const other = routes.find(({ agentId }) => agentId !== first.agentId);
  if (!other) return first.agentId;
  throw new Refusal(
    'department_agents_differ',
    `In ${department}, queue ${first.queue} goes to "${first.agentId}" and ${other.queue} to "${other.agentId}". An admin must give them one defaultAgent.`,
  );
}
