import { fieldFault } from '../../contract/faults.ts';
import type { IntakeSettings } from '../../contract/intake.ts';
import type { Status } from '../../contract/items.ts';
import type { Instant } from '../../contract/primitives.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Person } from '../directory/person.ts';
import {
  actorOf,
  hasScope,
  isAuditor,
  isOperator,
  type Principal,
  requirePerson,
} from '../directory/principal.ts';
import type { ReportingLines } from '../directory/reporting-lines.ts';
import type { Policy } from '../policy/policy.ts';
import { type Item, isFinal } from './item.ts';

/** All that a rule needs in order to judge a caller's command, from consistent reads. */
export interface Situation {
  item: Item;
  principal: Principal;
  lines: ReportingLines;
  /** Those who have delegated the current step, as they are now. */
  delegators?: Person[];
  /** The policy that the principal's roles and the item's checks are from. */
  policyDigest?: string;
  policy?: Policy;
  /** Read only where the queue's readers include the requester's manager. */
  requester?: Person;
  /** Read only for an item in todo. */
  dispatch?: IntakeSettings['dispatch'];
  /** Whether the caller has acted on the item before. Absent where that has not been looked up. */
  hasActed?: boolean;
  now: Instant;
}

export function isOwnerOrOperator({ item, principal }: Situation): boolean {
  const { id } = actorOf(principal);
  return (
    [item.requestedBy.id, item.filedBy.id, item.successor?.id].includes(id) ||
    isOperator(principal, item.projectId)
  );
}

export function requireOwnerOrOperator(situation: Situation): void {
  if (isOwnerOrOperator(situation)) return;
  throw new Refusal('not_authorised', "Only the requester and the project's operators may do this.");
}

export function requireOperator(principal: Principal, projectId: string, action: string): Person {
  const person = requirePerson(principal);
  if (isOperator(principal, projectId)) return person;
  throw new Refusal('not_authorised', `Only the project's operators ${action}.`);
}

export function seesAllItems(principal: Principal, projectId: string): boolean {
  return (
    isOperator(principal, projectId) ||
    isAuditor(principal, projectId) ||
    hasScope(principal, 'items.read_all')
  );
}

export function requireNotFinal(item: Item): void {
  if (isFinal(item)) throw new Refusal('terminal', `The item is ${item.status}.`);
}

export function requireStatus(item: Item, ...statuses: Status[]): void {
  requireNotFinal(item);
  if (statuses.includes(item.status)) return;
  throw new Refusal('wrong_status', `The item is ${item.status}, and must be ${statuses.join(' or ')}.`);
}

export function requireFresh(item: Item, expectedRevision: number | undefined): void {
  if (expectedRevision === undefined) return;
  if (item.basisRevision <= expectedRevision && expectedRevision <= item.revision) return;
  throw new Refusal('stale_revision', 'The item is not as you saw it. Read it again before you act.', {
    details: { revision: item.revision },
  });
}

export function requireNoStampInProgress(item: Item): void {
  if (!item.run?.visit?.stampId) return;
  throw new Refusal(
    'stamp_in_progress',
    item.blocked
      ? "This item's stamp is held. Someone with meterai.manage must settle it first."
      : 'A stamp has been confirmed for this item. Wait for its outcome.',
  );
}

export function requireUnstamped(item: Item): void {
  if (!item.run?.stamp) return;
  throw new Refusal('already_stamped', 'A stamped item cannot start again. Reject or cancel it instead.');
}

export function requireNotAChild({ parent }: Item): void {
  if (parent)
    throw new Refusal('not_authorised', `This is a subflow of item ${parent.itemId}. Act on that one.`);
}

export function requireReason(reason: string | undefined, characters: number): string {
  if (reason && [...reason].length >= characters) return reason;
  throw new Refusal('reason_required', `Say why, in ${characters} characters or more.`, {
    errors: [
      {
        field: 'reason',
        ...fieldFault('too_short', { min: characters }, `Expected at least ${characters} characters`),
      },
    ],
  });
}

/** Call it before a command that leads to a new envelope, since the provider may already hold one for this step. */
export function requireOutcomeKnown({ blocked }: Item): void {
  if (blocked?.code !== 'envelope_outcome_unknown') return;
  throw new Refusal(
    'envelope_unsettled',
    'The provider may hold an envelope for this step. An operator must look there, and try again, first.',
  );
}
