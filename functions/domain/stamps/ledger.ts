import { stampLimits } from '../../contract/limits.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import type { Account, Balance, LedgerEntry } from '../../contract/stamps.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import type { IssuedSerial, Movement, Stamp } from './stamp.ts';

export interface Ledger {
  balance: Balance;
  entries: number;
  /**
   * The serials that `balance.unused` counts, oldest first. Reserving one removes it in the same write, so only one
   * stamp gets it.
   */
  unusedSerials: IssuedSerial[];
  /** The stamps that `balance.reserved` and `balance.unknown` count, oldest first. */
  openStampIds: string[];
  /** The latest serials that were written off, newest first. Reconciliation asks whether they are used. */
  writtenOffSerials: string[];
}

export const emptyLedger: Ledger = {
  balance: { available: 0, reserved: 0, spent: 0, unused: 0, unknown: 0, writtenOff: 0 },
  entries: 0,
  unusedSerials: [],
  openStampIds: [],
  writtenOffSerials: [],
};

export interface Posted {
  ledger: Ledger;
  entry: LedgerEntry;
}

const openAccounts: Account[] = ['reserved', 'unknown'];

/** An invoice number is the same in any case, width or spacing. */
export function normalReference(reference: string): string {
  return reference.normalize('NFKC').toLowerCase().replace(/\s/g, '');
}

/** `earlier` is the top-up that has this reference already, if there is one. */
export function postTopUp(
  ledger: Ledger,
  { units, reference, earlier }: { units: number; reference: string; earlier?: LedgerEntry },
  by: Actor,
  now: Instant,
): Posted {
  if (earlier) {
    throw new Refusal(
      'already_exists',
      `Entry ${earlier.sequence} recorded ${earlier.units} units under that reference. Give a correction its own.`,
    );
  }
  const { available } = ledger.balance;
  if (units < 0 && available + units < 0) {
    throw invalidField(
      'units',
      'too_few_units',
      { max: available },
      `Only ${available} units are available to take back`,
    );
  }
  return post(ledger, { by, units, to: 'available', note: reference }, now);
}

/** For a charge that no held stamp accounts for, as after a mistaken release. */
export function postWriteOff(
  ledger: Ledger,
  { units, reason }: { units: number; reason: string },
  by: Actor,
  now: Instant,
): Posted {
  const { available } = ledger.balance;
  if (units > available)
    throw invalidField(
      'units',
      'too_few_units',
      { max: available },
      `Only ${available} units are available to write off`,
    );
  return post(ledger, { by, units, from: 'available', to: 'writtenOff', note: reason }, now);
}

export function postMovement(
  ledger: Ledger,
  stamp: Stamp,
  movement: Movement,
  by: Actor,
  now: Instant,
): Posted {
  const { id: stampId, projectId, itemId, issued } = stamp;
  const unusedSerials = ledger.unusedSerials.filter(({ serial }) => serial !== issued?.serial);
  if (issued && movement.to === 'unused') unusedSerials.push(issued);
  const openStampIds = ledger.openStampIds.filter((id) => id !== stampId);
  if (openAccounts.includes(movement.to)) openStampIds.push(stampId);
  const lost = issued && movement.to === 'writtenOff' ? [issued.serial] : [];
  const writtenOffSerials = [...lost, ...ledger.writtenOffSerials].slice(0, stampLimits.serialsAsked);
  return post(
    { ...ledger, unusedSerials, openStampIds, writtenOffSerials },
    { ...movement, units: 1, by, projectId, itemId, stampId, serial: issued?.serial },
    now,
  );
}

/** Moves units between accounts. Only a top-up has no `from`, so the accounts always add up to what was bought. */
function post(ledger: Ledger, posting: Omit<LedgerEntry, 'sequence' | 'at'>, now: Instant): Posted {
  const balance = { ...ledger.balance };
  if (posting.from) balance[posting.from] -= posting.units;
  balance[posting.to] += posting.units;
  const sequence = ledger.entries + 1;
  return { ledger: { ...ledger, balance, entries: sequence }, entry: { ...posting, sequence, at: now } };
}
