import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { oidcVerifier, type TrustedIssuer } from '../../../functions/adapters/oidc.ts';

const newKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
const { privateKey, publicKey } = newKey();
const discoveryPath = '/.well-known/openid-configuration';

type Page = { status?: number; body: string } | 'hang up' | 'break off';
let pages: Record<string, Page>;
let requested: string[];

const server = createServer(({ url = '' }, response) => {
  requested.push(url);
  const page = pages[url] ?? { status: 404, body: '' };
  if (page === 'hang up') response.destroy();
  else if (page === 'break off')
    response.write('{', () => setTimeout(() => response.socket?.resetAndDestroy(), 20));
  else response.writeHead(page.status ?? 200, { connection: 'close' }).end(page.body);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

const soundPages = {
  [discoveryPath]: { body: JSON.stringify({ issuer, jwks_uri: `${issuer}/keys` }) },
  '/keys': { body: JSON.stringify({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'one' }] }) },
};

beforeEach(() => {
  pages = { ...soundPages };
  requested = [];
});
afterAll(() => void server.close());

const now = Math.floor(Date.now() / 1000);
const usual = { iss: issuer, aud: 'paraf', sub: 'sari', iat: now, exp: now + 3600 };

const token = (claims = {}, header = {}, key: Parameters<SignJWT['sign']>[0] = privateKey) =>
  new SignJWT({ ...usual, ...claims })
    .setProtectedHeader({ alg: 'RS256', typ: 'at+jwt', kid: 'one', ...header })
    .sign(key);

const verifier = (settings: Partial<TrustedIssuer> = {}) =>
  oidcVerifier({
    issuer,
    audience: 'paraf',
    tokenType: 'at+jwt',
    discoveryUrl: `${issuer}${discoveryPath}`,
    keysUrl: `${issuer}/keys`,
    subjectClaim: 'sub',
    groupsClaim: 'groups',
    bindByVerifiedEmail: false,
    ...settings,
  });

describe("a company's own provider", () => {
  it('gives the claims of a good token', async () => {
    expect(await verifier()(await token({ groups: ['legal', 'audit', 'legal', 7] }))).toEqual({
      issuer,
      subject: 'sari',
      issuedAt: new Date(now * 1000).toISOString(),
      groups: ['audit', 'legal'],
    });
  });

  const publicKeyAsSecret = Buffer.from(publicKey.export({ type: 'spki', format: 'pem' }));
  it.each([
    ['another issuer', () => token({ iss: `${issuer}/other` })],
    ['another audience', () => token({ aud: 'payroll' })],
    ['another type', () => token({}, { typ: 'JWT' })],
    ['no type', () => token({}, { typ: undefined })],
    ['an algorithm that is not listed', () => token({}, { alg: 'PS512' })],
    ['an HMAC keyed with the public key', () => token({}, { alg: 'HS256' }, publicKeyAsSecret)],
    ['no signature', async () => new UnsecuredJWT(usual).encode()],
    ["another key's signature", () => token({}, {}, newKey().privateKey)],
    ['an unknown key id', () => token({}, { kid: 'two' })],
    ['an expiry in the past', () => token({ exp: now - 600 })],
    ['no expiry', () => token({ exp: undefined })],
    ['no time of issue', () => token({ iat: undefined })],
    ['a start in the future', () => token({ nbf: now + 600 })],
    ['no subject', () => token({ sub: undefined })],
    ['no structure', async () => 'not-a-token'],
  ])('refuses a token with %s', async (_, bad) => {
    expect(await verifier()(await bad())).toBeUndefined();
  });

  it.each([
    ['a start that is seconds ahead of our clock', {}, { nbf: now + 20 }, {}],
    ['several audiences', {}, { aud: ['payroll', 'paraf'] }, {}],
    ['its type written in full', {}, {}, { typ: 'application/AT+JWT' }],
    ['no type, where the type is JWT', { tokenType: 'JWT' }, {}, { typ: undefined }],
  ])('accepts a token with %s', async (_, settings, claims, header) => {
    expect(await verifier(settings)(await token(claims, header))).toMatchObject({ subject: 'sari' });
  });

  it('refuses an ID token by its audience, where both kinds have the type JWT', async () => {
    const verify = verifier({ tokenType: 'JWT' });
    expect(await verify(await token({}, { typ: 'JWT' }))).toMatchObject({ subject: 'sari' });
    expect(await verify(await token({ aud: 'console-client', nonce: 'n' }, { typ: 'JWT' }))).toBeUndefined();
  });
});

describe('the claims that name an account', () => {
  it("takes Okta's uid, which outlasts a change of login name, and never falls back to sub", async () => {
    const verify = verifier({ subjectClaim: 'uid' });
    expect(await verify(await token({ sub: 'sari@example.com', uid: '00u1' }))).toMatchObject({
      subject: '00u1',
    });
    expect(await verify(await token({ sub: 'a-client' }))).toBeUndefined();
  });

  it.each([
    ['the configured claim', 'oid', { oid: 'a1' }, 'a1'],
    ['nothing unless one is configured', undefined, { oid: 'a1', externalId: 'a1' }, undefined],
    ['nothing for an empty claim', 'oid', { oid: '' }, undefined],
    ['nothing for a list', 'oid', { oid: ['a1'] }, undefined],
  ])('gives as the external id %s', async (_, externalIdClaim, claims, externalId) => {
    const found = await verifier({ externalIdClaim })(await token(claims));
    expect([found?.subject, found?.externalId]).toEqual(['sari', externalId]);
  });
});

