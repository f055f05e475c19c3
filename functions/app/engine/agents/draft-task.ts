import { Refusal } from '../../../domain/basics/refusal.ts';
import { system } from '../../../domain/directory/principal.ts';
import { requireAgent } from '../../../domain/work/agents.ts';
import { endClaim } from '../../../domain/work/claims.ts';
import { agentRunOf } from '../../../domain/work/drafting.ts';
import type { DraftingCall } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import { readAgents } from '../../directory/intake-settings.ts';
import { recordChange } from '../../items/record-change.ts';
import { loadBrief } from '../../work/briefing.ts';
import { takeDraft } from '../../work/drafts.ts';
import { leaseEndOf } from '../../work/leases.ts';
import type { HostedTask } from './task.ts';

export function draftTask({ itemId, runId }: JobOf<'draft'>): HostedTask {
  const readItem = ({ tx }: DraftingCall) => tx.require(keys.item(itemId));

  /** An admin may have stopped the agent since it was asked. */
  async function readItemToDraft(call: DraftingCall) {
    const item = await readItem(call);
    const agent = requireAgent(await readAgents(call.tx, item.projectId), agentRunOf(item).agentId);
    if (agent.runs === 'hosted') return item;
    throw new Refusal('agent_not_allowed', `"${agent.id}" is no longer a hosted agent. Assign it again.`);
  }

  return {
    async deadline(call) {
      const item = await readItem(call);
      return item.claim?.id === runId ? leaseEndOf(call.tx, item) : undefined;
    },
    async prompt(call) {
      const brief = await loadBrief(call, await readItemToDraft(call));
      return { system: brief.system, turns: [{ role: 'user', text: brief.prompt }] };
    },
    async take(call, text) {
      const item = await readItemToDraft(call);
      await recordChange(call.tx, item, await takeDraft(call, item, text), item.claim?.worker ?? system);
    },
    async fail(call, failure) {
      const item = await readItem(call);
      await recordChange(call.tx, item, endClaim(item, failure, call.tx.now), system);
    },
  };
}
