import { DecisionResults, Decisions } from '../decisions.ts';
import { Decision, Item } from '../items.ts';
import { routeGroup } from './route.ts';

export const decisionRoutes = routeGroup({
  decideItem: {
    deniedAs: 'workitem.decide',
    isDecision: true,
    method: 'POST',
    path: '/v1/projects/{projectId}/items/{itemId}/decisions',
    summary: 'Approve, reject, send back or cancel, or decline to sign',
    credential: 'person',
    body: Decision,
    answer: Item,
    refusals: [
      'handoff_exists',
      'comment_required',
      'not_an_approver',
      'separation_of_duties',
      'reason_required',
      'already_approved',
      'checks_failed',
      'fraud_flag_uncleared',
      'draft_changed',
      'stale_revision',
      'terminal',
      'not_awaiting_review',
      'wrong_step',
      'already_stamped',
      'stamp_in_progress',
      'limit_exceeded',
    ],
  },
  decideItems: {
    isDecision: true,
    deniedAs: 'workitem.decide',
    method: 'POST',
    path: '/v1/projects/{projectId}/decisions',
    summary: 'Decide several items. Each is decided, or refused, on its own',
    credential: 'person',
    body: Decisions,
    answer: DecisionResults,
    isBatch: true,
  },
});
