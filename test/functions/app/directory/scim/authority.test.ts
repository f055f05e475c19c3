import { describe, expect, it } from 'vitest';
import { core } from '../../../../support/scim.ts';
import { codeOf } from '../../company.ts';
import { openDirectory, replace } from './directory.ts';

const newEmail = replace('emails[type eq "work"].value', 'elsewhere@example.com');

describe('the token', () => {
  it('is stored as a hash, works through its grace, and stops when it is revoked', async () => {
    const { admin, token, clientWith, passTime, store } = await openDirectory();
    const outcomes = (...tokens) => Promise.all(tokens.map((one) => codeOf(clientWith(one).get('/Users'))));
    const { token: second } = await admin.issueScimToken({ body: { graceHours: 2 } });
    expect(await outcomes(token, second)).toEqual(['accepted', 'accepted']);
    expect(JSON.stringify([store.ofType('scimToken'), store.ofType('audit')])).not.toContain(
      second.slice(11),
    );
    passTime(2);
    expect(await outcomes(token, second)).toEqual([401, 'accepted']);
    const { token: third } = await admin.issueScimToken();
    await admin.revokeScimToken();
    expect(await outcomes(second, third)).toEqual([401, 401]);
    const { entries } = await admin.listAudit({ query: { action: 'scim_token' } });
    expect(entries.map(({ action }) => action.slice(11))).toEqual(['revoke', 'rotate', 'rotate', 'create']);
  });

  it('is the only credential that SCIM takes', async () => {
    const { admin, clientWith } = await openDirectory();
    const key = await admin.createKey({ body: { name: 'ERP' } });
    for (const other of [undefined, admin.email, key.token, 'paraf-scim.guess'])
      expect(await codeOf(clientWith(other).get('/Schemas'))).toBe(401);
  });
});

describe('binding', () => {
  it('goes by the external id, with no invitation', async () => {
    const { provision, mailTo, signIn } = await openDirectory();
    const sari = await provision('sari');
    expect(await codeOf(signIn('sari@example.com').getMe())).toBe('unknown_person');
    expect((await sari.getMe()).actor.id).toBe(sari.id);
    expect(await mailTo(sari)).toEqual([]);
  });

  it('takes one invitation where tokens have no such claim, or the user has no external id', async () => {
    const { provision, mailTo, scim } = await openDirectory({ hasExternalIdClaim: false });
    const sari = await provision('sari');
    await scim.patch(`/Users/${sari.id}`, replace('title', 'Clerk'));
    expect(await mailTo(sari)).toHaveLength(1);
    const other = await openDirectory();
    expect(await other.mailTo(await other.provision('budi', { externalId: undefined }))).toHaveLength(1);
  });

  it("outlasts Okta's PUT, which names no external id", async () => {
    const { provision, scim } = await openDirectory();
    const sari = await provision('sari');
    await scim.call('PUT', `/Users/${sari.id}`, { userName: sari.email, active: true });
    expect((await sari.getMe()).actor.id).toBe(sari.id);
  });

  it('never gives away an entry that a policy names, though it is in no project yet', async () => {
    const access = { members: [{ principal: 'sari@example.com', roles: ['admin'] }] };
    const { admin, provision } = await openDirectory({
      policy: JSON.stringify({ queues: [{ id: 'misc' }], access }),
    });
    await admin.createPerson({ body: { name: 'Sari', email: 'sari@example.com' } });
    expect(await codeOf((await provision('sari')).getMe())).toBe('unknown_person');
  });

  it("never moves a password's mail, which could reset it, but does a federated account's", async () => {
    const { hire, provision, scim } = await openDirectory({ hasUserPool: true });
    await hire('sari');
    const [sari, budi] = [await provision('sari'), await provision('budi')];
    await budi.getMe();
    expect(await codeOf(scim.patch(`/Users/${sari.id}`, newEmail))).toBe(403);
    expect(await codeOf(scim.patch(`/Users/${budi.id}`, newEmail))).toBe('accepted');
  });

  it('follows a corrected external id, but never to a second account', async () => {
    const { provision, scim, signIn } = await openDirectory();
    const { id } = await provision('sari');
    await scim.patch(`/Users/${id}`, replace('externalId', 'corrected'));
    expect((await signIn('corrected').getMe()).actor.id).toBe(id);
    await scim.patch(`/Users/${id}`, replace('externalId', 'another'));
    expect(await codeOf(signIn('another').getMe())).toBe('unknown_person');
  });

  it.each([
    ['an administrator', { permissions: ['operator.admin'] }],
    ['a stamper', { permissions: ['meterai.affix'] }],
    ['the director', { positions: [{ positionId: 'director' }] }],
    ['a member', {}, {}],
  ])('never gives away the entry of %s who has not signed in', async (_, details, place) => {
    const { admin, provision, scim, mailTo } = await openDirectory();
    const body = { name: 'Sari', email: 'sari@example.com', invite: false, ...details };
    const { id } = await admin.createPerson({ body });
    if (place) await admin.setMember({ personId: id, body: place });
    const sari = await provision('sari');
    expect(sari.id).toBe(id);
    expect(await codeOf(sari.getMe())).toBe('unknown_person');
    expect(await codeOf(scim.patch(`/Users/${id}`, newEmail))).toBe(403);
    expect(await mailTo(sari)).toHaveLength(1);
  });

  it('keeps the external id that someone had before they were given authority, and takes no later one', async () => {
    const { admin, provision, scim, signIn } = await openDirectory();
    const [sari, budi] = [await provision('sari'), await provision('budi')];
    for (const { id } of [sari, budi]) await admin.setMember({ personId: id, body: { roles: ['admin'] } });
    await scim.patch(`/Users/${budi.id}`, replace('externalId', 'another'));
    expect((await sari.getMe()).actor.id).toBe(sari.id);
    expect(await codeOf(signIn('another').getMe())).toBe('unknown_person');
  });
});

