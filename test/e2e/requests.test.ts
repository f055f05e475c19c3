import { generateKeyPair, SignJWT } from 'jose';
import { describe, expect, inject, it } from 'vitest';
import openApi from '../../functions/contract/generated/openapi.json' with { type: 'json' };
import { apiRoutes } from '../../functions/contract/routes/all.ts';
import { LOCAL_AUDIENCE, LOCAL_ISSUER } from '../../lib/local/identity/constants.ts';
import { actsOf, codeOf, outcomesOf, refusalOf } from '../support/acts.ts';
import { openOffice } from '../support/office.ts';
import { storedRows } from '../support/stored-rows.ts';

const office = await openOffice(inject('origin'));
const { origin, admin, control, projectId, secretary, manager, steps } = office;
const acts = actsOf(office);
await secretary.api.getMe();

const send = (method: string, path: string, token?: string, body?: string | Uint8Array) =>
  fetch(`${origin}${path}`, { method, body, headers: token ? { authorization: `Bearer ${token}` } : {} });
const fileRaw = (body: string | Uint8Array) =>
  send('POST', `/v1/projects/${projectId}/items`, secretary.token, body);

async function rowsOfProject() {
  await control.settle();
  return (await control.rows()).filter((row) => JSON.stringify(row).includes(projectId));
}

describe('the service', () => {
  it('answers its health and its description to anyone', async () => {
    expect(await office.clientWith().getHealth()).toEqual({ status: 'ok' });
    expect(await office.clientWith().getOpenApi()).toEqual(openApi);
    expect(openApi.openapi).toBe('3.1.0');
  });

  it('answers an unknown path or method with a problem', async () => {
    const unknown = await send('GET', '/v1/nothing');
    expect([unknown.status, unknown.headers.get('content-type')]).toEqual([404, 'application/problem+json']);
    expect((await refusalOf(admin.getItem({ projectId, itemId: 'PO-1' }))).detail).toContain('itemId');
    const wrong = await send('DELETE', '/v1/health');
    expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'GET']);
  });

  it('gives every stored row a format version', async () => {
    expect(new Set((await storedRows(control)).map((row) => row.formatVersion))).toEqual(new Set([1]));
  });
});

describe('401', async () => {
  const { email } = secretary;
  const { privateKey } = await generateKeyPair('RS256');
  const forged = await new SignJWT({
    email,
    email_verified: true,
    sub: 'x',
    iss: LOCAL_ISSUER,
    aud: LOCAL_AUDIENCE,
  })
    .setProtectedHeader({ alg: 'RS256', typ: 'at+jwt' })
    .setExpirationTime('1h')
    .sign(privateKey);

  it.each([
    ['a missing token', undefined],
    ['a token that is none', 'nonsense'],
    ['an expired token', await control.token({ email, expiresInSeconds: -60 })],
    ['a token for another API', await control.token({ email, audience: 'other' })],
    ['an ID token', await control.token({ email, type: 'JWT' })],
    ['a token signed by another key', forged],
    ['a token of nobody in the directory', await control.token({ email: 'nobody@example.com' })],
    ['an API key that was never issued', `paraf.${projectId}.key_1.secret`],
  ])('answers %s', async (_, token) => {
    const response = await send('GET', '/v1/me', token);
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  });

  it('answers a stranger on every route that has a caller, before any word on the input', async () => {
    const token = await control.token({ email: 'nobody@example.com' });
    for (const { method, path } of Object.values(apiRoutes).filter((route) => !('credential' in route))) {
      const response = await send(
        method,
        path.replace(/\{\w+\}/g, 'x'),
        token,
        method === 'GET' ? undefined : '{',
      );
      expect([method, path, response.status]).toEqual([method, path, 401]);
    }
  });
});

describe('404', () => {
  it('answers for an item of another project, by either path', async () => {
    const other = await openOffice(origin);
    const { item } = await other.start(other.secretary, [other.steps.approve('manager')]);
    const key = await office.newKey({ scopes: ['items.read_all'] });
    for (const path of [item, { ...item, projectId }]) {
      const attempts = [
        secretary.api.getItem(path),
        key.api.getItem(path),
        manager.api.decideItem({ ...path, body: { decision: 'approve', expectedRevision: 2 } }),
      ];
      for (const refusal of await Promise.all(attempts.map(refusalOf))) expect(refusal.status).toBe(404);
    }
    expect(await codeOf(admin.getItem({ ...item, projectId }))).toBe('not_found');
  });
});

