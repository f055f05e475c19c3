import type { StepKind } from '../../contract/steps.ts';
import { isAllowed } from '../basics/refusal.ts';
import type { Progress } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import {
  activeStepOf,
  documentOf,
  hasPassed,
  isFinal,
  sourceDocumentsOf,
  writtenDraftOf,
} from '../items/item.ts';
import type { Checked, DraftText } from '../policy/checks/finding.ts';
import { resultsOf } from '../policy/checks/results.ts';
import type { Policy } from '../policy/policy.ts';
import { roundStepsOf } from './round-steps.ts';

/** All that the policy says of an item's content, at one moment. */
export type Assessment = Pick<Item, 'checks' | 'search' | 'uniqueHashes'>;

export function checkedOf(item: Item, draftText: DraftText | undefined): Checked {
  const draft = writtenDraftOf(item);
  return {
    ...item,
    attachments: new Set(
      sourceDocumentsOf(item).map(({ start, uploadSha256 }) => uploadSha256 ?? start.sha256),
    ).size,
    isStamped: item.run?.stamp !== undefined || isStampedAlready(item),
    draft: draft && { version: draft.version, ...draftText },
  };
}

/**
 * Whether the subject, or else every signable file, or else every file, came stamped. A stamped attachment does not pay
 * the stamp duty of another document.
 */
function isStampedAlready(item: Item): boolean {
  const subject = item.run?.visit && documentOf(item, item.run.subjectId);
  const signable = subject ? [subject] : item.documents.filter(({ kind }) => kind === 'signable');
  const dutiable = signable.length > 0 ? signable : item.documents;
  return dutiable.length > 0 && dutiable.every(({ isStamped }) => isStamped);
}

/**
 * Whether the round's steps, or else the route that the item would take, include a stamp. It is worked out only for a
 * policy with a `stampDuty` rule.
 */
export function willStamp(item: Item, policy: Policy): boolean {
  if (!policy.rules.some(({ kind }) => kind === 'stampDuty')) return false;
  const stamps = (steps: { kind: StepKind }[]) => steps.some(({ kind }) => kind === 'meterai');
  if (item.run?.visit) return stamps(item.run.steps);
  const preview = () => roundStepsOf(item, policy, undefined, () => []);
  return isAllowed(preview) && stamps(preview().steps);
}

/** Checks are run again only between rounds, or while the current step is an approval. */
export function isOpenToChecks(item: Item): boolean {
  if (item.parent || isFinal(item) || hasPassed(item)) return false;
  return (activeStepOf(item)?.step.kind ?? 'approve') === 'approve';
}

export function differsFrom(item: Item, { checks, uniqueHashes }: Assessment): boolean {
  return resultsOf(checks) !== resultsOf(item.checks) || uniqueHashes.join() !== item.uniqueHashes.join();
}

export function recordAssessment(item: Item, assessment: Assessment): Progress {
  const { checks } = assessment;
  const isNews = checks.length > 0 || item.checks.length > 0;
  return { item: { ...item, ...assessment }, events: isNews ? [{ type: 'item.checked', checks }] : [] };
}
