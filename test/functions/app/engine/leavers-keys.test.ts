import { describe, expect, test } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { serveApi } from '../../../../functions/http/api.ts';
import { openCompany, projectId } from '../company.ts';

async function withKey(place = { roles: ['admin'] }) {
  const company = await openCompany();
  const issuer = await company.hire('issuer', place);
  const { id: keyId, token } = await issuer.createKey({ body: { name: 'ERP' } });
  const send = (bearer, method, body?) =>
    serveApi(company.services, company.services.log, {
      rawPath: `/v1/projects/${projectId}/items`,
      rawQueryString: '',
      headers: { authorization: `Bearer ${bearer}` },
      body: body && JSON.stringify(body),
      requestContext: { requestId: 'test', http: { method } },
    });
  return {
    ...company,
    issuer,
    keyId,
    token,
    statusOf: async (bearer = token) => (await send(bearer, 'GET')).statusCode,
    fileWithKey: async () => JSON.parse((await send(token, 'POST', { title: 'Invoice' })).body),
    change: (body) => company.admin.updatePerson({ personId: issuer.id, body }),
    listed: async () => (await company.admin.listKeys()).entries[0],
  };
}

describe("a leaver's token", () => {
  test('stops at once, and stays stopped when they are reactivated', async () => {
    const { change, statusOf, listed, issuer } = await withKey();
    expect(await statusOf()).toBe(200);
    expect(await listed()).not.toHaveProperty('isStopped');
    await change({ active: false });
    expect(await statusOf()).toBe(401);
    await change({ active: true });
    expect(await statusOf()).toBe(401);
    expect(await listed()).toMatchObject({ isStopped: true, issuer: { id: issuer.id } });
  });

  test('stops when they lose the project, and not when they lose a role', async () => {
    const { admin, issuer, statusOf } = await withKey();
    await admin.setMember({ personId: issuer.id, body: { roles: [] } });
    expect(await statusOf()).toBe(200);
    await admin.removeMember({ personId: issuer.id });
    expect(await statusOf()).toBe(401);
    await admin.setMember({ personId: issuer.id, body: { roles: ['admin'] } });
    expect(await statusOf()).toBe(401);
  });

  test('goes on while they stay in the project, as a member or as an administrator', async () => {
    const { admin, issuer, change, statusOf } = await withKey();
    await change({ permissions: ['operator.admin'] });
    await admin.removeMember({ personId: issuer.id });
    expect(await statusOf()).toBe(200);
    await change({ permissions: [] });
    expect(await statusOf()).toBe(401);
  });

  test('gets no grace from the rotation that mends its key', async () => {
    const { admin, keyId, change, statusOf, listed } = await withKey();
    await change({ active: false });
    const rotated = await admin.rotateKey({ keyId, body: {} });
    expect([await statusOf(rotated.token), await statusOf()]).toEqual([200, 401]);
    expect(await listed()).not.toHaveProperty('isStopped');
    expect(rotated).not.toHaveProperty('previousTokenExpiresAt');
  });

  test('works again once an admin keeps it, and both are authors of what it files', async () => {
    const { admin, issuer, keyId, change, fileWithKey } = await withKey();
    await change({ active: false });
    expect(await admin.keepKey({ keyId })).toMatchObject({ issuer: { id: admin.id } });
    const { id: itemId, authorIds } = await fileWithKey();
    expect(authorIds).toEqual([admin.id, issuer.id]);
    expect((await admin.listHistory({ itemId })).entries[0].actor).toEqual({
      kind: 'service',
      id: keyId,
      name: 'ERP',
    });
    expect((await admin.listAudit({ query: { action: 'key.keep' } })).entries).toMatchObject([
      { actor: { id: admin.id }, before: { isStopped: true } },
    ]);
    expect((await admin.listResponsibilities({ personId: admin.id })).entries).toMatchObject([
      { kind: 'key', id: keyId },
      { kind: 'request', id: itemId },
    ]);
  });

  test('stops too where 0.1.0 issued it and deactivated them', async () => {
    const { store, issuer, keyId, change, statusOf } = await withKey();
    const [keyRow, personRow] = [keys.apiKey(projectId, keyId), keys.person(issuer.id)];
    const key = (await store.get(keyRow)).data;
    const person = { ...(await store.get(personRow)).data, stints: undefined };
    store.set(keyRow, { ...key, secret: { sha256: key.secret.sha256, issuerId: issuer.id } });
    store.set(personRow, person);
    await change({ name: 'Renamed' });
    expect(await statusOf()).toBe(200);
    store.set(personRow, { ...person, active: false });
    expect(await statusOf()).toBe(401);
    await change({ active: true });
    expect(await statusOf()).toBe(401);
  });
});
