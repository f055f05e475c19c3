import type { Instant } from '../../contract/primitives.ts';
import type { Balance, Between, Explanation, HeldStamp, Reconciliation } from '../../contract/stamps.ts';
import { later } from '../basics/time.ts';
import { isUnderWay, type Stamp } from './stamp.ts';

export interface ProviderBooks {
  balance: number;
  unstamped: number;
  /** For each serial that was asked about, and that the provider answered for. */
  isStamped: Record<string, boolean>;
}

/** A stamp that is under way or held, with its item's block. */
export interface OpenStamp {
  stamp: Stamp;
  blocked?: { since: Instant; cause?: string };
}

export interface Figures {
  ledger: Balance;
  open: OpenStamp[];
  writtenOffSerials: string[];
  provider: ProviderBooks;
  /** Whether the ledger changed while the provider was asked. */
  hasMoved: boolean;
}

type Expected = Reconciliation['expected'];
type Advice = Pick<HeldStamp, 'suggestion' | 'explanation'>;

/** A request that timed out may still be in the provider's queue. Our own choice: its real delay is not known. */
const lateSaleMinutes = 10;

const ledgerMoved: Explanation = {
  code: 'ledger_moved',
  message: 'The ledger changed while the provider was asked, so the two cannot be compared. Ask again.',
};

export function reconcile(figures: Figures, now: Instant): Reconciliation {
  const { ledger, provider, hasMoved } = figures;
  const expected = expectedOf(figures);
  const differences = differencesOf(provider, expected);
  const comparison = differences.length > 0 ? 'differs' : 'agrees';
  return {
    at: now,
    result: hasMoved ? 'moving' : comparison,
    ledger,
    provider: { balance: provider.balance, unstamped: provider.unstamped },
    expected,
    explanations: hasMoved ? [ledgerMoved] : [...differences, ...doubtsOf(figures)],
    held: figures.open.flatMap((open) => heldStampOf(open, figures, now) ?? []),
  };
}

function countUnderWay({ open }: Figures): number {
  return open.filter(({ stamp }) => isUnderWay(stamp)).length;
}

/**
 * The written-off units that the provider may still count as unstamped. Those known to be stamped are left out, or they
 * could hide a stray serial.
 */
function countLostInDoubt({ ledger, writtenOffSerials, provider }: Figures): number {
  return ledger.writtenOff - writtenOffSerials.filter((serial) => provider.isStamped[serial]).length;
}

function statusOf({ issued }: Stamp, provider: ProviderBooks): boolean | undefined {
  return issued && provider.isStamped[issued.serial];
}

/** The provider takes a unit when it issues a serial, and counts that serial as unstamped until it is used. */
function expectedOf(figures: Figures): Expected {
  const { ledger, open, provider } = figures;
  const stalled = open.filter(({ stamp }) => stamp.state === 'stalled');
  const countStalled = (status: boolean | undefined) =>
    stalled.filter(({ stamp }) => statusOf(stamp, provider) === status).length;
  const inDoubt = ledger.unknown + countUnderWay(figures);
  const unstamped = ledger.unused + countStalled(false);
  return {
    balance: { least: ledger.available, most: ledger.available + inDoubt },
    unstamped: {
      least: unstamped,
      most: unstamped + inDoubt + countStalled(undefined) + countLostInDoubt(figures),
    },
  };
}

function differencesOf({ balance, unstamped }: ProviderBooks, expected: Expected): Explanation[] {
  const missingUnits = Math.max(expected.balance.least - balance, 0);
  const straySerials = Math.max(unstamped - expected.unstamped.most, 0);
  const charged = Math.min(missingUnits, straySerials);
  return explain([
    [
      'charged_unrecorded',
      charged,
      'Units that the provider turned into serials that the ledger does not know',
      'A released stamp was charged, or something else uses the account. Record a write-off of as many units.',
    ],
    [
      'provider_has_more',
      balance - expected.balance.most,
      'Units that the provider has and the ledger lacks',
      'Record the purchase as a top-up. A unit that was written off may also never have been charged.',
    ],
    [
      'provider_has_fewer',
      missingUnits - charged,
      'Units that the ledger has and the provider lacks',
      'A top-up was too large, or something else uses the account. Correct it with a negative top-up.',
    ],
    [
      'stray_serials',
      straySerials - charged,
      'Unstamped serials that the ledger does not know',
      'The ledger lacks the units that bought them too. Record a top-up of as many units, and then a write-off.',
    ],
    [
      'unused_serials_gone',
      expected.unstamped.least - unstamped,
      'Serials that were set aside and are not unstamped',
      'Each is written off when a stamp next takes it.',
    ],
  ]);
}

