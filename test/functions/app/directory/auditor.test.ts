import { describe, expect, it } from 'vitest';
import { because, codeOf, refusalOf } from '../company.ts';
import { inADay, openRingi, ringiPolicy } from '../ringi.ts';

const roles = ['auditor'];
const awaiting = (person) => person.listItems({ query: { awaitingMe: 'true' } });
const nothing = { entries: [], total: 0 };

describe('an auditor', () => {
  it('is not "any approver", and is not asked', async () => {
    const { submit, decide, hire, reasonsTold, clerk } = await openRingi();
    const auditor = await hire('auditor', { roles });
    const item = await submit(clerk, { queue: 'expenses' });
    expect((await auditor.getItem(item)).allowedActions).toEqual([]);
    for (const decision of ['approve', 'reject', 'send_back'])
      expect(await codeOf(decide(auditor, item, decision, because))).toBe('not_an_approver');
    expect(await codeOf(decide(auditor, item, 'cancel'))).toBe('not_authorised');
    expect(await reasonsTold(auditor)).toEqual([]);
    expect(await awaiting(auditor)).toMatchObject(nothing);
  });

  it('does not decide for a role that is given to nobody', async () => {
    const policy = `${ringiPolicy.split('access:')[0]}access: { fallback: any_approver }`;
    const { spend, decide, hire, manager } = await openRingi({ policy });
    const [auditor, item] = [await hire('auditor', { roles }), await spend(1)];
    expect(await codeOf(decide(auditor, item))).toBe('not_an_approver');
    expect((await decide(manager, item)).status).toBe('approved');
  });

  it('is neither a delegate nor a substitute', async () => {
    const { spend, decide, hire, admin, manager, colleague } = await openRingi();
    const [auditor, item] = [await hire('auditor', { roles }), await spend(1)];
    const delegateTo = ({ id }) =>
      manager.delegateItem({ ...item, body: { to: id, reason: 'On leave', expiresAt: inADay() } });
    expect(await refusalOf(delegateTo(auditor))).toMatchObject({
      code: 'invalid_delegate',
      detail: 'An auditor cannot be a delegate.',
    });

    await delegateTo(colleague);
    await admin.setMember({ personId: colleague.id, body: { roles } });
    const substitutes = [{ personId: auditor.id, from: new Date().toISOString(), until: inADay() }];
    await manager.setSubstitutes({ personId: manager.id, body: { substitutes } });
    for (const person of [auditor, colleague]) {
      expect(await codeOf(decide(person, item))).toBe('not_an_approver');
      expect(await awaiting(person)).toMatchObject(nothing);
    }
  });

  it('approves where a stage names them, or with the role approver', async () => {
    const policy = `routes: [{ id: audit, types: [case], stages: [{ id: audit, approvers: { roles: [auditor] } }] }]`;
    const { submit, decide, hire, clerk } = await openRingi({ policy });
    const [auditor, both] = [
      await hire('auditor', { roles }),
      await hire('both', { roles: [...roles, 'approver'] }),
    ];
    expect((await decide(auditor, await submit(clerk, { type: 'case' }))).status).toBe('approved');
    expect(await codeOf(decide(both, await submit(clerk, { type: 'request' })))).toBe('accepted');
  });

  it('is named to whoever is refused the audit log', async () => {
    const { clerk } = await openRingi();
    expect((await refusalOf(clerk.listProjectAudit())).detail).toContain('admins and auditors');
  });
});
