import type * as Api from '../../../contract/handoffs.ts';
import type { ItemSummary } from '../../../contract/items.ts';

/** One intended entry of an approved item in another system. */
export interface Handoff
  extends Omit<Api.Handoff, 'attempt' | 'allowedEvents' | 'allowedObjectives' | 'acceptable'> {
  /** Reported times are read as days in this zone, whatever the policy says later. */
  timeZone: string;
  /** A hash of each confirmation so far, so that a late repeat cannot undo a later one. */
  confirmations: string[];
  /** Who sent `confirm_outside`, once a partner's report has replaced their entry. */
  recorderId?: string;
}

export type HandoffTrouble = NonNullable<ItemSummary['handoffTroubles']>[number]['kind'];

/** What the item keeps of a hand-off. `sha256` is the hash of its row, so that a changed row is noticed. */
export interface HandoffRef {
  id: string;
  product: string;
  object: string;
  sha256: string;
  /** It was withdrawn, and the destination has no record from it. */
  isVoid?: true;
  /** Set while it needs a person: one of `personIds`, or an operator. */
  trouble?: { kind: HandoffTrouble; personIds: string[] };
}

export type HandoffFact =
  | ({ type: 'handoff.opened' } & Pick<Handoff, 'product' | 'object' | 'values'>)
  | { type: 'handoff.sent'; attempt: number }
  | { type: 'handoff.failed' | 'handoff.outcome_unknown'; attempt: number; reason: string }
  | {
      type: 'handoff.confirmed';
      /** Absent where a person made or found the record outside the partner's attempts. */
      attempt?: number;
      destinationId: string;
      values: Record<string, unknown>;
      differences: Api.HandoffDifference[];
    }
  | { type: 'handoff.retried'; attempt: number; reason: string; destinationChecked: boolean }
  | { type: 'handoff.withdrawn'; reason: string; destinationChecked: boolean }
  | ({ type: 'handoff.agreed'; differences: number[]; reason: string } & Api.HandoffAgreement)
  | { type: 'handoff.resolved'; difference: number; outcome: 'corrected' | 'accepted'; reason: string }
  | { type: 'handoff.reapproved'; differences: number[]; values: Api.HandoffValue[]; reason: string }
  | ({ type: 'handoff.closed' } & Api.HandoffClosure);

/** As it is sealed in the item's history. */
export type SealedHandoffFact = HandoffFact & {
  handoff: { id: string; state: Api.HandoffState; sha256: string };
};
