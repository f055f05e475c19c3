import { notFound } from '../../domain/basics/refusal.ts';
import { keptForHistory, requireNoUses } from '../../domain/directory/removal.ts';
import { viewOfAgent, withAgent } from '../../domain/work/agents.ts';
import type { Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { audit } from '../directory/audit.ts';
import { readAgents, readIntake } from '../directory/intake-settings.ts';
import { enterAsAdmin, enterAsOperator, enterProject } from '../directory/project-access.ts';
import { readPolicy } from '../directory/project-policy.ts';

export const getIntake: Operation<'getIntake'> = async (call, { params: { projectId } }) => {
  await enterProject(call, projectId);
  return readIntake(call.tx, projectId);
};

export const setIntake: Operation<'setIntake'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const actor = await enterAsOperator(call, projectId, 'set the rules of intake');
  const before = await readIntake(tx, projectId);
  tx.put(keys.intake(projectId), body);
  audit(tx, { actor, action: 'intake.set', subjectId: projectId, projectId, before, after: body });
  return body;
};

export const listAgents: Operation<'listAgents'> = async (call, { params: { projectId } }) => {
  await enterProject(call, projectId);
  return { entries: await readAgents(call.tx, projectId) };
};

export const setAgent: Operation<'setAgent'> = async (call, { params: { projectId, agentId }, body }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  const agents = await readAgents(tx, projectId);
  const agent = { id: agentId, ...body };
  const stored = agents.find(({ id }) => id === agentId);
  tx.put(keys.agents(projectId), withAgent(agents, { ...agent, isUnused: stored ? stored.isUnused : true }));
  const before = stored && viewOfAgent(stored);
  audit(tx, { actor, action: 'agent.set', subjectId: agentId, projectId, before, after: agent });
  return agent;
};

/** An agent that has had a key cannot be deleted, since a new agent with the same id would inherit the key. */
export const deleteAgent: Operation<'deleteAgent'> = async (call, { params: { projectId, agentId } }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  const [agents, policy, project] = await Promise.all([
    readAgents(tx, projectId),
    readPolicy(tx, projectId),
    tx.require(keys.project(projectId)),
  ]);
  const stored = agents.find(({ id }) => id === agentId);
  if (!stored) throw notFound('agent');
  const agent = viewOfAgent(stored);
  if (!stored.isUnused) throw keptForHistory(agent.name, 'disable');
  const isDefault = policy.queues.some(({ defaultAgent }) => defaultAgent === agentId);
  requireNoUses(agent.name, { policies: isDefault ? [project.name] : [] });
  tx.hold(keys.policy(projectId));
  tx.put(
    keys.agents(projectId),
    agents.filter(({ id }) => id !== agentId),
  );
  audit(tx, { actor, action: 'agent.delete', subjectId: agentId, projectId, before: agent });
  return agent;
};
