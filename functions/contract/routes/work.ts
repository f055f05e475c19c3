import { Agent, AgentAssignment, AgentSettings } from '../agents.ts';
import { Item } from '../items.ts';
import { limits } from '../limits.ts';
import { ClaimedItem, OfferPage, StartedAgentRun } from '../offers.ts';
import { PageQuery, pageOf } from '../primitives.ts';
import { Brief, ClaimRelease, Lease, Move, NewClaim, WorkResult } from '../work.ts';
import { routeGroup } from './route.ts';

const resultRefusals = [
  'output_invalid',
  'edge_not_declared',
  'guard_failed',
  'route_undetermined',
  'wrong_department',
  'fraud_flag_uncleared',
  'limit_exceeded',
] as const;

export const workRoutes = routeGroup({
  listAgents: {
    method: 'GET',
    path: '/v1/projects/{projectId}/agents',
    summary: "List the project's agents",
    answer: pageOf(Agent),
  },
  setAgent: {
    method: 'PUT',
    path: '/v1/projects/{projectId}/agents/{agentId}',
    summary: 'Add an agent to the project, or change it',
    credential: 'person',
    body: AgentSettings,
    answer: Agent,
    refusals: ['limit_exceeded'],
  },
  deleteAgent: {
    method: 'DELETE',
    path: '/v1/projects/{projectId}/agents/{agentId}',
    summary: 'Delete an agent that has had no key and no draft to write',
    credential: 'person',
    answer: Agent,
    refusals: ['in_use', 'kept_for_history'],
  },
  assignAgent: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/agent-runs',
    summary: 'Ask an agent for a draft, which is then checked and submitted',
    body: AgentAssignment,
    status: 202,
    answer: StartedAgentRun,
    refusals: [
      'terminal',
      'wrong_status',
      'stale_revision',
      'already_drafting',
      'agent_not_allowed',
      'model_not_configured',
      'dependencies_open',
      'not_released',
      'wip_limit_reached',
    ],
  },
  listOffers: {
    method: 'GET',
    path: '/v1/projects/{projectId}/offers',
    summary: 'List what the caller may claim now, oldest first',
    query: PageQuery,
    answer: OfferPage,
  },
  claimItem: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/claims',
    summary: 'Claim an item that is on offer',
    body: NewClaim,
    status: 201,
    answer: ClaimedItem,
    refusals: [
      'terminal',
      'not_offered',
      'already_claimed',
      'not_released',
      'wip_limit_reached',
      'cannot_start',
    ],
  },
  getBrief: {
    method: 'GET',
    path: '/v1/projects/{projectId}/items/{itemId}/claims/{claimId}/brief',
    summary: 'Get all that the worker needs, ready to give to a model',
    answer: Brief,
    refusals: ['claim_lapsed'],
  },
  renewClaim: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/claims/{claimId}/heartbeat',
    summary: "Renew the lease of the caller's claim",
    answer: Lease,
    ignoresIdempotencyKey: true,
    refusals: ['claim_lapsed'],
  },
  giveResult: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/claims/{claimId}/result',
    summary: "Give a work step's output, or a draft",
    body: WorkResult,
    bodyBytes: 2 * limits.bodyBytes,
    answer: Item,
    refusals: ['claim_lapsed', ...resultRefusals],
  },
  dropClaim: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/claims/{claimId}/drop',
    summary: "Give a claim up. An operator may end anyone's",
    body: ClaimRelease,
    answer: Item,
    refusals: ['claim_lapsed'],
  },
  moveItem: {
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/move',
    summary: 'As an operator, move an item along an edge of its work step',
    isDecision: true,
    deniedAs: 'workitem.move',
    credential: 'person',
    body: Move,
    answer: Item,
    refusals: ['terminal', 'not_awaiting_review', 'stale_revision', 'wrong_step', ...resultRefusals],
  },
});
