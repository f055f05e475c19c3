import type {
  HandoffAgreement,
  HandoffDifference,
  HandoffEventOf,
  HandoffValue,
} from '../../../contract/handoffs.ts';
import type { Fields } from '../../../contract/items.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import { actorOf } from '../../directory/principal.ts';
import { agree, isMaterial, isRaised, isReached } from './agreeing.ts';
import { type HandoffChange, type HandoffSituation, openDifferencesOf, requireSeen } from './handoff.ts';
import type { Handoff } from './handoff-record.ts';
import { requireApproverOrOperator, requireFinalApproval } from './permissions.ts';
import { isSameValue, readReported, shownAs } from './values.ts';
import { requireWithinApproval } from './within-approval.ts';

/** What accepting or re-approving a difference involves. */
interface Acceptance {
  /** The item's fields, with the destination's values in place of the approved ones. */
  fields?: Fields;
  /** Absent where one person decides. */
  agreement?: HandoffAgreement;
}

export function requireMayResolve(situation: HandoffSituation): void {
  requireApproverOrOperator(situation);
  if (openDifferencesOf(situation.handoff).length === 0)
    throw new Refusal('handoff_wrong_state', 'The hand-off has no open difference.');
}

/** `corrected`: the destination was put right. `accepted`: it stays as it is, and so do the approved values. */
export function resolve(situation: HandoffSituation, decision: HandoffEventOf<'resolve'>): HandoffChange {
  const { handoff, principal, now } = situation;
  const { difference, outcome, reason } = decision;
  requireMayResolve(situation);
  requireSeen(handoff, decision.expectedRevision);
  const open = openDifferencesOf(handoff);
  const named = open.find(({ number }) => number === difference);
  if (!named)
    throw invalidField(
      'difference',
      'outdated',
      `Expected an open one: ${open.map(({ number }) => number).join(', ')}`,
    );

  const { fields, agreement }: Acceptance = outcome === 'accepted' ? requireMayAccept(situation, named) : {};
  if (agreement && !isReached(situation, agreement))
    return { action: 'resolve', fields, ...awaitOthers(handoff, [difference], agreement, reason) };
  const resolution = { outcome, by: actorOf(principal), at: now, reason };
  return {
    action: 'resolve',
    fields,
    handoff: withDifferences(handoff, [difference], { agreement, resolution }),
    fact: { type: 'handoff.resolved', difference, outcome, reason },
  };
}

export function requireMayAccept(situation: HandoffSituation, difference: HandoffDifference): Acceptance {
  const { handoff } = situation;
  const { kind, field, reported } = difference;
  const joined = () => agree(situation, 'accepted', difference.agreement);
  // A second record could be paid too, so accepting it needs the approvers' agreement.
  if (kind === 'extra_entry') return { agreement: joined() };
  const approved = handoff.values.find((one) => one.field === field);
  if (!approved || reported === undefined) return {};

  const given = { [approved.field]: reported };
  const reading = readReported(approved, given, handoff.timeZone);
  const value = 'value' in reading && !difference.cause ? reading.value : undefined;
  const fields = { ...effectiveFieldsOf(situation), ...given };
  requireWithinApproval(situation, fields, isRaised(approved, value));
  return { fields, agreement: isMaterial(approved, value) ? joined() : undefined };
}

export function requireMayReapprove(situation: HandoffSituation): Acceptance {
  const { handoff, item } = situation;
  requireApproverOrOperator(situation);
  requireFinalApproval(item);
  const adoptions = adoptionsOf(handoff);
  const fields = { ...effectiveFieldsOf(situation), ...asFields(adoptions.map(([, adopted]) => adopted)) };
  requireWithinApproval(
    situation,
    fields,
    adoptions.some((pair) => isRaised(...pair)),
  );
  if (!adoptions.some((pair) => isMaterial(...pair))) return { fields };
  const agreements = disputesOf(handoff).map(({ agreement }) => agreement);
  const isShared = agreements.every((agreement) => agreement?.outcome === 'reapproved');
  return { fields, agreement: agree(situation, 'reapproved', isShared ? agreements[0] : undefined) };
}

/** What the destination holds becomes the hand-off's approved values. The item's own fields never change. */
export function reapprove(situation: HandoffSituation, decision: HandoffEventOf<'reapprove'>): HandoffChange {
  const { handoff, principal, now } = situation;
  const { reason } = decision;
  const { fields, agreement } = requireMayReapprove(situation);
  requireSeen(handoff, decision.expectedRevision);
  const differences = disputesOf(handoff).map(({ number }) => number);
  if (agreement && !isReached(situation, agreement))
    return { action: 'reapprove', fields, ...awaitOthers(handoff, differences, agreement, reason) };

  const adopted = new Map(adoptionsOf(handoff));
  const values = handoff.values.map((approved) => adopted.get(approved) ?? approved);
  const resolution = { outcome: 'reapproved', by: actorOf(principal), at: now, reason } as const;
  return {
    action: 'reapprove',
    fields,
    handoff: { ...withDifferences(handoff, differences, { agreement, resolution }), values },
    fact: { type: 'handoff.reapproved', differences, values, reason },
  };
}

function awaitOthers(
  handoff: Handoff,
  differences: number[],
  agreement: HandoffAgreement,
  reason: string,
): Pick<HandoffChange, 'handoff' | 'fact'> {
  return {
    handoff: withDifferences(handoff, differences, { agreement }),
    fact: { type: 'handoff.agreed', differences, ...agreement, reason },
  };
}

function disputesOf(handoff: Handoff): HandoffDifference[] {
  return openDifferencesOf(handoff).filter(({ kind }) => kind === 'value');
}

/** Each disputed value, with the one that the destination holds in its place. */
function adoptionsOf(handoff: Handoff): [approved: HandoffValue, adopted: HandoffValue][] {
  const disputed = disputesOf(handoff).map(({ field }) => field);
  if (disputed.length === 0) throw new Refusal('handoff_wrong_state', 'No value has an open difference.');
  return handoff.values
    .filter(({ field }) => disputed.includes(field))
    .map((approved) => {
      const reading = readReported(approved, handoff.entry?.values ?? {}, handoff.timeZone);
      if ('value' in reading)
        return [approved, isSameValue(approved, reading.value) ? approved : reading.value];
      throw new Refusal(
        'handoff_wrong_state',
        `The destination's ${approved.field} cannot be approved: ${reading.fault.message}. Resolve that difference first.`,
      );
    });
}

/**
 * The item's fields with every value that was accepted or re-approved earlier, since two changes together may need
 * another stage.
 */
function effectiveFieldsOf({ item, handoff }: HandoffSituation): Fields {
  const changes = handoff.differences.flatMap(({ field, reported, resolution }) => {
    if (field && resolution?.outcome === 'accepted' && reported !== undefined) return [[field, reported]];
    const reapproved =
      resolution?.outcome === 'reapproved' && handoff.values.find((one) => one.field === field);
    return reapproved ? [[field, shownAs(reapproved)]] : [];
  });
  return { ...item.fields, ...Object.fromEntries(changes) };
}

function asFields(values: HandoffValue[]): Fields {
  return Object.fromEntries(values.map((value) => [value.field, shownAs(value)]));
}

function withDifferences(handoff: Handoff, numbers: number[], changes: Partial<HandoffDifference>): Handoff {
  const differences = handoff.differences.map((one) =>
    numbers.includes(one.number) ? { ...one, ...changes } : one,
  );
  return { ...handoff, differences };
}
