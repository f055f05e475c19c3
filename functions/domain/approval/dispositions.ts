import type { FixedAudience, NamedAudience } from '../../contract/audiences.ts';
import type { Disposition } from '../../contract/items.ts';
import { limits } from '../../contract/limits.ts';
import { isAllowed, notFound, Refusal } from '../basics/refusal.ts';
import { actorOf, requirePerson } from '../directory/principal.ts';
import { belongsTo, rightsOf } from '../directory/rights.ts';
import type { Change } from '../items/change.ts';
import { isOwnerOrOperator, requireNotFinal, type Situation } from '../items/guards.ts';
import { requireMayReject } from './decide.ts';

/** A disposition lets its recipients read the item, so a recipient may not send one on just for being a recipient. */
export function requireMayDispose(situation: Situation): void {
  requirePerson(situation.principal);
  requireNotFinal(situation.item);
  if (!isOwnerOrOperator(situation) && !isAllowed(() => requireMayReject(situation))) {
    throw new Refusal(
      'not_authorised',
      'Only the requester, operators and those whom the step awaits send instructions.',
    );
  }
  if (situation.item.dispositions.length >= limits.dispositionsPerItem) {
    throw new Refusal('limit_exceeded', `An item takes ${limits.dispositionsPerItem} instructions at most.`, {
      details: { limit: 'dispositionsPerItem', most: limits.dispositionsPerItem },
    });
  }
}

export function dispose(situation: Situation, to: NamedAudience[], instruction: string): Change {
  const { item, principal, now } = situation;
  requireMayDispose(situation);
  const by = actorOf(principal);
  const number = item.dispositions.length + 1;
  return {
    action: 'dispose',
    item: { ...item, dispositions: [...item.dispositions, { number, by, at: now, instruction, to }] },
    events: [{ type: 'item.disposed', number, to, instruction }],
    notices: [{ reason: 'disposed', personIds: [], audiences: to, exceptId: by.id }],
  };
}

export function isCallerAmong(
  { item, principal, lines, now }: Situation,
  audiences: FixedAudience[],
): boolean {
  if (principal.kind !== 'person' || audiences.length === 0) return false;
  const rights = rightsOf(principal.person, item, lines, now);
  return audiences.some((audience) => belongsTo(rights, audience));
}

export function unacknowledged({ to }: Disposition): NamedAudience[] {
  return to.filter(({ acknowledged }) => !acknowledged);
}

export function numbersToAcknowledge(situation: Situation): number[] {
  return situation.item.dispositions
    .filter((disposition) => isCallerAmong(situation, unacknowledged(disposition)))
    .map(({ number }) => number);
}

export function owesAcknowledgement(situation: Situation): boolean {
  return numbersToAcknowledge(situation).length > 0;
}

export function requireMayAcknowledge(situation: Situation): void {
  if (!owesAcknowledgement(situation)) throw notFound('instruction to you');
}

/** One holder acknowledges for their position. A second time changes nothing. */
export function acknowledge(situation: Situation, number: number): Change | undefined {
  const { item, principal, now } = situation;
  requirePerson(principal);
  const disposition = item.dispositions.find((one) => one.number === number);
  if (!disposition || !isCallerAmong(situation, disposition.to)) throw notFound('instruction to you');
  const owed = unacknowledged(disposition).filter((audience) => isCallerAmong(situation, [audience]));
  if (owed.length === 0) return undefined;

  const acknowledged = { by: actorOf(principal), at: now };
  const to = disposition.to.map((audience) =>
    owed.includes(audience) ? { ...audience, acknowledged } : audience,
  );
  return {
    action: 'acknowledge',
    item: {
      ...item,
      dispositions: item.dispositions.map((one) => (one === disposition ? { ...one, to } : one)),
    },
    events: [{ type: 'item.acknowledged', number }],
  };
}
