import type * as Api from '../../../contract/handoffs.ts';
import { HandoffEventName, HandoffObjective } from '../../../contract/handoffs.ts';
import { isAllowed } from '../../basics/refusal.ts';
import * as attempts from './attempts.ts';
import { close, requireMayClose } from './closing.ts';
import { confirm, confirmOutside, requireMayConfirmOutside } from './confirming.ts';
import { type HandoffChange, type HandoffSituation, openDifferencesOf } from './handoff.ts';
import { requirePartner } from './permissions.ts';
import { reapprove, requireMayAccept, requireMayReapprove, requireMayResolve, resolve } from './resolving.ts';

/** Gives undefined for a partner's report that is a repeat, or that is outdated. */
export async function decideEvent(
  situation: HandoffSituation,
  event: Api.HandoffEvent,
): Promise<HandoffChange | undefined> {
  switch (event.event) {
    case 'send':
      return attempts.send(situation, event);
    case 'confirm':
      return confirm(situation, event);
    case 'fail':
      return attempts.fail(situation, event);
    case 'mark_unknown':
      return attempts.markUnknown(situation, event);
    case 'retry':
      return attempts.retry(situation, event);
    case 'withdraw':
      return attempts.withdraw(situation, event);
    case 'confirm_outside':
      return confirmOutside(situation, event);
    case 'resolve':
      return resolve(situation, event);
    case 'reapprove':
      return reapprove(situation, event);
    case 'close':
      return close(situation, event);
  }
}

/** The same guards that the events run, so that `allowedEvents` always matches what is accepted. */
const guards: Record<Exclude<HandoffEventName, 'close'>, (situation: HandoffSituation) => unknown> = {
  send: attempts.requireMaySend,
  confirm: requirePartner,
  fail: attempts.requireMayFail,
  mark_unknown: attempts.requireMayMarkUnknown,
  retry: attempts.requireMayRetry,
  withdraw: attempts.requireMayWithdraw,
  confirm_outside: requireMayConfirmOutside,
  resolve: requireMayResolve,
  reapprove: requireMayReapprove,
};

export function viewOfHandoff(situation: HandoffSituation): Api.Handoff {
  const { timeZone: _zone, confirmations: _hashes, recorderId: _recorder, ...shown } = situation.handoff;
  const allowedObjectives = HandoffObjective.options.filter((objective) =>
    isAllowed(() => requireMayClose(situation, objective)),
  );
  const allowedEvents = HandoffEventName.options.filter((name) =>
    name === 'close' ? allowedObjectives.length > 0 : isAllowed(() => guards[name](situation)),
  );
  const acceptable = allowedEvents.includes('resolve')
    ? openDifferencesOf(situation.handoff)
        .filter((difference) => isAllowed(() => requireMayAccept(situation, difference)))
        .map(({ number }) => number)
    : undefined;
  return { ...shown, attempt: shown.attempts.length, allowedEvents, allowedObjectives, acceptable };
}