describe('400', () => {
  const nested = `${'{"a":'.repeat(40)}1${'}'.repeat(40)}`;
  it.each([
    ['{}', 'title'],
    ['', 'title'],
    ['{"title": "a\\nBcc: x@example.com"}', 'title'],
    ['{"title": "a", "tilte": "b"}', 'tilte'],
    ['{"title": "a", "type": "memo"}', 'type'],
    ['{"title": "\\ud83d"}', 'title'],
    ['{"title": "a", "source": {"documents": [{"documentId": "doc_1"}]}}', 'source.documents[0].documentId'],
    ['{"title": "a", "source": {"fields": {"npwp": 123456789012345678901}}}', 'source.fields.npwp'],
    ['{"title": "a", "source": {"fields": {"__proto__": 1}}}', 'source.fields'],
    [`{"title": "a", "source": {"fields": {"text": "${'あ'.repeat(11_000)}"}}}`, 'source.fields'],
    [`{"title": "a", "source": {"fields": ${nested}}}`, `source.fields${'.a'.repeat(30)}`],
    ['{"title": "a",}', 'body'],
    ['[]', 'body'],
    [Uint8Array.of(...Buffer.from('{"title":"'), 0x8c, 0x5f, ...Buffer.from('"}')), 'body'],
  ])('names the field of bad input %#', async (body, field) => {
    const response = await fileRaw(body);
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({
      code: 'invalid_request',
      errors: [{ field }],
      detail: expect.stringContaining(field),
    });
  });

  it('names a bad query parameter', async () => {
    for (const query of [{ limit: 201 }, { cursor: 'a' }, { status: 'newish' }, { colour: 'red' }]) {
      expect((await refusalOf(secretary.api.listItems({ projectId, query }))).errors).toMatchObject([
        { field: Object.keys(query)[0] },
      ]);
    }
  });

  it('gives way to 413 past the size of a body', async () => {
    expect((await fileRaw(JSON.stringify({ title: 'a'.repeat(300_000) }))).status).toBe(413);
  });
});

describe('a request', () => {
  it('is read with a byte order mark and CRLF, and its fields come back exactly', async () => {
    const fields = { 金額: 0.1, empty: '', nothing: null, list: [[], {}], html: '<b>"x"</b>\u0000' };
    const text = JSON.stringify({ title: '𠮷野家', source: { fields } }, null, 2).replaceAll('\n', '\r\n');
    const { id: itemId } = await (await fileRaw(`\ufeff${text}`)).json();
    expect(await acts.read({ projectId, itemId })).toMatchObject({ title: '𠮷野家', source: { fields } });
  });

  it('that is refused half-way leaves nothing written', async () => {
    const documents = [{ documentId: (await office.upload(secretary)).id }, { documentId: 'doc_missing' }];
    const before = await rowsOfProject();
    expect(await codeOf(office.file(secretary, { externalRef: 'PO-1', source: { documents } }))).toBe(
      'invalid_request',
    );
    expect(await rowsOfProject()).toEqual(before);
    await office.file(secretary, { externalRef: 'PO-1', source: { documents: documents.slice(0, 1) } });
    expect(await codeOf(office.file(secretary, { externalRef: 'PO-1' }))).toBe('already_exists');
  });
});

describe('an Idempotency-Key', () => {
  it('gives racing repeats one item and one answer, and is refused with another body', async () => {
    const request = { projectId, body: { title: 'Once', externalRef: 'once' }, idempotencyKey: 'k1' };
    const answers = await Promise.all(Array.from({ length: 6 }, () => secretary.api.createItem(request)));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect(await codeOf(secretary.api.createItem({ ...request, body: { title: 'Twice' } }))).toBe(
      'idempotency_key_reused',
    );
    expect((await manager.api.createItem({ ...request, body: { title: 'Mine' } })).title).toBe('Mine');
  });

  it('replays a decision instead of refusing it', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager')]);
    const request = {
      ...item,
      body: { decision: 'approve', expectedRevision: 2 },
      idempotencyKey: 'k2',
    } as const;
    expect(await outcomesOf([1, 2, 3].map(() => manager.api.decideItem(request)))).toEqual([
      'ok',
      'ok',
      'ok',
    ]);
    expect((await acts.actions(item)).filter((action) => action === 'decide.approve')).toHaveLength(1);
  });

  it("does not keep a new API key's token", async () => {
    const request = { projectId, body: { name: 'ERP' }, idempotencyKey: projectId };
    const { token, ...first } = await admin.createKey(request);
    expect(token).toMatch(/^paraf\./);
    expect(await admin.createKey(request)).toEqual(first);
  });
});