describe('groups', () => {
  const overage = { _claim_names: { groups: 'src1' } };
  it.each([
    ['are none where a token lists none', 'groups', {}, []],
    ["are unknown with Entra's overage claim", 'groups', overage, undefined],
    ['are unknown with hasgroups', 'groups', { hasgroups: true }, undefined],
    ['are none where the overage is of another claim', 'roles', { ...overage, hasgroups: true }, []],
  ])('%s', async (_, groupsClaim, claims, groups) => {
    const found = await verifier({ groupsClaim })(await token(claims));
    expect([found?.subject, found?.groups]).toEqual(['sari', groups]);
  });
});

describe('binding by email', () => {
  const verified = { email: 'kiki@example.com', email_verified: true };
  it.each([
    ['takes a verified address', true, verified, 'kiki@example.com'],
    ['is off unless asked for', false, verified, undefined],
    ['ignores an unverified address', true, { ...verified, email_verified: 'false' }, undefined],
    ['takes an international domain', true, { ...verified, email: 'R&D@例え.jp' }, 'r&d@xn--r8jz45g.jp'],
    ['takes it in Punycode', true, { ...verified, email: 'r&d@xn--r8jz45g.jp' }, 'r&d@xn--r8jz45g.jp'],
    ['ignores a look-alike domain', true, { ...verified, email: 'kiki@exam\u00adple.com' }, undefined],
    ['ignores a look-alike address', true, { ...verified, email: '\u212Aiki@example.com' }, undefined],
  ])('%s', async (_, bindByVerifiedEmail, claims, bindingEmail) => {
    const found = await verifier({ bindByVerifiedEmail })(await token(claims));
    expect([found?.subject, found?.bindingEmail]).toEqual(['sari', bindingEmail]);
  });
});

describe('Cognito', () => {
  const access = { aud: undefined, token_use: 'access', client_id: 'app', 'cognito:groups': ['legal'] };
  const verify = async (claims: object) =>
    verifier({ tokenType: 'cognito', audience: 'app', groupsClaim: 'cognito:groups' })(
      await token({ ...access, ...claims }, { typ: undefined }),
    );

  it('accepts an access token, which has no audience and no type', async () => {
    expect(await verify({})).toMatchObject({ subject: 'sari', groups: ['legal'] });
  });

  it.each([
    ['an ID token', { token_use: 'id', aud: 'app' }],
    ["another client's token", { client_id: 'other' }],
    ["another pool's token", { iss: `${issuer}/other` }],
  ])('refuses %s', async (_, claims) => {
    expect(await verify(claims)).toBeUndefined();
  });
});

describe("the issuer's keys", () => {
  it('are found by discovery, once', async () => {
    const verify = verifier({ keysUrl: undefined });
    expect(await verify(await token())).toMatchObject({ subject: 'sari' });
    expect(await verify(await token({ sub: 'budi' }))).toMatchObject({ subject: 'budi' });
    expect(requested).toEqual([discoveryPath, '/keys']);
  });

  function afterSeconds(seconds: number) {
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + seconds * 1000);
  }

  it('are read again for a key that is new, and at most every 30 seconds', async () => {
    const verify = verifier();
    await verify(await token());
    const next = newKey();
    pages['/keys'] = {
      body: JSON.stringify({ keys: [{ ...next.publicKey.export({ format: 'jwk' }), kid: 'two' }] }),
    };
    const signedAnew = await token({}, { kid: 'two' }, next.privateKey);
    expect(await verify(signedAnew)).toBeUndefined();
    afterSeconds(31);
    expect(await verify(signedAnew)).toMatchObject({ subject: 'sari' });
    expect(await verify(await token({}, { kid: 'three' }))).toBeUndefined();
    expect(requested).toEqual(['/keys', '/keys']);
  });

  it('are read again after ten minutes, so a withdrawn key stops working', async () => {
    const verify = verifier();
    await verify(await token());
    pages['/keys'] = { body: '{"keys":[]}' };
    afterSeconds(590);
    expect(await verify(await token())).toMatchObject({ subject: 'sari' });
    afterSeconds(11);
    expect(await verify(await token())).toBeUndefined();
  });

  it('are found by a discovery document that is not under the issuer', async () => {
    pages = { ...soundPages, [discoveryPath]: { status: 404, body: '' }, '/b2c': soundPages[discoveryPath] };
    const verify = verifier({ discoveryUrl: `${issuer}/b2c`, keysUrl: undefined });
    expect(await verify(await token())).toMatchObject({ subject: 'sari' });
  });

  describe.each([discoveryPath, '/keys'])('when %s', (path) => {
    it.each<[string, Page]>([
      ['cannot be reached', 'hang up'],
      ['breaks off', 'break off'],
      ['answers 503', { status: 503, body: '' }],
      ['is not JSON', { body: '<html>' }],
      ['has the wrong content', { body: '{}' }],
    ])('%s, the check throws instead of blaming the token, and recovers', async (_, page) => {
      const verify = verifier({ keysUrl: undefined });
      pages[path] = page;
      await expect(verify(await token())).rejects.toThrow();
      expect(requested.at(-1)).toBe(path);
      pages = soundPages;
      expect(await verify(await token())).toMatchObject({ subject: 'sari' });
    });
  });
});
