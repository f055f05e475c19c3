import { Action } from '../../contract/items.ts';
import { failing } from '../checks/results.ts';
import { requireMayRetryEnvelope } from '../envelopes/retrying.ts';
import { requireMayOpenHandoff } from '../handoffs/opening.ts';
import { requireMayAssignWorkflow, requireMayRelease } from '../intake/assignment.ts';
import { requireMayPlan } from '../intake/cycles.ts';
import { requireMaySetDependencies } from '../intake/dependencies.ts';
import { requireMayComment } from '../items/comments.ts';
import { requireMayAcknowledge, requireMayDispose } from '../items/dispositions.ts';
import { requireMayEdit } from '../items/editing.ts';
import { requireMayClearFlag } from '../items/flag-clearance.ts';
import type { Situation } from '../items/guards.ts';
import { requireMayMarkDone, requireMayPromote } from '../items/intake.ts';
import { requireMayAttach } from '../linked/attaching.ts';
import { requireMayCreatePlan } from '../linked/planning.ts';
import { isAllowed } from '../refusal.ts';
import { requireMayStamp } from '../stamps/ordering.ts';
import { requireMaySettle } from '../stamps/settlement.ts';
import { requireMayClaim, requireMayDropClaim, requireOwnClaim } from '../work/claims.ts';
import { requireMayAssignAgent } from '../work/drafting.ts';
import { requireMayMove } from '../work/results.ts';
import { requireMayApprove } from './approve.ts';
import { callersAuthority } from './authority.ts';
import { requireMayCancel, requireMayDecline, requireMayReject, requireMaySendBack } from './decide.ts';
import { requireMayDelegate, requireMayWithdrawDelegation } from './delegation.ts';
import { requireMayForward, requireMayReassign, requireMayWithdraw } from './handing.ts';
import { requireMayCorrectContact, requireMayResend } from './invitation.ts';
import { requireMaySign } from './sign.ts';
import { requireMaySubmit } from './submit.ts';

/** The very guards that the commands run, so that a button and its command cannot disagree. */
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
