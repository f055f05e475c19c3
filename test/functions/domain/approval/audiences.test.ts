import { describe, expect, it } from 'vitest';
import { fixAudiences } from '../../../../functions/domain/approval/audiences.ts';
import { callersAuthority } from '../../../../functions/domain/approval/authority.ts';
import { decide } from '../../../../functions/domain/approval/decide.ts';
import { joinProject } from '../../../../functions/domain/directory/person.ts';
import { actionRequiredOf } from '../../../../functions/domain/records/search/tasks.ts';
import {
  afterFiling,
  applied,
  as,
  grant,
  hoursOn,
  lines,
  longAgo,
  now,
  person,
  refusalOf,
  review,
  staffOf,
  step,
  underReview,
} from '../builders.ts';

const asking = (...audiences) => ({ kind: 'approve', name: 'approve', audiences });
const approval = (situation) =>
  decide(situation, { decision: 'approve', expectedRevision: situation.item.revision });
const codeOf = (situation) => refusalOf(() => approval(situation))?.code;
const manager = person('budi', 'manager');

describe('an audience', () => {
  const sales = person('sales', undefined, {}, { roles: ['approver'], departments: ['sales'] });
  const legal = person('legal', undefined, {}, { roles: ['approver'], departments: ['legal'] });
  const byField = asking({ kind: 'role', id: 'approver', departmentField: 'unit' });

  it('that is a role takes anyone who has it', async () => {
    const item = await underReview([asking({ kind: 'role', id: 'approver' })]);
    expect(review(item, [sales, legal, manager]).awaited).toEqual(['sales', 'legal']);
    expect([codeOf(as(legal, item)), codeOf(as(manager, item))]).toEqual([undefined, 'not_an_approver']);
  });

  it("that is a role in the item's department takes nobody from another, however the name was typed", async () => {
    const item = await underReview([byField], { fields: { unit: ' Ｓａｌｅｓ ' } });
    expect([codeOf(as(sales, item)), codeOf(as(legal, item))]).toEqual([undefined, 'not_an_approver']);
  });

  it('has nobody in the role when the item names no department', async () => {
    expect(review(await underReview([byField]), [sales, legal]).item.blocked.code).toBe('no_department');
  });

  it('does not count a role that someone gave themselves after the filing', async () => {
    const item = await underReview([asking({ kind: 'role', id: 'approver' })]);
    const late = joinProject(
      manager,
      'project',
      { roles: ['approver'] },
      { grantedBy: 'budi', grantedAt: afterFiling },
    );
    expect(codeOf(as(late, item))).toBe('not_an_approver');
  });

  it('that is a group is never presumed empty', async () => {
    const item = await underReview([asking({ kind: 'group', id: 'Legal Team' })]);
    expect(review(item, []).item.blocked).toBeUndefined();
    expect(callersAuthority(as({ ...manager, groups: ['Legal Team'] }, item))).toEqual({ via: 'group' });
  });

  it("that is the manager means the position above the requester's, and needs one", async () => {
    const item = await underReview([asking({ kind: 'manager' })], { by: manager });
    expect(item.run.steps[0].audiences).toMatchObject([{ kind: 'position', id: 'director' }]);
    await expect(
      underReview([asking({ kind: 'manager' })], { by: person('sato', 'ceo') }),
    ).rejects.toMatchObject({ code: 'no_manager' });
  });

  it('does not make a manager of someone who drew the line to themselves after the filing', async () => {
    const item = await underReview([step('approve', 'finance')], { by: manager });
    const drawn = [
      { positionId: 'manager', reportsTo: 'finance', grantedBy: 'dewi', grantedAt: afterFiling },
    ];
    const audiences = fixAudiences(
      [{ kind: 'manager' }],
      { item, requester: manager, lines: drawn, now },
      {},
    );
    const routed = { ...item, run: { ...item.run, steps: [{ ...item.run.steps[0], audiences }] } };
    expect(codeOf(as(person('dewi', 'finance'), routed))).toBe('not_an_approver');
    expect(codeOf(as(person('other', 'finance'), routed))).toBeUndefined();
  });
});

describe('a recommended person', () => {
  const colleague = person('agus', 'manager');
  const start = (recommendedId, by = undefined) =>
    underReview([step('sign', 'manager')], {
      by,
      staff: staffOf(manager, colleague),
      submission: { assignments: [{ stepId: 'step-1', recommendedId }] },
    });

  it('is the only one told, while the others may still act, and all are told if they leave', async () => {
    const item = await start('budi', manager);
    expect(review(item, [manager, colleague]).awaited).toEqual(['budi']);
    expect(callersAuthority(as(colleague, item)).via).toBe('position');
    expect(review(item, [{ ...manager, active: false }, colleague]).awaited).toEqual(['agus']);
  });

  it("must be in the step's audience", async () => {
    await expect(start('requester')).rejects.toThrow('assignments[0].recommendedId');
  });
});

