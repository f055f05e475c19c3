import type { IntakeSettings } from '../../contract/intake.ts';
import { seededIntake } from '../../domain/intake/promotion.ts';
import { mainAgent, type StoredAgent } from '../../domain/work/agents.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export async function readIntake(tx: Transaction, projectId: string): Promise<IntakeSettings> {
  return (await tx.get(keys.intake(projectId))) ?? seededIntake;
}

export async function readAgents(tx: Transaction, projectId: string): Promise<StoredAgent[]> {
  return (await tx.get(keys.agents(projectId))) ?? [mainAgent];
}

export async function markAgentUsed(tx: Transaction, projectId: string, agentId: string): Promise<void> {
  const agents = await readAgents(tx, projectId);
  if (!agents.some(({ id, isUnused }) => id === agentId && isUnused)) return;
  const marked = agents.map((agent) => (agent.id === agentId ? { ...agent, isUnused: undefined } : agent));
  tx.put(keys.agents(projectId), marked);
}
