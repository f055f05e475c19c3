import { describe, expect, inject, it } from 'vitest';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { actsOf, codeOf, outcomesOf, refusalOf } from '../support/acts.ts';
import { everyday, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager, finance, steps } = office;
const acts = actsOf(office);
await secretary.api.getMe();
const accountOf = async (email: string, claims = {}) =>
  office.clientWith(await control.token({ email, emailVerified: false, ...claims }));

describe('an invitation', () => {
  it('binds one account to one person, once', async () => {
    const email = office.newEmail('invited');
    const { id } = await admin.createPerson({ body: { name: 'Invited', email: ` ${email.toUpperCase()} ` } });
    const account = await accountOf(email);
    expect(await codeOf(account.getMe())).toBe('unknown_person');

    const body = { token: await acts.latestLink(email) };
    expect(await codeOf(secretary.api.acceptInvitation({ body }))).toBe('already_bound');
    expect(
      await codeOf(account.acceptInvitation({ body: { token: body.token.replace('.1.', '.2.') } })),
    ).toBe('invalid_request');
    expect(await account.acceptInvitation({ body })).toMatchObject({ id, email, status: 'active' });
    expect((await account.getMe()).actor.id).toBe(id);
    expect(await codeOf((await accountOf(office.newEmail('thief'))).acceptInvitation({ body }))).toBe(
      'invitation_closed',
    );
    expect(await codeOf(admin.invitePerson({ personId: id }))).toBe('already_bound');
  });

  it('dies when the address is corrected', async () => {
    const [wrong, right] = [office.newEmail('wrong'), office.newEmail('right')];
    const { id: personId } = await admin.createPerson({ body: { name: 'Typo', email: wrong } });
    const token = await acts.latestLink(wrong);
    await admin.updatePerson({ personId, body: { email: right } });
    expect(await codeOf((await accountOf(wrong)).acceptInvitation({ body: { token } }))).toBe(
      'invitation_closed',
    );
    const body = { token: await acts.latestLink(right) };
    const racers = await Promise.all([right, office.newEmail('other')].map((email) => accountOf(email)));
    expect(await outcomesOf(racers.map((racer) => racer.acceptInvitation({ body })))).toEqual([
      'invitation_closed',
      'ok',
    ]);
  });

  it('made the first administrator, with every permission', async () => {
    const { person } = await admin.getMe();
    expect(person).toMatchObject({ ...sampleAdministrator, permissions: { length: 7 } });
  });
});

describe('the directory', () => {
  it('is changed by administrators alone, who cannot lock themselves out', async () => {
    expect(await codeOf(manager.api.createPosition({ body: { name: 'King' } }))).toBe('not_authorised');
    expect(
      await codeOf(
        manager.api.updatePerson({ personId: manager.id, body: { permissions: ['operator.admin'] } }),
      ),
    ).toBe('not_authorised');
    expect(
      await codeOf(manager.api.setMember({ projectId, personId: manager.id, body: { roles: ['admin'] } })),
    ).toBe('not_authorised');
    expect(await codeOf(manager.api.listAudit())).toBe('not_authorised');
    const personId = (await admin.getMe()).actor.id;
    expect(await codeOf(admin.updatePerson({ personId, body: { active: false } }))).toBe('own_access');
    expect(await codeOf(admin.updatePerson({ personId, body: { permissions: [] } }))).toBe('own_access');
  });

  it('refuses a second person with one email, and a loop in the tree', async () => {
    expect(await codeOf(admin.createPerson({ body: { name: 'Twin', email: manager.email } }))).toBe(
      'already_exists',
    );
    const loop = admin.updatePosition({
      positionId: office.post('director'),
      body: { reportsTo: office.post('manager') },
    });
    expect((await refusalOf(loop)).errors).toMatchObject([{ field: 'reportsTo' }]);
  });

  it('shuts out a leaver at once, and logs the change', async () => {
    const leaver = await office.hire('Leaver');
    await leaver.api.getMe();
    await admin.updatePerson({ personId: leaver.id, body: { active: false } });
    expect(await refusalOf(leaver.api.getMe())).toMatchObject({
      code: 'unknown_person',
      detail: expect.stringContaining('deactivated'),
    });
    const { entries } = await admin.listAudit({ query: { limit: 200 } });
    const logged = entries.filter(({ subjectId }) => subjectId === leaver.id);
    expect(logged.map(({ action }) => action)).toEqual([
      'person.update',
      'person.bind',
      'member.set',
      'person.create',
    ]);
    expect(logged[0]).toMatchObject({ before: { status: 'active' }, after: { status: 'inactive' } });
  });

  it("copies a person's groups at sign-in", async () => {
    const { email } = await office.hire('Grouped');
    const account = await accountOf(email, { emailVerified: true, groups: ['unit:finance', 'all'] });
    expect((await account.getMe()).person?.groups).toEqual(['all', 'unit:finance']);
  });

  it('does not count authority that someone gave themselves after an item was filed', async () => {
    const climber = await office.hire('Climber', { permissions: [...everyday, 'operator.admin'] });
    const { item: earlier } = await office.start(secretary, [steps.approve('manager')]);
    await climber.api.updatePerson({
      personId: climber.id,
      body: { positions: [{ positionId: office.post('manager') }] },
    });
    const refusal = await refusalOf(acts.decide(climber, earlier, 'approve'));
    expect(refusal).toMatchObject({
      code: 'not_an_approver',
      detail: expect.stringContaining('gave yourself'),
    });
    const { item: later } = await office.start(secretary, [steps.approve('manager')]);
    expect((await acts.decide(climber, later, 'approve')).status).toBe('done');
  });
});

