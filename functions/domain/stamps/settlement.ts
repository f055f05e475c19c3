import { stampLimits } from '../../contract/limits.ts';
import type { Account, Settlement } from '../../contract/stamps.ts';
import { Refusal } from '../basics/refusal.ts';
import { requirePerson } from '../directory/principal.ts';
import { rightsOf } from '../directory/rights.ts';
import { andThen, type Change, unblock } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { withVisit } from '../items/item.ts';
import type { Ledger } from './ledger.ts';
import type { Stamp, StampOutcome, StampState } from './stamp.ts';

function choicesFor({ state, stamped }: Stamp): Settlement['outcome'][] {
  if (state === 'unknown') return ['release', 'write_off'];
  if (state !== 'stalled') return [];
  // The provider returned a file, valid or not, so the serial is used and cannot be set aside.
  return stamped ? ['retry', 'write_off'] : ['retry', 'set_aside', 'write_off'];
}

const endings: Record<Exclude<Settlement['outcome'], 'retry'>, { state: StampState; to: Account }> = {
  release: { state: 'released', to: 'available' },
  set_aside: { state: 'set_aside', to: 'unused' },
  write_off: { state: 'written_off', to: 'writtenOff' },
};

export function requireMaySettle({ item, principal, lines, now }: Situation): void {
  if (!rightsOf(requirePerson(principal), item, lines, now).permissions.includes('meterai.manage')) {
    throw new Refusal('not_authorised', 'This needs the meterai.manage permission.');
  }
  if (item.blocked?.code !== 'stamp_outcome_unknown' && item.blocked?.code !== 'stamp_stalled') {
    throw new Refusal('stamp_not_held', 'No stamp of this item awaits a decision.');
  }
}

/** An operator's decision on a held stamp. No second serial can be bought for the item until this is recorded. */
export function settleStamp(
  situation: Situation,
  stamp: Stamp,
  settlement: Settlement,
  ledger: Ledger,
): StampOutcome {
  requireMaySettle(situation);
  const { outcome, reason } = settlement;
  const possible = choicesFor(stamp);
  if (!possible.includes(outcome)) {
    const hint = possible.length > 0 ? `Choose ${possible.join(' or ')}.` : 'It needs no decision.';
    throw new Refusal('stamp_not_held', `The stamp is ${stamp.state}. ${hint}`);
  }
  if (outcome === 'set_aside' && ledger.unusedSerials.length >= stampLimits.unusedSerials) {
    throw new Refusal(
      'limit_exceeded',
      `At most ${stampLimits.unusedSerials} serials may be set aside. Use some first.`,
    );
  }
  const changeTo = (stampId: string | undefined): Change =>
    andThen<Change>(
      {
        action: 'stamp.settle',
        item: withVisit(situation.item, { stampId }),
        events: [{ type: 'stamp.settled', ...settlement, serial: stamp.issued?.serial }],
      },
      unblock,
    );

  if (outcome === 'retry') {
    const again: Stamp = {
      ...stamp,
      state: stamp.needsRedeclaring ? 'reusing' : 'issued',
      isDeadEnd: undefined,
      stamped: undefined,
      attempt: stamp.attempt + 1,
      sweeps: 0,
    };
    return { stamp: again, change: changeTo(stamp.id) };
  }
  const { state, to } = endings[outcome];
  return {
    stamp: { ...stamp, state },
    change: changeTo(undefined),
    movement: { from: stamp.state === 'unknown' ? 'unknown' : 'reserved', to, note: reason },
  };
}