describe('a substitute', () => {
  const substitute = person('sub');
  const away = (who, period = {}) => ({
    ...who,
    substitutes: [{ personId: 'sub', from: longAgo, until: hoursOn(24), ...grant, ...period }],
  });
  const standingIn = (item, absentee = away(manager), rest = {}, who = substitute) =>
    as(who, item, { principal: { kind: 'person', person: who, absentees: [absentee] }, ...rest });

  it('is told, and approves on behalf of the absent person, within the dates alone', async () => {
    const item = await underReview([step('approve', 'manager')]);
    expect(review(item, [away(manager), substitute]).awaited).toEqual(['budi', 'sub']);
    expect(actionRequiredOf(standingIn(item))).toBe('approve');
    expect(approval(standingIn(item)).item.run.approvals).toMatchObject([
      { via: 'substitute', by: { id: 'sub' }, onBehalfOf: { id: 'budi' } },
    ]);
    expect(codeOf(standingIn(item, away(manager), { now: hoursOn(24) }))).toBe('not_an_approver');
    expect(codeOf(standingIn(item, away(manager, { from: hoursOn(1) })))).toBe('not_an_approver');
  });

  it.each([
    ['a signature', [step('sign', 'manager')], away(manager)],
    ["the absent person's rank", [step('approve', 'manager')], away(person('takahashi', 'director'))],
    ["a leaver's step", [step('approve', 'manager')], away({ ...manager, active: false })],
    [
      'a step by naming themselves late',
      [step('approve', 'manager')],
      away(manager, { grantedBy: 'sub', grantedAt: afterFiling }),
    ],
  ])('never gets %s', async (_, steps, absentee) => {
    expect(callersAuthority(standingIn(await underReview(steps), absentee))).toBeUndefined();
  });

  it('is refused as the requester, and for the requester', async () => {
    const steps = [step('approve', 'manager')];
    expect(codeOf(standingIn(await underReview(steps, { by: substitute })))).toBe('separation_of_duties');
    const staff = staffOf(manager, person('agus', 'manager'));
    expect(codeOf(standingIn(await underReview(steps, { by: manager, staff })))).toBe('separation_of_duties');
  });

  it('and the absent person have one approval between them, on this step and the next', async () => {
    const item = await underReview([
      step('approve', 'manager', { minApprovals: 2 }),
      step('approve', 'manager'),
    ]);
    expect(codeOf(standingIn(await applied(item, approval(as(manager, item)))))).toBe('already_approved');
    const once = await applied(item, approval(standingIn(item)));
    expect([once.run.stepsDone, codeOf(as(manager, once))]).toEqual([0, 'already_approved']);
    const next = await applied(once, approval(as(person('agus', 'manager'), once)));
    expect(codeOf(as(manager, next))).toBe('separation_of_duties');
  });
});

describe('a late step', () => {
  const finance = person('dewi', 'finance');
  const escalation = { afterHours: 72, to: [{ kind: 'position', id: 'finance' }] };
  const opened = async (kind, options = {}) => {
    const item = await underReview([step(kind, 'manager', { dueHours: 48, escalation })], {
      submission: { reminderDays: 0 },
      ...options,
    });
    return applied(item, review(item, [manager, finance]));
  };
  const typesAt = (item, hours) =>
    review(item, [manager, finance], hoursOn(hours))?.events.map(({ type }) => type);

  it('is marked overdue and then escalated, each once, and no decision goes stale', async () => {
    const item = await opened('approve');
    expect([typesAt(item, 47.9), typesAt(item, 48)]).toEqual([undefined, ['step.overdue']]);
    expect(codeOf(as(finance, item))).toBe('not_an_approver');
    const first = review(item, [manager, finance], hoursOn(72));
    const overdue = await applied(item, first);
    const second = review(overdue, [manager, finance], hoursOn(72));
    expect(
      [first, second].map(({ action, notices }) => [action, ...notices.map(({ reason }) => reason)]),
    ).toEqual([
      ['stage.overdue', 'overdue'],
      ['stage.escalate', 'escalated_to_you'],
    ]);
    const late = await applied(overdue, second);
    expect([typesAt(late, 500), late.basisRevision]).toEqual([undefined, item.basisRevision]);
    expect([as(finance, late), as(manager, late)].map((one) => callersAuthority(one).via)).toEqual([
      'escalation',
      'position',
    ]);
  });

  it('gives an escalation target no signature, and the requester no approval', async () => {
    const marked = async (item) => applied(item, review(item, [manager, finance], hoursOn(72)));
    const escalated = async (item) => marked(await marked(item));
    expect(callersAuthority(as(finance, await escalated(await opened('sign'))))).toBeUndefined();
    expect(codeOf(as(finance, await escalated(await opened('approve', { by: finance }))))).toBe(
      'separation_of_duties',
    );
  });

  it('goes to its escalation target at once when its only holder is the requester and nobody is above', async () => {
    const item = await opened('approve', { by: manager });
    expect(callersAuthority(as(finance, item, { lines }))).toEqual({ via: 'raised', positionId: 'finance' });
  });
});
