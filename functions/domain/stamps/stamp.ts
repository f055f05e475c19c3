import type { Placement } from '../../contract/placement.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import type { Authority } from '../../contract/runs.ts';
import type { Account, Declaration, StampRequest } from '../../contract/stamps.ts';
import type { Change } from '../items/change.ts';
import type { StoredFile } from '../items/documents.ts';

/**
 * The states of a stamp that is under way, in order. `asking` is stored before the provider is asked for a serial. A
 * stamp that took an unused serial starts at `reusing`, and never reaches `asking`.
 */
const underWay = ['reserved', 'asking', 'reusing', 'issued', 'stamped', 'verified'] as const;

export type StampState =
  | 'prepared'
  | (typeof underWay)[number]
  | 'affixed'
  // Held until an operator settles it:
  | 'unknown'
  | 'stalled'
  // Over, with no stamp on the document:
  | 'released'
  | 'set_aside'
  | 'written_off';

export interface IssuedSerial {
  serial: string;
  /** The provider's name for the stamp's image. */
  image: string;
  /** The date that it was bought for, which the provider never changes. 0.1.0 did not keep it. */
  documentDate?: string;
}

export interface Stamp {
  id: string;
  projectId: string;
  itemId: string;
  request: StampRequest & { placement: Placement };
  declaration: Declaration;
  authority: Authority;
  by: Actor;
  confirmBy: Instant;
  state: StampState;
  /** Only the state machine's execution for this attempt may advance the stamp. */
  attempt: number;
  /** Attempts that the sweep has started since a person last acted. */
  sweeps: number;
  /** The provider's name for our upload. */
  fileId?: string;
  issued?: IssuedSerial;
  /** Its serial was bought for an earlier stamp. */
  isReused?: true;
  /** Set while the provider still has the serial down for an earlier document. */
  needsRedeclaring?: true;
  /** Set before the provider is first told to stamp. */
  wasOrdered?: true;
  /** Where the provider said that the stamped file is, until it has been fetched. */
  fileUrl?: string;
  stamped?: StoredFile;
  /** Set while it is stalled because the provider refused or returned a bad file, and not by a temporary failure. */
  isDeadEnd?: boolean;
}

export interface Movement {
  from: Account;
  to: Account;
  note?: string;
}

/** A stamp, its item and the ledger move together, in one transaction. */
export interface StampOutcome {
  stamp: Stamp;
  change?: Change;
  movement?: Movement;
}

/** The date that the provider has, where a reused serial does not have the declared one. */
export function otherDateAtProvider(
  { documentDate = 'unknown' }: IssuedSerial,
  declaration: Declaration,
): string | undefined {
  return documentDate === declaration.documentDate ? undefined : documentDate;
}

export function serialDateOf({ isReused, issued, declaration }: Stamp): string | undefined {
  return isReused && issued && otherDateAtProvider(issued, declaration);
}

export function isHeld({ state }: Stamp): boolean {
  return state === 'unknown' || state === 'stalled';
}

export function isUnderWay(stamp: Stamp): boolean {
  return underWay.some((state) => state === stamp.state);
}
