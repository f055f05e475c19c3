import { describe, expect, it } from 'vitest';
import { core, enterprise, patchOf } from '../../../../support/scim.ts';
import { codeOf, refusalOf } from '../../company.ts';
import { openDirectory, replace } from './directory.ts';

describe('discovery', () => {
  it('names what is supported and kept', async () => {
    const { scim } = await openDirectory();
    expect(await scim.get('/ServiceProviderConfig')).toMatchObject({
      patch: { supported: true },
      filter: { supported: true, maxResults: 200 },
      bulk: { supported: false },
      meta: { location: 'https://api.example/scim/v2/ServiceProviderConfig' },
    });
    expect((await scim.get('/ResourceTypes')).Resources).toMatchObject([
      { endpoint: '/Users', schemaExtensions: [{ schema: enterprise }] },
      { endpoint: '/Groups' },
    ]);
    const { Resources } = await scim.get('/schemas');
    expect(Resources.map(({ id }) => id).sort()).toEqual([`${core}:Group`, `${core}:User`, enterprise]);
    const { attributes } = await scim.get(`/Schemas/${enterprise}`);
    expect(attributes.map(({ name }) => name)).toEqual(['department', 'manager']);
  });
});

describe.each(['entra', 'okta'])('as %s', (name) => {
  it('keeps a department and a manager, and deactivates and reactivates', async () => {
    const directory = await openDirectory();
    const { provision, scim, entryOf, [name]: provider } = directory;
    const boss = await provision('boss', {}, provider);
    const sari = await provision('sari', { department: '経理部', managerId: boss.id }, provider);
    expect(await scim.get(`/Users/${sari.id}`)).toMatchObject({
      schemas: [`${core}:User`, enterprise],
      userName: 'sari@example.com',
      externalId: 'id-sari',
      active: true,
      [enterprise]: { department: '経理部', manager: { value: boss.id } },
      meta: { resourceType: 'User', location: `https://api.example/scim/v2/Users/${sari.id}` },
    });
    const seenByColleague = await boss.getPerson({ personId: sari.id });
    expect(seenByColleague).toMatchObject({ department: '経理部', manager: boss.id });
    expect(seenByColleague).not.toHaveProperty('provisioned');

    expect(await provider.setActive(sari.id, false)).toMatchObject({ active: false });
    expect(await codeOf(sari.getMe())).toBe('unknown_person');
    await provider.setActive(sari.id, true);
    await sari.getMe();
    expect(await entryOf(sari)).toMatchObject({ status: 'active', provisioned: { externalId: 'id-sari' } });
    expect(JSON.stringify(directory.store.ofType('person'))).not.toContain('placeholder');
  });

  it('fills, renames and empties a group', async () => {
    const { provision, scim, [name]: provider } = await openDirectory();
    const [one, other] = [await provision('one'), await provision('other')];
    const id = await provider.addGroup('Legal', [one.id, other.id]);
    await provider.rename(id, 'Counsel');
    await provider.removeMember(id, one.id);
    await provider.removeMember(id, one.id);
    expect(await scim.get(`/Groups/${id}`)).toMatchObject({
      displayName: 'Counsel',
      members: [{ value: other.id }],
    });
    expect(await scim.get(`/Groups/${id}`, { excludedAttributes: 'members' })).not.toHaveProperty('members');
  });
});

