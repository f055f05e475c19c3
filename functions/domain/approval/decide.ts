import { fieldFault } from '../../contract/faults.ts';
import type { Decision } from '../../contract/items.ts';
import { isAllowed, Refusal } from '../basics/refusal.ts';
import { actorOf, requirePerson } from '../directory/principal.ts';
import { andThen, type Change } from '../items/change.ts';
import {
  isOwnerOrOperator,
  requireFresh,
  requireNoStampInProgress,
  requireNotFinal,
  requireUnstamped,
  type Situation,
} from '../items/guards.ts';
import { requireNotHandedOff } from '../items/handed-off.ts';
import { endRound, returnToStep, stepToReturnTo } from '../items/progress.ts';
import { approve, requireSeparationOfDuties } from './approve.ts';
import { requireTurn, type Turn, withReason } from './authority.ts';

export function decide(situation: Situation, decision: Decision): Change {
  switch (decision.decision) {
    case 'approve':
      return approve(situation, decision);
    case 'reject':
      return stop(situation, decision, 'rejected', requireMayReject(situation, decision.expectedRevision));
    case 'send_back':
      return stop(situation, decision, 'sent_back', requireMaySendBack(situation, decision.expectedRevision));
    case 'decline':
      return stop(situation, decision, 'sent_back', requireMayDecline(situation, decision.expectedRevision));
    case 'cancel':
      return stop(situation, decision, 'cancelled', requireMayCancel(situation, decision.expectedRevision));
  }
}

export function requireMayReject(situation: Situation, expectedRevision?: number): Turn {
  const turn = requireTurn(situation, undefined, expectedRevision);
  requireSeparationOfDuties(situation, turn);
  requireNoStampInProgress(situation.item);
  return turn;
}

export function requireMaySendBack(situation: Situation, expectedRevision?: number): Turn {
  const turn = requireMayReject(situation, expectedRevision);
  requireUnstamped(situation.item);
  return turn;
}

export function requireMayDecline(situation: Situation, expectedRevision?: number): Turn {
  requireTurn(situation, 'sign', expectedRevision);
  return requireMaySendBack(situation);
}

/** The requester and operators may cancel at any step. Anyone else must be able to reject the current one. */
export function requireMayCancel(situation: Situation, expectedRevision?: number): Turn | undefined {
  requirePerson(situation.principal);
  requireNotFinal(situation.item);
  requireFresh(situation.item, expectedRevision);
  requireNoStampInProgress(situation.item);
  if (isOwnerOrOperator(situation)) {
    requireNotHandedOff(situation.item);
    return undefined;
  }
  if (isAllowed(() => requireMayReject(situation))) return requireMayReject(situation);
  throw new Refusal(
    'not_authorised',
    'Only the requester, operators and those whom the step awaits may cancel.',
  );
}

function stop(
  { item, principal, now }: Situation,
  { decision, comment, override }: Decision,
  status: 'rejected' | 'sent_back' | 'cancelled',
  turn: Turn | undefined,
): Change {
  if (!comment) {
    throw new Refusal('comment_required', 'Say why, in a comment.', {
      errors: [{ field: 'comment', ...fieldFault('required', `Required to ${decision.replace('_', ' ')}`) }],
    });
  }
  const authority = turn && withReason(turn.authority, override);
  const earlier = decision === 'send_back' && turn && stepToReturnTo(turn.run, turn.run.stepsDone);
  const fact = decision === 'decline' ? 'step.declined' : (`item.${status}` as const);
  const change: Change = {
    action: `decide.${decision}`,
    item,
    events: [{ type: earlier ? 'step.returned' : fact, ...authority, stepId: turn?.step.id, comment }],
  };
  return andThen(change, (stopped) =>
    earlier
      ? returnToStep(stopped, earlier.id, now, { by: actorOf(principal).name, comment })
      : endRound(stopped, status),
  );
}
