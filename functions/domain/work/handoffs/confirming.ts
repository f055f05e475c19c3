import type { HandoffDifference, HandoffEventOf, HandoffValue } from '../../../contract/handoffs.ts';
import type { Fields } from '../../../contract/items.ts';
import { limits } from '../../../contract/limits.ts';
import { sha256Hex } from '../../../evidence/digest.ts';
import { canonicalJson, utf8 } from '../../../evidence/encoding.ts';
import { Refusal } from '../../basics/refusal.ts';
import { fieldOf } from '../../basics/values/reading.ts';
import { actorOf } from '../../directory/principal.ts';
import { requireAttempt } from './attempts.ts';
import {
  type HandoffChange,
  type HandoffSituation,
  recorderOf,
  requireSeen,
  requireState,
} from './handoff.ts';
import type { Handoff } from './handoff-record.ts';
import { requireApproverOrOperator, requirePartner } from './permissions.ts';
import { isSameValue, readReported, shownAs } from './values.ts';

interface Confirmation {
  attempt?: number;
  destinationId: string;
  values: Fields;
}

type Found = Omit<HandoffDifference, 'number' | 'at'>;

/**
 * A report that the record exists is accepted in every state and for any attempt. Ignoring it could lead to a second
 * record.
 */
export async function confirm(
  situation: HandoffSituation,
  { attempt, destinationId, values }: HandoffEventOf<'confirm'>,
): Promise<HandoffChange | undefined> {
  requirePartner(situation);
  requireAttempt(situation.handoff, attempt);
  return recordEntry(situation, 'confirm', { attempt, destinationId, values });
}

export function requireMayConfirmOutside(situation: HandoffSituation): void {
  requireApproverOrOperator(situation);
  requireState(situation.handoff, 'open', 'failed', 'outcome_unknown');
}

/** A person made the record by hand, or found the one that an attempt made. */
export async function confirmOutside(
  situation: HandoffSituation,
  { expectedRevision, destinationId, values }: HandoffEventOf<'confirm_outside'>,
): Promise<HandoffChange | undefined> {
  requireMayConfirmOutside(situation);
  requireSeen(situation.handoff, expectedRevision);
  return recordEntry(situation, 'confirm_outside', { destinationId, values });
}

async function recordEntry(
  { handoff, principal, now }: HandoffSituation,
  action: HandoffChange['action'],
  given: Confirmation,
): Promise<HandoffChange | undefined> {
  const { destinationId } = given;
  const wanted = ['currency', ...handoff.values.map(({ field }) => field)];
  const values = Object.fromEntries(Object.entries(given.values).filter(([field]) => wanted.includes(field)));
  const confirmation = { ...given, values };
  const sha256 = await sha256Hex(canonicalJson({ destinationId, values }));
  if (handoff.confirmations.includes(sha256)) return undefined;

  const isExtra =
    handoff.withdrawal !== undefined || (handoff.entry?.destinationId ?? destinationId) !== destinationId;
  const found = isExtra
    ? extraEntry(handoff, destinationId)
    : [
        ...handoff.values.flatMap((approved) => wrongValue(handoff, approved, values)),
        ...unreportedAttempt(handoff, confirmation),
      ];
  const differences = found.map((one, index) => ({
    number: handoff.differences.length + index + 1,
    at: now,
    ...one,
  }));
  const confirmed: Handoff = {
    ...handoff,
    // A closed hand-off stays closed, so that a late report cannot make an attested payment look unpaid.
    state: handoff.state === 'closed' ? 'closed' : 'confirmed',
    entry: isExtra ? handoff.entry : { destinationId, values, by: actorOf(principal), at: now },
    recorderId: recorderOf(handoff),
    // Pending agreements are dropped, because those who agreed had not seen this report.
    differences: [...handoff.differences.map(withoutPendingAgreement), ...differences],
    confirmations: [...handoff.confirmations, sha256],
  };
  requireRoom(confirmed);
  return { action, handoff: confirmed, fact: { type: 'handoff.confirmed', ...confirmation, differences } };
}

function withoutPendingAgreement(difference: HandoffDifference): HandoffDifference {
  return difference.resolution ? difference : { ...difference, agreement: undefined };
}

function extraEntry(handoff: Handoff, destinationId: string): Found[] {
  const isKnown = openOrAcceptedDifferencesOf(handoff).some((one) => one.destinationId === destinationId);
  return isKnown ? [] : [{ kind: 'extra_entry', destinationId }];
}

function wrongValue(handoff: Handoff, approved: HandoffValue, values: Fields): Found[] {
  const { field } = approved;
  const reading = readReported(approved, values, handoff.timeZone);
  if ('value' in reading && isSameValue(reading.value, approved)) return [];

  const reported = 'value' in reading ? shownAs(reading.value) : fieldOf(values, field);
  const cause = 'fault' in reading ? reading.fault.message : undefined;
  const isKnown = openOrAcceptedDifferencesOf(handoff).some(
    (one) =>
      one.field === field && canonicalJson([one.reported, one.cause]) === canonicalJson([reported, cause]),
  );
  return isKnown ? [] : [{ kind: 'value', field, approved: shownAs(approved), reported, cause }];
}

/** When an earlier attempt is confirmed, each later one that was sent and has not failed may have made a second record. */
function unreportedAttempt({ attempts, entry }: Handoff, { attempt }: Confirmation): Found[] {
  if (entry || attempt === undefined) return [];
  return attempts
    .filter(({ number, sent, failure }) => number > attempt && sent && !failure)
    .map(({ number }) => ({ kind: 'unreported_attempt', attempt: number }));
}

/** A corrected or re-approved difference is left out, so that it is recorded anew if it is reported again. */
function openOrAcceptedDifferencesOf({ differences }: Handoff): HandoffDifference[] {
  return differences.filter(({ resolution }) => !resolution || resolution.outcome === 'accepted');
}

/** The limit is below a row's size, which leaves room for the resolution of every difference. */
function requireRoom(handoff: Handoff): void {
  const fits = utf8(JSON.stringify(handoff)).length <= limits.handoffBytes;
  if (fits && handoff.differences.length <= limits.differencesPerHandoff) return;
  throw new Refusal(
    'limit_exceeded',
    `A hand-off holds ${limits.differencesPerHandoff} differences and ${limits.handoffBytes} bytes. Tell a person of this record.`,
  );
}
