import { describe, expect, it } from 'vitest';
import { callersAuthority } from '../../../../functions/domain/approval/authority.ts';
import { decide } from '../../../../functions/domain/approval/decide.ts';
import { acknowledge, dispose } from '../../../../functions/domain/approval/dispositions.ts';
import { forward, reassign, withdraw } from '../../../../functions/domain/approval/forward-and-reassign.ts';
import { mayRead } from '../../../../functions/domain/approval/visibility.ts';
import { allowedActions } from '../../../../functions/domain/engine/allowed-actions.ts';
import { actionRequiredOf } from '../../../../functions/domain/records/search/tasks.ts';
import { applied, as, person, refusalOf, requester, staffOf, step, underReview } from '../builders.ts';

const [manager, finance] = [person('budi', 'manager'), person('dewi', 'finance')];
const operator = person('rina', 'director', {}, { roles: ['operator'] });
const position = (id) => ({ kind: 'position', id, name: id });
const successors = (audience) => ({ to: [audience], staff: staffOf(manager, finance, operator) });
const approving = () => underReview([step('approve', 'manager'), step('approve', 'ceo')]);
const signing = () => underReview([step('sign', 'manager')]);
const codeOf = (rule) => refusalOf(rule)?.code;

describe('forwarding', () => {
  const forwarded = (who, item, id) =>
    forward(as(who, item), { expectedRevision: item.revision }, successors(position(id)));

  it('hands the step over in a new visit, and leaves the pinned steps as they were', async () => {
    const before = await approving();
    const item = await applied(before, forwarded(manager, before, 'finance'));
    expect([callersAuthority(as(finance, item))?.via, callersAuthority(as(manager, item))]).toEqual([
      'position',
      undefined,
    ]);
    expect([item.run.steps, item.visits]).toEqual([before.run.steps, 2]);
  });

  it.each([
    ['a signature', signing, manager, 'finance', 'wrong_step'],
    ["someone else's step", approving, finance, 'director', 'not_an_approver'],
    ['by rank, with no reason', approving, operator, 'finance', 'reason_required'],
    ["to the caller's own position", approving, manager, 'manager', 'invalid_request'],
    ['to an empty position', approving, manager, 'ceo', 'nobody_can_act'],
  ])('is refused for %s', async (_, start, who, to, code) => {
    const item = await start();
    expect(codeOf(() => forwarded(who, item, to))).toBe(code);
  });
});

describe('reassigning', () => {
  const moved = (who, item, audience) =>
    reassign(
      as(who, item),
      { expectedRevision: item.revision, reason: 'Budi has left.' },
      successors(audience),
    );

  it('moves even a signature, and takes away the rank of the operator who moved it', async () => {
    const before = await signing();
    expect(callersAuthority(as(operator, before)).via).toBe('override');
    const item = await applied(before, moved(operator, before, position('finance')));
    expect([finance, manager, operator].map((who) => callersAuthority(as(who, item))?.via)).toEqual([
      'position',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['by a member', approving, manager, position('finance'), 'not_authorised'],
    ['to the operator', approving, operator, { kind: 'person', id: 'rina' }, 'self_assignment'],
    ["to the operator's position", approving, operator, position('director'), 'self_assignment'],
    ["to the operator's role", approving, operator, { kind: 'role', id: 'operator' }, 'self_assignment'],
    ['of a signature to a person', signing, operator, { kind: 'person', id: 'dewi' }, 'invalid_request'],
    ['to nobody', signing, operator, position('ceo'), 'nobody_can_act'],
  ])('is refused %s', async (_, start, who, audience, code) => {
    const item = await start();
    expect(codeOf(() => moved(who, item, audience))).toBe(code);
  });
});

describe('ending a round', () => {
  it('by withdrawing is for the requester, and drops its approvals', async () => {
    const first = await approving();
    const item = await applied(
      first,
      decide(as(manager, first), { decision: 'approve', expectedRevision: first.revision }),
    );
    expect(codeOf(() => withdraw(as(manager, item), {}))).toBe('not_authorised');
    expect(withdraw(as(requester, item), {}).item).toMatchObject({
      status: 'sent_back',
      run: { approvals: [] },
    });
    expect(codeOf(() => withdraw(as(requester, { ...item, run: { ...item.run, stamp: {} } }), {}))).toBe(
      'already_stamped',
    );
  });

  it('by declining is for a signer, with a reason', async () => {
    const decline = (item, comment) =>
      decide(as(manager, item), { decision: 'decline', expectedRevision: item.revision, comment });
    const [signature, approval] = [await signing(), await approving()];
    expect(decline(signature, 'Wrong fee.')).toMatchObject({
      item: { status: 'sent_back' },
      events: { 0: { type: 'step.declined' } },
    });
    expect([codeOf(() => decline(signature)), codeOf(() => decline(approval, 'No.'))]).toEqual([
      'comment_required',
      'wrong_step',
    ]);
  });
});

it('an instruction lets its recipient read and acknowledge, and nothing else', async () => {
  const before = await approving();
  expect(mayRead(as(finance, before))).toBe(false);
  const item = await applied(
    before,
    dispose(as(manager, before), [position('finance')], 'Check the budget.'),
  );
  const recipient = as(finance, item);
  expect([mayRead(recipient), actionRequiredOf(recipient), allowedActions(recipient)]).toEqual([
    true,
    'acknowledge',
    ['comment', 'acknowledge'],
  ]);
  expect(item.basisRevision).toBe(before.basisRevision);
  expect(codeOf(() => acknowledge(as(manager, item), 1))).toBe('not_found');

  const seen = as(finance, await applied(item, acknowledge(recipient, 1)));
  expect([mayRead(seen), actionRequiredOf(seen), acknowledge(seen, 1)]).toEqual([true, undefined, undefined]);
});
