import { describe, expect, it, vi } from 'vitest';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { admitFederated } from '../../../../functions/app/directory/federated-sign-in.ts';
import { inviteFirstAdministrator } from '../../../../functions/app/directory/first-administrator.ts';
import { serveApi } from '../../../../functions/http/api.ts';
import { codeOf, openCompany } from '../company.ts';

/** A company on a user pool in memory. An account's subject is its token. */
async function openPool(federatedDomains?: string[]) {
  const company = await openCompany();
  const { services, admin, mailTo, passTime } = company;
  await company.settle();
  const [users, passwords] = [new Map(), []];
  const find = (name) => [...users.values()].find(({ email, subject }) => [email, subject].includes(name));
  services.federatedDomains = federatedDomains;
  services.passwordAccounts = {
    find: async (name) => find(name),
    async create(email) {
      if (find(email)) return;
      const subject = `user-${passwords.push(email)}`;
      users.set(subject, { issuer: 'test', subject, email, createdAt: new Date().toISOString() });
    },
    async setEmail(subject, email) {
      if (find(email)) throw new Error('AliasExistsException');
      users.get(subject).email = email;
    },
    remove: async (subject) => void users.delete(subject),
  };

  async function call(token, method, rawPath, body?) {
    const response = await serveApi(services, services.log, {
      rawPath,
      rawQueryString: '',
      headers: { authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
      requestContext: { requestId: 'test', http: { method } },
    });
    return JSON.parse(response.body);
  }
  const linkOf = async (email) => /#(\S+)/.exec((await mailTo({ email })).at(-1).text)[1];
  const accept = (subject, token) => call(subject, 'POST', '/v1/invitations/accept', { token });
  async function invite(email) {
    passTime(1);
    return (await admin.createPerson({ body: { name: email, email } })).id;
  }
  async function join(email) {
    const personId = await invite(email);
    const link = await linkOf(email);
    const { subject } = find(email);
    expect(await accept(subject, link)).toMatchObject({ id: personId });
    return { personId, subject, link };
  }
  const whoIs = (subject) => call(subject, 'GET', '/v1/me').then(({ person, code }) => person?.id ?? code);
  const setEmail = ({ personId }, email) => admin.updatePerson({ personId, body: { email } });
  return { ...company, users, passwords, find, linkOf, accept, invite, join, whoIs, setEmail };
}

describe('a temporary password', () => {
  it('is mailed once for each invitation, however often its mail fails', async () => {
    const { services, admin, settle, passTime, passwords, invite, mailTo } = await openPool();
    const sendMail = vi.spyOn(services, 'sendMail').mockRejectedValue(new Error('SES is down'));
    const personId = await invite('sari@example.com');
    for (let repeat = 0; repeat < 5; repeat += 1) {
      await expect(settle()).rejects.toThrow('SES is down');
      passTime(1);
    }
    sendMail.mockRestore();
    expect(await mailTo({ email: 'sari@example.com' })).toHaveLength(1);
    expect(passwords).toEqual(['sari@example.com']);

    await admin.invitePerson({ personId });
    await settle();
    expect(passwords).toHaveLength(2);
  });

  it('is not mailed to someone who signs in by federation', async () => {
    const { invite, mailTo, passwords } = await openPool(['example.com']);
    await invite('sari@example.com');
    await invite('auditor@notexample.com');
    expect(await mailTo({ email: 'sari@example.com' })).toHaveLength(1);
    expect(passwords).toEqual(['auditor@notexample.com']);
  });
});

describe('a changed email', () => {
  it('reaches the account', async () => {
    const { join, setEmail, settle, find, passwords } = await openPool();
    const sari = await join('sari@example.com');
    await setEmail(sari, 'sari.w@example.com');
    await settle();
    expect([find(sari.subject).email, passwords.length]).toEqual(['sari.w@example.com', 1]);
  });

  it('reaches both of two people who swap addresses', async () => {
    const { join, setEmail, settle, find } = await openPool();
    const [one, two] = [await join('one@example.com'), await join('two@example.com')];
    await setEmail(one, 'spare@example.com');
    await setEmail(two, 'one@example.com');
    await setEmail(one, 'two@example.com');
    await settle();
    expect([one, two].map(({ subject }) => find(subject).email)).toEqual([
      'two@example.com',
      'one@example.com',
    ]);
  });
});

describe("a new hire with a leaver's address", () => {
  it('gets an account of their own, even where the pool never heard that the leaver moved', async () => {
    const { admin, join, settle, users, find, whoIs } = await openPool();
    const leaver = await join('sari@example.com');
    await admin.updatePerson({
      personId: leaver.personId,
      body: { email: 'left@example.com', active: false },
    });
    await settle();
    users.get(leaver.subject).email = 'sari@example.com';

    const hire = await join('sari@example.com');
    expect([await whoIs(hire.subject), await whoIs(leaver.subject)]).toEqual([
      hire.personId,
      'unknown_person',
    ]);
    expect(find(leaver.subject).email).toBe('left@example.com');
  });

  it('does not inherit the account of one who never accepted', async () => {
    const { admin, invite, join, settle, find } = await openPool();
    const personId = await invite('sari@example.com');
    await settle();
    const { subject } = find('sari@example.com');
    await admin.updatePerson({ personId, body: { email: 'left@example.com', active: false } });
    expect((await join('sari@example.com')).subject).not.toBe(subject);
    expect(find(subject)).toBeUndefined();
  });
});

describe('unbinding', () => {
  it('refuses the account and its used link, is audited, and lets a new invitation bind', async () => {
    const { admin, join, whoIs, accept, linkOf, mailTo, find, passTime } = await openPool();
    const { personId, subject, link } = await join('sari@example.com');
    passTime(1);
    expect(await admin.unbindPerson({ personId })).toMatchObject({ status: 'invited' });
    expect(await whoIs(subject)).toBe('unknown_person');
    expect(await accept(subject, link)).toMatchObject({ code: 'invitation_closed' });
    expect(await mailTo({ email: 'sari@example.com' })).toHaveLength(1);
    await admin.unbindPerson({ personId });
    expect(
      (await admin.listAudit()).entries.filter(({ action }) => action === 'person.unbind'),
    ).toMatchObject([{ actor: { id: admin.id }, subjectId: personId, before: { account: { subject } } }]);

    await admin.invitePerson({ personId });
    const fresh = await linkOf('sari@example.com');
    const successor = find('sari@example.com').subject;
    await accept(successor, fresh);
    expect([await whoIs(successor), await whoIs(subject)]).toEqual([personId, 'unknown_person']);
  });

  it('is not undone by a verified email, but by an invitation', async () => {
    const { admin, hire, accept, linkOf } = await openPool();
    const sari = await hire('sari', { groups: ['legal'] });
    expect(await admin.unbindPerson({ personId: sari.id })).toMatchObject({ groups: [] });
    expect(await codeOf(sari.getMe())).toBe('unknown_person');
    await admin.invitePerson({ personId: sari.id });
    await accept(sari.email, await linkOf(sari.email));
    expect(await codeOf(sari.getMe())).toBe('accepted');
  });

  it('is for another administrator', async () => {
    const { admin, hire } = await openCompany();
    expect(await codeOf(admin.unbindPerson({ personId: admin.id }))).toBe('own_access');
    await expect((await hire('sari')).unbindPerson({ personId: admin.id })).rejects.toMatchObject({
      status: 403,
    });
  });

  it("does not make the sweep invite the first administrator's address again", async () => {
    const { admin, hire, store, mailTo } = await openCompany();
    const second = await hire('second', { permissions: ['operator.admin'] });
    await second.unbindPerson({ personId: admin.id });
    await transact(store, (tx) => inviteFirstAdministrator(tx, { name: 'admin', email: admin.email }));
    expect(await mailTo(admin)).toEqual([]);
  });
});

describe("the user pool's trigger", () => {
  const google = { googleDomains: ['example.com'] };
  const federated = { 'cognito:user_status': 'EXTERNAL_PROVIDER' };
  const event = (triggerSource, userAttributes) => ({
    triggerSource,
    request: { userAttributes },
    response: {},
  });

  describe.each([
    ['PreSignUp_ExternalProvider', {}],
    ['TokenGeneration_HostedAuth', federated],
    ['TokenGeneration_RefreshTokens', federated],
  ])('at %s', (source, status) => {
    const admit = (attributes) => () => admitFederated(event(source, { ...status, ...attributes }), google);
    it("admits the company's Workspace", () => expect(admit({ website: 'example.com' })).not.toThrow());
    it('refuses another Workspace', () => expect(admit({ website: 'notexample.com' })).toThrow("company's"));
    it("refuses a private account with the company's address", () =>
      expect(admit({ email: 'sari@example.com' })).toThrow("company's"));
  });

  it("puts a federated account's external id in its access token", () => {
    const { response } = admitFederated(
      event('TokenGeneration_HostedAuth', { ...federated, profile: 'a1' }),
      {},
    );
    expect(response).toEqual({
      claimsAndScopeOverrideDetails: {
        accessTokenGeneration: { claimsToAddOrOverride: { external_id: 'a1' } },
      },
    });
  });

  it.each(['PreSignUp_AdminCreateUser', 'TokenGeneration_Authentication'])(
    'lets an account with a password pass at %s, and believes no id that it gave itself',
    (source) => {
      const own = event(source, { 'cognito:user_status': 'CONFIRMED', profile: 'a1' });
      expect(admitFederated(own, google).response).toEqual({});
    },
  );
});