describe('PATCH of a user', () => {
  it.each([
    [replace('emails[type eq "work"].value', 'New@example.com'), { emails: [{ value: 'New@example.com' }] }],
    [
      { op: 'Add', path: 'emails[type eq "other"].Value', value: 'b@example.com' },
      { emails: [{ value: 'sari@example.com' }, { type: 'other', value: 'b@example.com' }] },
    ],
    [
      { op: 'add', path: 'emails', value: [{ value: 'sari@example.com', type: 'work', primary: 'True' }] },
      { emails: [{ value: 'sari@example.com', primary: true }] },
    ],
    [replace('name.familyName', 'W'), { name: { formatted: 'sari', familyName: 'W' } }],
    [replace('name', { givenName: 'S' }), { name: { formatted: 'sari', givenName: 'S' } }],
    [replace('USERNAME', 'other'), { userName: 'other' }],
    [replace(`${core}:User:title`, 'Clerk'), { title: 'Clerk' }],
    [
      {
        op: 'replace',
        value: { displayName: 'S', 'name.givenName': 'G', [`${enterprise}:department`]: 'HR' },
      },
      { displayName: 'S', name: { givenName: 'G' }, [enterprise]: { department: 'HR' } },
    ],
    [
      { op: 'add', value: { [enterprise]: { department: 'HR', costCenter: '4' } } },
      { [enterprise]: { department: 'HR' } },
    ],
    [
      { op: 'Add', path: 'manager', value: [{ $ref: 'x', value: 'm' }] },
      { [enterprise]: { manager: { value: 'm' } } },
    ],
    [replace('phoneNumbers[type eq "work"].value', '555'), { userName: 'sari@example.com' }],
    [replace(`${enterprise}:employeeNumber`, '7'), { userName: 'sari@example.com' }],
  ])('takes %j', async (operation, expected) => {
    const { provision, scim } = await openDirectory();
    const { id } = await provision('sari');
    expect(await scim.patch(`/Users/${id}`, operation)).toMatchObject(expected);
    expect(await scim.patch(`/Users/${id}`, operation)).toMatchObject(expected);
    expect(await scim.get(`/Users/${id}`)).toMatchObject(expected);
  });

  it.each([
    { op: 'Remove', path: `${enterprise}:manager` },
    replace(`${enterprise}:manager`, ''),
    { op: 'remove', path: enterprise },
  ])('drops the manager at %j', async (operation) => {
    const { provision, scim, entryOf } = await openDirectory();
    const sari = await provision('sari', { managerId: 'someone' });
    await scim.patch(`/Users/${sari.id}`, operation);
    expect(await entryOf(sari)).not.toHaveProperty('manager');
  });

  it("keeps both parts of Okta's manager", async () => {
    const { scim } = await openDirectory();
    const extension = { manager: { value: 'boss@example.com', displayName: 'Boss' } };
    const user = await scim.call('POST', '/Users', { userName: 'a@example.com', [enterprise]: extension });
    expect(user[enterprise]).toEqual(extension);
  });

  it('deactivates a leaver although the rest is refused', async () => {
    const { provision, scim, entryOf } = await openDirectory();
    const sari = await provision('sari');
    expect(
      await codeOf(scim.patch(`/Users/${sari.id}`, replace('title', 7), replace('active', 'False'))),
    ).toBe(400);
    expect((await entryOf(sari)).status).toBe('inactive');
  });

  it('writes nothing when nothing changes', async () => {
    const { provision, scim, store } = await openDirectory();
    const { id } = await provision('sari', { department: 'HR' });
    const entries = store.ofType('audit').length;
    await scim.call('PUT', `/Users/${id}`, await scim.get(`/Users/${id}`));
    expect(store.ofType('audit')).toHaveLength(entries);
  });
});

describe('lists', () => {
  it('find one user or group without reading the directory', async () => {
    const { provision, scim, store, entra } = await openDirectory();
    for (let index = 0; index < 30; index += 1)
      await entra.addGroup(`G${index}`, [(await provision(`p${index}`)).id]);
    const { id } = await provision('Sari', { managerId: 'boss' });
    const odd = await scim.call('POST', '/Users', {
      userName: 'JKT\\o"brien (a) or b',
      emails: [{ value: 'o@example.com' }],
    });
    const groupId = await entra.addGroup('Legal (Tokyo)', [id]);
    for (const [path, filter, ...ids] of [
      ['/Users', 'userName eq "SARI@example.com"', id],
      ['/Users', `userName eq ${JSON.stringify(odd.userName)}`, odd.id],
      ['/Users', 'externalId eq "id-Sari"', id],
      ['/Users', 'externalId eq "id-sari"'],
      ['/Users', 'emails[type eq "work"].value eq "Sari@example.com"', id],
      ['/Users', `id eq "${id}" and manager eq "boss"`, id],
      ['/Users', `id eq "${odd.id}" and manager eq "boss"`],
      ['/Users', 'userName eq "admin@example.com"'],
      ['/Groups', 'displayName eq "legal (tokyo)"', groupId],
      ['/Groups', 'externalId eq "object-Legal (Tokyo)"', groupId],
      ['/Groups', `id eq "${groupId}" and members eq "${id}"`, groupId],
      ['/Groups', `id eq "${groupId}" and members[value eq "${odd.id}"]`],
    ]) {
      store.meter.rowsRead = 0;
      const { Resources } = await scim.get(path, { filter, attributes: 'id' });
      expect(
        Resources.map((one) => one.id),
        filter,
      ).toEqual(ids);
      expect(store.meter.rowsRead, filter).toBeLessThan(5);
    }
    const { totalResults } = await scim.get('/Users', { filter: 'userName sw "P1" and active eq true' });
    expect(totalResults).toBe(11);
  });

  it('are paged in one order', async () => {
    const { provision, scim } = await openDirectory();
    const ids = [];
    for (let index = 0; index < 5; index += 1) ids.push((await provision(`p${index}`)).id);
    const pages = await Promise.all(
      [1, 3, 5, 7].map((startIndex) => scim.get('/Users', { startIndex, count: 2 })),
    );
    expect(pages.flatMap(({ Resources }) => Resources.map(({ id }) => id))).toEqual(ids);
    expect(pages[2]).toMatchObject({ totalResults: 5, startIndex: 5, itemsPerPage: 1 });
    expect(await scim.get('/Users', { count: 0 })).toMatchObject({ totalResults: 5, Resources: [] });
  });
});