describe('administrators', () => {
  it('keep their name when a provider takes on their entry and sends none', async () => {
    const { admin, scim } = await openDirectory();
    await scim.call('POST', '/Users', { schemas: [core], userName: admin.email });
    expect(await admin.getPerson({ personId: admin.id })).toMatchObject({
      name: 'admin',
      provisioned: { userName: admin.email },
    });
  });

  it('are not made by any attribute', async () => {
    const { scim, entryOf } = await openDirectory();
    const grants = [{ value: 'operator.admin' }];
    const body = {
      userName: 'a@example.com',
      roles: grants,
      entitlements: grants,
      permissions: ['operator.admin'],
    };
    const { permissions } = await entryOf(await scim.call('POST', '/Users', body));
    expect(permissions).toEqual(['workflow.start', 'workflow.custom', 'operator.approvals']);
  });

  it('keep their email, and the last one stays', async () => {
    const { admin, provision, scim, entra, entryOf, hire } = await openDirectory();
    const { id } = await provision('admin');
    await admin.createPerson({
      body: { name: 'New', email: 'new@example.com', permissions: ['operator.admin'] },
    });
    expect(await codeOf(scim.patch(`/Users/${id}`, newEmail))).toBe(403);
    expect(await codeOf(entra.setActive(id, false))).toBe(403);
    expect(await codeOf(scim.call('DELETE', `/Users/${id}`))).toBe(403);
    expect(await entryOf(admin)).toMatchObject({ status: 'active', email: admin.email });

    const second = await hire('second', { permissions: ['operator.admin'] });
    await entra.setActive(id, false);
    expect(await entra.setActive(id, true)).toMatchObject({ active: false });
    expect(await second.getPerson({ personId: id })).toMatchObject({ status: 'inactive' });
  });

  it('of a project keep their email too, and leave even when it is changed as they go', async () => {
    const { hire, provision, scim, entryOf } = await openDirectory();
    await hire('sari', { roles: ['admin'] });
    const sari = await provision('sari');
    expect(await codeOf(scim.patch(`/Users/${sari.id}`, newEmail, replace('active', 'False')))).toBe(403);
    expect(await entryOf(sari)).toMatchObject({ status: 'inactive', email: sari.email });
  });

  it("are not made by a policy's group or email, which warns of both", async () => {
    const { admin, provision, entra } = await openDirectory();
    const sari = await provision('sari');
    await admin.addGroupToProject({ groupId: await entra.addGroup('IT', [sari.id]) });
    const access = {
      members: [{ principal: sari.email, roles: ['admin'] }],
      groups: { IT: { roles: ['admin', 'auditor'] } },
    };
    const { warnings } = await admin.setPolicy({
      body: { text: JSON.stringify({ queues: [{ id: 'misc' }], access }) },
    });
    expect(warnings.filter(({ message }) => message.includes('SCIM'))).toHaveLength(2);
    expect(await codeOf(sari.listKeys())).toBe('not_authorised');
    expect(await codeOf(sari.listProjectAudit())).toBe('accepted');
  });
});

describe('leavers', () => {
  it('stay out when an administrator has deactivated them', async () => {
    const { admin, provision, entra } = await openDirectory();
    const { id } = await provision('sari');
    await entra.setActive(id, false);
    for (const active of [true, false]) await admin.updatePerson({ personId: id, body: { active } });
    await entra.setActive(id, false);
    expect(await entra.setActive(id, true)).toMatchObject({ active: false });
  });

  it('are deactivated by DELETE, and a new hire with their address does not get their entry', async () => {
    const { admin, provision, scim, entra, entryOf } = await openDirectory();
    const sari = await provision('sari');
    await sari.getMe();
    const groupId = await entra.addGroup('Legal', [sari.id]);
    await scim.call('DELETE', `/Users/${sari.id}`);
    expect(await entryOf(sari)).toMatchObject({ status: 'inactive', groups: [] });
    expect((await scim.get(`/Groups/${groupId}`)).members).toEqual([]);
    expect(await codeOf(scim.get(`/Users/${sari.id}`))).toBe(404);

    expect(await codeOf(provision('sari', { externalId: 'new-hire' }))).toBe(409);
    await admin.updatePerson({ personId: sari.id, body: { email: 'former@example.com' } });
    expect((await provision('sari', { externalId: 'new-hire' })).id).not.toBe(sari.id);
  });

  it('come back under their own external id only', async () => {
    const { provision, scim, entra } = await openDirectory();
    const sari = await provision('sari');
    await sari.getMe();
    await entra.setActive(sari.id, false);
    const asAnother = [replace('externalId', 'new-hire'), replace('active', true)];
    expect(await codeOf(scim.patch(`/Users/${sari.id}`, ...asAnother))).toBe(409);
    await scim.call('DELETE', `/Users/${sari.id}`);
    await provision('sari');
    expect((await sari.getMe()).actor.id).toBe(sari.id);
  });
});
