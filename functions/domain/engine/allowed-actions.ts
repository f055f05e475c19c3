import { Action } from '../../contract/items.ts';
import { requireMayApprove } from '../approval/approve.ts';
import { callersAuthority } from '../approval/authority.ts';
import { requireMayComment } from '../approval/comments.ts';
import {
  requireMayCancel,
  requireMayDecline,
  requireMayReject,
  requireMaySendBack,
} from '../approval/decide.ts';
import { requireMayDelegate, requireMayWithdrawDelegation } from '../approval/delegation.ts';
import { requireMayAcknowledge, requireMayDispose } from '../approval/dispositions.ts';
import { requireMayClearFlag } from '../approval/flag-clearance.ts';
import {
  requireMayForward,
  requireMayReassign,
  requireMayWithdraw,
} from '../approval/forward-and-reassign.ts';
import { isAllowed } from '../basics/refusal.ts';
import { requireMayAssignWorkflow, requireMayRelease } from '../intake/assignment.ts';
import { requireMayPlan } from '../intake/cycles.ts';
import { requireMaySetDependencies } from '../intake/dependencies.ts';
import { requireMayEdit } from '../intake/editing.ts';
import { requireMayMarkDone, requireMayPromote } from '../intake/filing.ts';
import { requireMaySubmit } from '../intake/submit.ts';
import type { Situation } from '../items/guards.ts';
import { failing } from '../policy/checks/results.ts';
import { requireMayRetryEnvelope } from '../signing/envelopes/retrying.ts';
import { requireMayCorrectContact, requireMayResend } from '../signing/invitation.ts';
import { requireMaySign } from '../signing/sign.ts';
import { requireMayStamp } from '../stamps/ordering.ts';
import { requireMaySettle } from '../stamps/settlement.ts';
import { requireMayClaim, requireMayDropClaim, requireOwnClaim } from '../work/claims.ts';
import { requireMayAssignAgent } from '../work/drafting.ts';
import { requireMayOpenHandoff } from '../work/handoffs/opening.ts';
import { requireMayAttach } from '../work/linked/attaching.ts';
import { requireMayCreatePlan } from '../work/linked/planning.ts';
import { requireMayMove } from '../work/results.ts';

/** The same guards that the commands run, so that `allowedActions` always matches what is accepted. */
const guards: Record<Action, (situation: Situation) => unknown> = {
  update: requireMayEdit,
  promote: requireMayPromote,
  plan: requireMayPlan,
  set_dependencies: requireMaySetDependencies,
  assign_workflow: requireMayAssignWorkflow,
  release: requireMayRelease,
  assign_agent: requireMayAssignAgent,
  claim: requireMayClaim,
  give_result: requireOwnClaim,
  drop_claim: requireMayDropClaim,
  move: requireMayMove,
  submit: requireMaySubmit,
  approve: requireMayApprove,
  reject: requireMayReject,
  send_back: requireMaySendBack,
  cancel: requireMayCancel,
  decline: requireMayDecline,
  withdraw: requireMayWithdraw,
  delegate: requireMayDelegate,
  withdraw_delegation: requireMayWithdrawDelegation,
  clear_flag: requireMayClearFlag,
  comment: requireMayComment,
  forward: requireMayForward,
  reassign: requireMayReassign,
  dispose: requireMayDispose,
  acknowledge: requireMayAcknowledge,
  correct_contact: requireMayCorrectContact,
  sign: requireMaySign,
  stamp: requireMayStamp,
  settle_stamp: requireMaySettle,
  resend_invitation: requireMayResend,
  retry_envelope: requireMayRetryEnvelope,
  mark_done: requireMayMarkDone,
  open_handoff: requireMayOpenHandoff,
  create_linked_plan: requireMayCreatePlan,
  attach_linked_item: requireMayAttach,
};

export function allowedActions(situation: Situation): Action[] {
  return Action.options.filter((action) => isAllowed(() => guards[action](situation)));
}

export function isOutOfTurn(situation: Situation): boolean {
  return callersAuthority(situation)?.via === 'override';
}

export function needsOverride(situation: Situation): boolean {
  if (failing(situation.item.checks).length > 0 && isAllowed(() => requireMayApprove(situation))) return true;
  return isOutOfTurn(situation) && isAllowed(() => requireMayReject(situation));
}
