import type { Agent, AgentAssignment, AgentRun } from '../../contract/agents.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { PinnedDefinition } from '../../contract/runs.ts';
import type { Claim, LastError } from '../../contract/work.ts';
import { Refusal } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import { actorOf } from '../directory/principal.ts';
import { revise } from '../intake/editing.ts';
import { promoteFromBacklog } from '../intake/filing.ts';
import { requireMaySubmit } from '../intake/submit.ts';
import type { Attachment } from '../items/attachment.ts';
import { keep } from '../items/attachment.ts';
import type { Change } from '../items/change.ts';
import { andThen, unchanged } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { sourceDocumentsOf } from '../items/item.ts';
import { actorOfAgent } from './agents.ts';

const runsRemembered = 20;

export function requireMayAssignAgent(situation: Situation, expectedRevision?: number): void {
  const { item, now } = situation;
  const { claim, agentRun } = item;
  // An agent's draft is submitted, so whoever asks for one must be able to submit.
  requireMaySubmit(
    { ...situation, item: { ...item, status: agentRun?.from ?? item.status } },
    expectedRevision,
  );
  const freeAt = claim && later(claim.since, { minutes: limits.draftingMinutes });
  if (!freeAt || freeAt <= now) return;
  throw new Refusal(
    'already_drafting',
    `${claim.worker.name} is writing the draft. It may be assigned again from ${freeAt}.`,
    {
      details: { freeAt },
    },
  );
}

/** Offers the item to the agent. An earlier agent run is replaced, and its draft will be refused. */
export function askForDraft(
  situation: Situation,
  { instructions, expectedRevision }: AgentAssignment,
  { runId, agent, definition }: { runId: string; agent: Agent; definition?: PinnedDefinition },
): Change {
  const { item, principal, now } = situation;
  requireMayAssignAgent(situation, expectedRevision);
  const run = {
    id: runId,
    agentId: agent.id,
    assignedBy: actorOf(principal),
    assignedAt: now,
    instructions: instructions || undefined,
  };
  const promoted = promoteFromBacklog({ ...item, status: item.agentRun?.from ?? item.status });
  return andThen({ action: 'assign_agent', ...promoted }, (ready) => ({
    item: {
      ...ready,
      assignee: actorOfAgent(agent),
      agentRun: { ...run, agent: actorOfAgent(agent), from: ready.status, definition },
      runIds: [...(item.runIds ?? []), runId].slice(-runsRemembered),
      claim: undefined,
      lastError: undefined,
    },
    events: [{ type: 'agent.assigned', run }],
  }));
}

/** A hosted agent sends no heartbeats, so its lease is as long as a run may be. */
export function hostedClaim({ id }: AgentRun, agent: Agent, now: Instant): Claim {
  const leaseMinutes = limits.draftingMinutes;
  return { id, kind: 'draft', worker: actorOfAgent(agent), agentId: agent.id, since: now, leaseMinutes };
}

export function agentRunOf({ agentRun }: Item): NonNullable<Item['agentRun']> {
  if (!agentRun) throw new Error('No agent has been asked for a draft.');
  return agentRun;
}

export function startDrafting(item: Item): Change {
  const { id: runId, agentId } = agentRunOf(item);
  return {
    action: 'draft.start',
    item: { ...item, status: 'drafting' },
    events: [{ type: 'draft.started', runId, agentId }],
  };
}

export function pinDraft(item: Item, draft: Attachment): Change {
  const { id: runId, agentId } = agentRunOf(item);
  const attachments = [...sourceDocumentsOf(item).map(keep), draft];
  const given: Change = { action: 'draft', item, events: [{ type: 'draft.given', runId, agentId }] };
  const draftId = draft.document.current.documentId;
  return andThen(given, (drafting) => revise(drafting, { attachments, draftId }) ?? unchanged(drafting));
}

/** Restores the status from before the agent run, and tells the requester and whoever asked for the draft. */
export function failDraft(item: Item, lastError: LastError): Change {
  const { id: claimId, assignedBy, from: status } = agentRunOf(item);
  const people = [assignedBy, item.requestedBy].filter(({ kind }) => kind === 'person');
  const personIds = people.length > 0 ? people.map(({ id }) => id) : [item.accountableId];
  return {
    action: 'draft_failed',
    item: { ...item, status, claim: undefined, agentRun: undefined, lastError },
    events: [{ type: 'claim.ended', claimId, ...lastError }],
    notices: [{ reason: 'draft_failed', personIds }],
  };
}

/** Fails a draft that the agent never claimed, so that an agent that is down does not leave the item waiting. */
export function expireUnclaimed(item: Item, runId: string, now: Instant): Change | undefined {
  if (item.agentRun?.id !== runId || item.claim) return undefined;
  const { agent: worker } = item.agentRun;
  return failDraft(item, {
    code: 'lapsed',
    message: `The agent did not claim it in ${limits.draftOfferHours} hours.`,
    worker,
    at: now,
  });
}
