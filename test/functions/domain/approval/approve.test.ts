import { describe, expect, it } from 'vitest';
import { decide } from '../../../../functions/domain/approval/decide.ts';
import { changePerson, joinProject, leaveProject } from '../../../../functions/domain/directory/person.ts';
import { allowedActions } from '../../../../functions/domain/engine/allowed-actions.ts';
import { edit } from '../../../../functions/domain/intake/editing.ts';
import {
  afterFiling,
  applied,
  as,
  grant,
  lines,
  longAgo,
  now,
  person,
  refusalOf,
  requester,
  step,
  underReview,
} from '../builders.ts';

const manager = person('budi', 'manager');
const director = person('takahashi', 'director');
const override = { reason: 'The manager is away.' };
const approval = (situation, rest = {}) =>
  decide(situation, { decision: 'approve', expectedRevision: situation.item.revision, ...rest });
const codeOf = (situation, rest = {}) => refusalOf(() => approval(situation, rest))?.code;
const item = await underReview([
  step('approve', 'manager', { minApprovals: 2 }),
  step('approve', 'director'),
]);

describe('approving', () => {
  it('counts distinct people, and a fellow approver makes nobody stale', async () => {
    const once = await applied(item, approval(as(manager, item)));
    expect(once.run.stepsDone).toBe(0);
    expect(codeOf(as(manager, once))).toBe('already_approved');
    const twice = approval(as(person('agus', 'manager'), once), { expectedRevision: item.revision });
    expect(twice.item.run.stepsDone).toBe(1);
  });

  it('refuses a revision from before the round, or one that does not exist yet', () => {
    expect(codeOf(as(manager, item), { expectedRevision: item.revision - 1 })).toBe('stale_revision');
    expect(codeOf(as(manager, item), { expectedRevision: item.revision + 1 })).toBe('stale_revision');
  });

  it('is one step for each person, also by rank', async () => {
    const once = await applied(item, approval(as(director, item), { override }));
    const twice = await applied(once, approval(as(manager, once)));
    expect(codeOf(as(director, twice))).toBe('separation_of_duties');
    expect(allowedActions(as(director, twice))).toEqual(['comment']);
  });

  it('is never for the requester, even from above', async () => {
    const own = await underReview([step('approve', 'manager')], { by: director });
    expect(codeOf(as(director, own), { override })).toBe('separation_of_duties');
  });

  it.each([
    ['a peer of the position', person('dewi', 'finance'), 'not_an_approver'],
    [
      'an administrator',
      person('ayu', undefined, { permissions: ['operator.admin', 'operator.approvals'] }),
      'not_an_approver',
    ],
    ['a holder without operator.approvals', person('eko', 'manager', { permissions: [] }), 'not_authorised'],
    ['a holder outside the project', leaveProject(manager, 'project'), 'not_an_approver'],
    [
      'a former holder',
      person('old', undefined, { positions: [{ positionId: 'manager', until: now }] }),
      'not_an_approver',
    ],
    [
      'a holder to come',
      person('new', undefined, { positions: [{ positionId: 'manager', from: '2027-01-01T00:00:00.000Z' }] }),
      'not_an_approver',
    ],
  ])('is refused to %s, whatever the reason', (_, who, code) => {
    expect(codeOf(as(who, item), { override })).toBe(code);
    expect(allowedActions(as(who, item))).not.toContain('approve');
  });

  it('does not count a permission, membership or reporting line that someone gave themselves since the filing', () => {
    const own = (who) => ({ grantedBy: who.id, grantedAt: afterFiling });
    const admin = person('ayu', 'manager', { permissions: ['operator.admin'] });
    const permissions = ['operator.admin', 'operator.approvals'];
    expect(codeOf(as(changePerson(admin, { permissions }, own(admin)), item))).toBe('not_an_approver');
    expect(
      codeOf(as(changePerson(admin, { permissions }, { ...own(admin), grantedAt: longAgo }), item)),
    ).toBeUndefined();
    expect(codeOf(as(joinProject(leaveProject(manager, 'project'), 'project', {}, own(manager)), item))).toBe(
      'not_an_approver',
    );

    const peer = person('dewi', 'finance');
    const redrawn = (by) => ({
      lines: [
        ...lines.filter((line) => line.positionId !== 'manager'),
        { positionId: 'manager', reportsTo: 'finance', ...by },
      ],
    });
    expect(codeOf(as(peer, item, redrawn(own(peer))), { override })).toBe('not_an_approver');
    expect(
      codeOf(as(peer, item, redrawn({ ...grant, grantedAt: afterFiling })), { override }),
    ).toBeUndefined();
  });

  it('is refused before an item is too large to be cancelled', async () => {
    const full = { ...item, description: 'x'.repeat(305_000) };
    await expect(
      applied(full, approval(as(manager, full), { comment: 'あ'.repeat(2000) })),
    ).rejects.toMatchObject({ code: 'limit_exceeded' });
    const cancel = decide(as(requester, full), {
      decision: 'cancel',
      expectedRevision: full.revision,
      comment: 'Too long.',
    });
    expect((await applied(full, cancel)).status).toBe('cancelled');
  });
});

describe('saving an item under review', () => {
  it('does nothing if nothing differs, and otherwise ends the round with its approvals', async () => {
    const once = await applied(item, approval(as(manager, item)));
    expect(
      edit(as(requester, once), { title: 'Title', description: '', source: { fields: {} } }),
    ).toBeUndefined();
    expect(edit(as(requester, once), { title: 'Other' })?.item).toMatchObject({
      status: 'sent_back',
      run: { approvals: [] },
    });
    expect(refusalOf(() => edit(as(manager, once), { title: 'Other' }))?.code).toBe('not_authorised');
  });
});
