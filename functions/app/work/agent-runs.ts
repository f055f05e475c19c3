import type { Agent } from '../../contract/agents.ts';
import { system } from '../../domain/directory/principal.ts';
import { viewOfItem } from '../../domain/engine/view.ts';
import { pin } from '../../domain/intake/submit.ts';
import { actorWithIssuersOf } from '../../domain/items/authors.ts';
import type { Item } from '../../domain/items/item.ts';
import { agentIdFor, requireAgent } from '../../domain/work/agents.ts';
import { recordStart } from '../../domain/work/claims.ts';
import {
  agentRunOf,
  askForDraft,
  hostedClaim,
  requireMayAssignAgent,
  startDrafting,
} from '../../domain/work/drafting.ts';
import { requireModel } from '../../domain/work/model.ts';
import { chooseDefinition } from '../approval/definition-choice.ts';
import type { Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { markAgentUsed, readAgents } from '../directory/intake-settings.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { recordChange } from '../items/record-change.ts';
import { loadSituation } from '../items/situation.ts';
import { requireCapacity } from './leases.ts';

export const assignAgent: Operation<'assignAgent'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const { item } = situation;
  requireMayAssignAgent(situation, body.expectedRevision);
  const [agents, policy] = await Promise.all([
    readAgents(tx, item.projectId),
    readPolicy(tx, item.projectId),
  ]);
  const agent = requireAgent(agents, body.agentId ?? agentIdFor(policy, item.queue));
  await markAgentUsed(tx, item.projectId, agent.id);
  if (agent.runs === 'hosted') {
    requireModel(agent, call.services);
    await requireCapacity(tx, item.projectId, item.claim?.id);
  }

  const waiting = { ...situation, item: { ...item, status: item.agentRun?.from ?? item.status } };
  const { definition } = await chooseDefinition(tx, waiting, {});
  const runId = newId('run');
  const change = askForDraft(situation, body, { runId, agent, definition: definition && pin(definition) });
  const asked = await recordChange(tx, item, change, actorWithIssuersOf(situation.principal));
  const left = agent.runs === 'hosted' ? await startHosted(tx, asked, agent) : asked;
  return { runId, item: viewOfItem({ ...situation, item: left, hasActed: true }) };
};

/** A hosted agent takes its offer at once, and leaves the same history as an outside one. */
async function startHosted(tx: Transaction, asked: Item, agent: Agent): Promise<Item> {
  const claim = hostedClaim(agentRunOf(asked), agent, tx.now);
  const claimed = await recordChange(tx, asked, recordStart(asked, claim), claim.worker);
  addJob(tx, { kind: 'draft', itemId: asked.id, runId: claim.id, tries: 0 });
  return recordChange(tx, claimed, startDrafting(claimed), system);
}
