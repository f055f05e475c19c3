import type { DocumentRef } from '../../contract/documents.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { AffixedStamp } from '../../contract/runs.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { andThen, block, type Change, unblock } from '../items/change.ts';
import { type Item, withDocumentAt, withRun, withVisit } from '../items/item.ts';
import { completeStep } from '../items/progress.ts';
import { type IssuedSerial, isUnderWay, type Stamp, type StampOutcome, serialDateOf } from './stamp.ts';

const sweepsBeforeGivingUp = 3;

/** A serial that was paid for is recorded, however late it comes. */
export function recordSerial(stamp: Stamp, item: Item, issued: IssuedSerial): StampOutcome {
  if (stamp.issued) return { stamp };
  const { documentDate } = stamp.declaration;
  const inHand: Stamp = { ...stamp, issued: { ...issued, documentDate }, state: 'issued' };
  const note = 'The serial came late.';
  switch (stamp.state) {
    case 'asking':
      return { stamp: inHand };
    case 'unknown':
      return {
        stamp: inHand,
        change: { action: 'stamp.resume', ...unblock(item) },
        movement: { from: 'unknown', to: 'reserved', note },
      };
    case 'released':
    case 'written_off': {
      const from = stamp.state === 'released' ? 'available' : 'writtenOff';
      return { stamp: { ...inHand, state: 'set_aside' }, movement: { from, to: 'unused', note } };
    }
    default:
      return { stamp };
  }
}

/** Releases the reserved unit. Only for when it is certain that the provider sold no serial. */
export function recordRefusal(stamp: Stamp, item: Item, cause: string, now: Instant): StampOutcome {
  if (!['reserved', 'asking', 'unknown'].includes(stamp.state)) return { stamp };
  return {
    stamp: { ...stamp, state: 'released' },
    change: {
      action: 'stamp.release',
      ...block(withVisit(item, { stampId: undefined }), 'stamp_failed', now, cause),
    },
    movement: { from: stamp.state === 'unknown' ? 'unknown' : 'reserved', to: 'available', note: cause },
  };
}

/** Writes off a reused serial that turns out to be on a document already. No other serial is bought in its place. */
export function writeOffUsedSerial(stamp: Stamp, item: Item, now: Instant): StampOutcome {
  if (stamp.state !== 'reusing') return { stamp };
  const cause = `The serial ${stamp.issued?.serial} was set aside, but is used already. It has been written off.`;
  return {
    stamp: { ...stamp, state: 'written_off' },
    change: {
      action: 'stamp.release',
      ...block(withVisit(item, { stampId: undefined }), 'stamp_failed', now, cause),
    },
    movement: { from: 'reserved', to: 'writtenOff', note: cause },
  };
}

/**
 * Stops a stamp that cannot go on. It is released if the provider was never asked, `unknown` if no answer came, and
 * otherwise `stalled`.
 */
export function giveUp(stamp: Stamp, item: Item, cause: string, now: Instant): StampOutcome {
  if (!isUnderWay(stamp)) return { stamp };
  if (stamp.state === 'reserved') return recordRefusal(stamp, item, cause, now);
  if (stamp.state === 'asking') {
    return {
      stamp: { ...stamp, state: 'unknown' },
      change: { action: 'stamp.hold', ...block(item, 'stamp_outcome_unknown', now, cause) },
      movement: { from: 'reserved', to: 'unknown', note: cause },
    };
  }
  return {
    stamp: { ...stamp, state: 'stalled' },
    change: { action: 'stamp.hold', ...block(item, 'stamp_stalled', now, cause) },
  };
}

/** Starts another attempt for a stamp that has not moved in time, or gives up after several. */
export function sweepStamp(stamp: Stamp, item: Item, now: Instant): StampOutcome {
  if (stamp.sweeps >= sweepsBeforeGivingUp)
    return giveUp(stamp, item, 'Several attempts came to nothing.', now);
  return { stamp: { ...stamp, attempt: stamp.attempt + 1, sweeps: stamp.sweeps + 1 } };
}

export function affix(stamp: Stamp, item: Item, stamped: DocumentRef, now: Instant): StampOutcome {
  const { step, visit } = requireActiveStep(item, 'meterai');
  if (stamp.state !== 'verified' || !stamp.issued || visit.stampId !== stamp.id) {
    throw new Error(`Stamp ${stamp.id} is not ready to be affixed.`);
  }
  const affixed: AffixedStamp = {
    ...stamp.authority,
    stepId: step.id,
    by: stamp.by,
    at: now,
    stampId: stamp.id,
    serial: stamp.issued.serial,
    placement: stamp.request.placement,
  };
  const change: Change = {
    action: 'meterai',
    item: withDocumentAt(withRun(item, { stamp: affixed }), stamped),
    events: [
      {
        type: 'step.stamped',
        ...affixed,
        declaration: stamp.declaration,
        serialDate: serialDateOf(stamp),
        documents: [stamped],
      },
    ],
  };
  return {
    stamp: { ...stamp, state: 'affixed' },
    change: andThen(change, (recorded) => completeStep(recorded, now)),
    movement: { from: 'reserved', to: 'spent' },
  };
}