describe('an item', () => {
  it('is read by its requester, operators, those whom it awaits and those who acted, and by nobody else', async () => {
    const operator = await office.hire('Operator', { roles: ['operator'] });
    const { item, documentId } = await office.start(secretary, [steps.approve('manager'), steps.outside()]);
    const read = ({ api }) =>
      outcomesOf([
        api.getItem(item),
        api.listHistory(item),
        api.checkEvidence(item),
        api.requestPack(item),
        api.downloadItemDocument({ ...item, documentId }),
      ]);
    for (const reader of [secretary, operator, manager])
      expect(await read(reader)).toEqual(Array(5).fill('ok'));
    await acts.decide(manager, item, 'approve');
    expect(await read(manager)).toEqual(Array(5).fill('ok'));
    for (const stranger of [finance, await office.newKey()])
      expect(await read(stranger)).toEqual(Array(5).fill('not_authorised'));

    await admin.removeMember({ projectId, personId: operator.id });
    expect(await read(operator)).toEqual(Array(5).fill('not_found'));
  });

  it('is promoted by an operator only', async () => {
    const item = await office.file(secretary);
    expect(await codeOf(secretary.api.promoteItem(item))).toBe('not_authorised');
    expect(await admin.promoteItem(item)).toMatchObject({ status: 'todo', phase: 'todo' });
  });
});

describe('an API key', () => {
  it('stops working when revoked, and never runs the project', async () => {
    const key = await office.newKey();
    expect((await key.api.getMe()).projects).toMatchObject([{ id: projectId }]);
    expect(await codeOf(key.api.createKey({ projectId, body: { name: 'Child' } }))).toBe('not_a_person');
    expect(await codeOf(office.clientWith(`${key.token}x`).getMe())).toBe('unauthenticated');
    expect(JSON.stringify(await admin.listKeys({ projectId }))).not.toMatch(/token|secret/i);
    await admin.revokeKey({ projectId, keyId: key.id });
    expect(await codeOf(key.api.getMe())).toBe('unauthenticated');
  });

  it('makes its creator, or the person it files for, the requester who may not approve', async () => {
    const creator = await office.hire('Creator', { post: 'finance', roles: ['admin'] });
    const key = await office.newKey({ scopes: ['workflow.start', 'items.on_behalf'] }, creator.api);
    const { item: own } = await office.start(key, [steps.approve('finance')]);
    expect(await codeOf(acts.decide(creator, own, 'approve'))).toBe('separation_of_duties');

    const { item } = await office.start(key, [steps.approve('finance')], { onBehalfOf: finance.email });
    expect(await acts.read(item)).toMatchObject({
      requestedBy: { id: finance.id },
      filedBy: { kind: 'service' },
    });
    expect(await codeOf(acts.decide(finance, item, 'approve'))).toBe('separation_of_duties');
    expect(await codeOf(office.file(await office.newKey(), { onBehalfOf: finance.id }))).toBe(
      'not_authorised',
    );
  });
});
