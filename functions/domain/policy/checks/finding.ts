import type { Fault } from '../../../contract/faults.ts';
import type { Unreadable } from '../../../contract/previews.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Check } from '../../../contract/rules.ts';
import type { Form, Submitted } from '../form.ts';
import type { Policy } from '../policy.ts';

export interface DraftText {
  text?: string;
  /** Why there is no text. */
  unreadable?: Unreadable;
  pagesWithoutText?: number;
}

/** An item, as far as rules look at it. */
export interface Checked extends Submitted {
  attachments: number;
  isStamped: boolean;
  draft?: DraftText & { version: number };
}

/** The sets of fields for which `unique` rules do not have every earlier item's values. */
export interface UniqueGaps {
  /** The rebuild has yet to read them all. */
  unread: string[];
  /** The rebuild failed on some. */
  unreadable: string[];
}

/** What rules need to know from outside the item. */
export interface CheckFacts {
  now: Instant;
  willStamp: boolean;
  /** The requester's departments, where the requester is a person. */
  departments?: string[];
  /** By rule id: the item that had the same values first. */
  duplicates?: Record<string, string>;
  uniqueGaps?: UniqueGaps;
}

export interface CheckInput {
  item: Checked;
  form: Form;
  policy: Policy;
  facts: CheckFacts;
}

/** `breach` gives the result that the rule's severity says. `unreadable` always fails. */
export interface Finding extends Pick<Check, 'message' | 'evidence' | 'faults' | 'needsSecondApprover'> {
  verdict: 'pass' | 'warn' | 'breach' | 'unreadable';
  /** The result is not known yet, so the check cannot be overridden. */
  isTemporary?: true;
}

export function unreadable(field: string, { fault }: { fault: Fault }): Finding {
  return {
    verdict: 'unreadable',
    message: `${field}: ${fault.message}.`,
    evidence: { field },
    faults: [{ field: `source.fields.${field}`, ...fault }],
  };
}

/** An empty field passes. Only a `required` rule fails on one. */
export function nothingIn(field: string): Finding {
  return { verdict: 'pass', message: `${field} is empty.`, evidence: { field } };
}