/** Why the expected figures are ranges. */
function doubtsOf(figures: Figures): Explanation[] {
  return explain([
    ['under_way', countUnderWay(figures), 'Stamps under way', 'Each may or may not have its serial yet.'],
    [
      'outcome_unknown',
      figures.ledger.unknown,
      'Stamps whose outcome is unknown',
      'The provider may have charged for each.',
    ],
    [
      'written_off',
      countLostInDoubt(figures),
      'Units written off',
      'The provider may still count their serials as unstamped.',
    ],
  ]);
}

function explain(
  counts: [code: Explanation['code'], count: number, what: string, meaning: string][],
): Explanation[] {
  return counts
    .filter(([, count]) => count > 0)
    .map(([code, count, what, meaning]) => ({ code, count, message: `${what}: ${count}. ${meaning}` }));
}

function heldStampOf({ stamp, blocked }: OpenStamp, figures: Figures, now: Instant): HeldStamp | undefined {
  const { id: stampId, projectId, itemId, state } = stamp;
  if (!blocked || (state !== 'unknown' && state !== 'stalled')) return undefined;
  const isStampedAtProvider = statusOf(stamp, figures.provider);
  const isRecent = now < later(blocked.since, { minutes: lateSaleMinutes });
  return {
    stampId,
    projectId,
    itemId,
    documentNumber: stamp.declaration.documentNumber,
    state,
    since: blocked.since,
    cause: blocked.cause,
    serial: stamp.issued?.serial,
    isStampedAtProvider,
    ...(state === 'unknown'
      ? adviseOnUnknown(figures, isRecent)
      : adviseOnStalled(stamp, isStampedAtProvider)),
  };
}

/**
 * The provider gives only totals. So a settlement is suggested only if both totals show that all unknown stamps were
 * charged, or that none was.
 */
function adviseOnUnknown(figures: Figures, isRecent: boolean): Advice {
  const { ledger, provider } = figures;
  if (figures.hasMoved || countUnderWay(figures) > 0) {
    return { explanation: 'Other stamps are moving the figures. Ask again when they have settled.' };
  }
  const expected = expectedOf(figures);
  const charged = expected.balance.most - provider.balance;
  const others = { least: expected.unstamped.least, most: expected.unstamped.most - ledger.unknown };
  if (!isBetween(provider.balance, expected.balance) || !isBetween(provider.unstamped - charged, others)) {
    return {
      explanation: "The figures do not add up. Look for its document number in the provider's portal.",
    };
  }
  if (charged === ledger.unknown) {
    return { suggestion: 'write_off', explanation: 'Both figures show that the provider charged for it.' };
  }
  if (charged > 0) {
    return {
      explanation: `The provider charged for ${charged} of these ${ledger.unknown}. Look for its document number in the provider's portal.`,
    };
  }
  if (isRecent) {
    return {
      explanation: `Nothing is charged yet. Ask again when it has been held for ${lateSaleMinutes} minutes.`,
    };
  }
  return { suggestion: 'release', explanation: 'Both figures show that the provider charged nothing.' };
}

function adviseOnStalled(stamp: Stamp, isStamped: boolean | undefined): Advice {
  const { isDeadEnd, stamped, needsRedeclaring } = stamp;
  if (isDeadEnd && stamped) {
    return { suggestion: 'write_off', explanation: 'The serial is used, on a file that is not sound.' };
  }
  if (isStamped === undefined) return { explanation: "The serial's status at the provider is not known." };
  if (isStamped && (needsRedeclaring || isDeadEnd)) {
    return { suggestion: 'write_off', explanation: 'The serial is used, and not on this document.' };
  }
  if (isStamped)
    return { suggestion: 'retry', explanation: 'The serial is used. A retry only fetches the file.' };
  if (!isDeadEnd)
    return { suggestion: 'retry', explanation: 'The serial is unused, and the failure may have passed.' };
  if (needsRedeclaring) {
    return {
      explanation: 'The serial is unused, but the provider would not move it to this document. Ask it why.',
    };
  }
  return {
    suggestion: 'set_aside',
    explanation: 'The serial is unused, and the provider refuses this document.',
  };
}

function isBetween(figure: number, { least, most }: Between): boolean {
  return least <= figure && figure <= most;
}