describe('bad input', () => {
  it('gets a SCIM error, and changes nothing', async () => {
    const { provision, scim, store, entra } = await openDirectory();
    const { id } = await provision('sari');
    const [user, group] = [`/Users/${id}`, `/Groups/${await entra.addGroup('Legal', [id])}`];
    const entries = store.ofType('audit').length;
    const filters = [
      '',
      'userName',
      'userName eq',
      'userName eq "a',
      '(a pr',
      'and',
      'a eq "b" or',
      'x.y eq "z"',
      '[]',
      '"a"',
    ];
    const badUsers = [
      replace('active', 'perhaps'),
      replace('userName', 7),
      replace('userName', 'a'.repeat(300)),
      replace('emails', 'text'),
      replace('emails[type eq "work"].value', 'no address'),
      replace('emails[type zz].value', 'a@example.com'),
      replace('name', 'text'),
      { op: 'remove', path: 'userName' },
      { op: 'remove' },
      { op: 'move', path: 'title' },
    ];
    const badGroups = [
      { op: 'add', path: 'members', value: [{ value: 'per_nobody' }] },
      { op: 'add', path: 'members', value: [{ value: '' }] },
      { op: 'replace', path: 'members', value: 'text' },
      { op: 'remove', path: 'members[value pr]' },
      { op: 'remove', path: 'displayName' },
    ];
    for (const [status, method, path, body] of [
      ...filters.map((filter) => [400, 'GET', `/Users?${new URLSearchParams({ filter })}`]),
      ...badUsers.map((operation) => [400, 'PATCH', user, patchOf(operation)]),
      ...badGroups.map((operation) => [400, 'PATCH', group, patchOf(operation)]),
      [400, 'GET', '/Users?count=many'],
      [400, 'POST', '/Users'],
      [400, 'POST', '/Users', []],
      [400, 'POST', '/Users', { displayName: 'No userName' }],
      [400, 'POST', '/Users', { userName: 'no email' }],
      [409, 'POST', '/Users', { userName: 'SARI@example.com', emails: [{ value: 'b@example.com' }] }],
      [409, 'POST', '/Users', { userName: 'b@example.com', externalId: 'id-sari' }],
      [409, 'POST', '/Users', { userName: 'b', emails: [{ value: 'sari@example.com' }] }],
      [409, 'POST', '/Groups', { displayName: 'legal' }],
      [404, 'GET', `/Users/${'a'.repeat(2000)}`],
      [404, 'DELETE', '/Groups/grp_none'],
      [404, 'GET', '/Schemas/none'],
      [404, 'POST', '/Bulk', {}],
      [405, 'DELETE', '/Users'],
      [413, 'POST', '/Groups', { displayName: 'a'.repeat(3_000_000) }],
    ]) {
      expect(
        await refusalOf(scim.call(method, path, body)),
        `${path} ${JSON.stringify(body)}`.slice(0, 250),
      ).toMatchObject({
        schemas: ['urn:ietf:params:scim:api:messages:2.0:Error'],
        status: String(status),
      });
    }
    expect(store.ofType('audit')).toHaveLength(entries);
  });
});
