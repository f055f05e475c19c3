import { expect, it } from 'vitest';
import { refusals } from '../../../functions/contract/refusals.ts';
import * as client from '../../../lib/client/index.ts';

it('has every code of the contract', () => {
  expect(client.REFUSAL_CODES).toEqual(Object.keys(refusals));
});

it.each([
  [
    'DECISION_REFUSALS',
    'not_a_person terminal comment_required not_awaiting_review draft_changed already_approved',
  ],
  [
    'DECISION_REFUSALS',
    'separation_of_duties checks_failed not_an_approver not_authorised fraud_flag_uncleared',
  ],
  [
    'DELEGATION_REFUSALS',
    'not_a_person not_awaiting_review delegation_not_allowed not_an_approver already_approved',
  ],
  ['DELEGATION_REFUSALS', 'invalid_delegate reason_required invalid_expiry no_delegation'],
  ['ACCESS_REFUSALS', 'no_draft unknown_ref outside_project document_not_found not_authorised'],
  ['FLAG_REFUSALS', 'not_a_person invalid_flag reason_required terminal flag_not_set not_authorised'],
  [
    'HANDOFF_REFUSALS',
    'handoff_person_required handoff_tampered handoff_open_exceptions handoff_sod_conflict',
  ],
  ['INTAKE_REFUSALS', 'duplicate_source'],
  ['LINKED_REFUSALS', 'linked_case_exists linked_plan_invalid'],
  ['LINKED_PLAN_PROBLEMS', 'duplicate_key dependency_loop'],
])('WORK_ITEM_%s has %s', (name, codes) => {
  const list = new Map(Object.entries(client)).get(`WORK_ITEM_${name}`);
  expect(list).toEqual(expect.arrayContaining(codes.split(' ')));
  expect(list).not.toContain('code_incorrect');
});
