import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { describe, expect, inject, it, vi } from 'vitest';
import { oidcVerifier } from '../../functions/adapters/oidc.ts';
import { serveApi } from '../../functions/http/api.ts';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { openCompany } from '../functions/app/company.ts';
import { confirm, expectSound, openBrowser, press, see } from '../support/browser.ts';
import { openOffice } from '../support/office.ts';
import { listen, providerClient, startOidcProvider } from '../support/oidc-provider.ts';

const cloud = inject('origin');
const { visit, signIn } = await openBrowser(cloud);

/** The site's own files and headers, before an API in this process that trusts `oidc-provider`. */
async function openSite(options?: { accessSeconds: number }) {
  const { services, admin, mailTo } = await openCompany();
  vi.useRealTimers();
  const site = await listen(async (request, response) => {
    const { pathname: rawPath, search } = new URL(request.url, cloud);
    if (rawPath.startsWith('/v1/')) {
      const { statusCode, headers, body } = await serveApi(api, services.log, {
        rawPath,
        rawQueryString: search.slice(1),
        headers: request.headers,
        body: (await text(request)) || undefined,
        requestContext: { requestId: 'test', http: { method: request.method } },
      });
      return response.writeHead(statusCode, headers).end(body);
    }
    const file = await fetch(`${cloud}${rawPath}`);
    const policy = file.headers.get('content-security-policy');
    response.writeHead(file.status, {
      'content-type': file.headers.get('content-type') ?? 'text/plain',
      ...(policy && {
        'content-security-policy': policy.replace('connect-src', `connect-src ${provider.issuer}`),
      }),
    });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  const { seen, ...provider } = await startOidcProvider(site, options);
  const signIn = { ...provider, ...providerClient };
  const trusted = { ...signIn, tokenType: 'at+jwt', subjectClaim: 'sub', groupsClaim: 'groups' };
  const api = {
    ...services,
    signIn,
    verifyAccessToken: oidcVerifier({ ...trusted, bindByVerifiedEmail: false }),
  };

  async function invite(name: string) {
    const email = `${name.toLowerCase()}@example.com`;
    const { id } = await admin.createPerson({ body: { name, email } });
    const [mail] = await mailTo({ email });
    return { id, name, email, link: `${site}/invitation${/#\S+/.exec(mail.text)[0]}` };
  }
  async function join(name: string) {
    const person = await invite(name);
    const page = await visit(person.link);
    await press(page, 'Sign in');
    await logIn(page, person.email);
    await press(page, 'Accept with this account');
    await signedInAs(page, name);
    return page;
  }
  return { site, issuer: provider.issuer, seen, admin, invite, join };
}

async function logIn(page: Page, email: string) {
  await page.locator('input[type="email"]').fill(email);
  await page.keyboard.press('Enter');
}

const accountButton = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('button', { name, exact: true });
const signedInAs = (page: Page, name: string) => accountButton(page, name).waitFor();
const signedOut = (page: Page) => see(page, 'Sign in to Paraf');

async function signOut(page: Page, name: string) {
  await accountButton(page, name).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
}

async function newTab(beside: Page, address: string) {
  const tab = await beside.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Without the console's own note to ask for a password, only the provider's session decides. */
async function expectAskedWho(page: Page) {
  await page.evaluate(() => localStorage.clear());
  await press(page, 'Sign in');
  await page.locator('input[type="email"]').waitFor();
}

describe('with oidc-provider', () => {
  it('binds an invitation only to the account that its reader confirms', async () => {
    const { admin, invite } = await openSite();
    const sari = await invite('Sari');
    const page = await visit(sari.link, { screen: 'phone' });
    await press(page, 'Sign in');
    await logIn(page, 'private@example.net');
    await see(page, 'private@example.net');
    await expectSound(page, 'confirm-account');
    expect((await admin.getPerson({ personId: sari.id })).status).toBe('invited');

    await press(page, 'Use another account');
    await logIn(page, sari.email);
    await see(page, sari.email);
    await press(page, 'Accept with this account');
    await signedInAs(page, 'Sari');
    const { entries } = await admin.listAudit();
    expect(
      entries.filter(({ action, subjectId }) => action === 'person.bind' && subjectId === sari.id),
    ).toMatchObject([{ after: { account: { subject: sari.email } } }]);
  });

  it('renews in two tabs at once, and never spends a refresh token twice', async () => {
    // A token this short is renewed before every call.
    const { site, seen, join } = await openSite({ accessSeconds: 50 });
    const first = await join('Sari');
    const tabs = [first, await newTab(first, site)];
    await signedInAs(tabs[1], 'Sari');
    for (const screen of ['Notifications', 'Inbox']) {
      const before = seen.renewals;
      const open = async (tab: Page) => {
        const answer = tab.waitForResponse(new RegExp(`/v1/.*${screen}`, 'i'));
        await tab.getByRole('link', { name: screen }).first().click();
        return (await answer).status();
      };
      // What a page has read is fresh for five seconds.
      await first.waitForTimeout(5000);
      expect(await Promise.all(tabs.map(open))).toEqual([200, 200]);
      expect(seen.renewals - before).toBeGreaterThanOrEqual(2);
    }
    expect(seen.refusedGrants).toBe(0);
  });

  it('starts a new tab signed in, and signs out of every tab and of the provider', async () => {
    const { site, issuer, seen, invite, join } = await openSite();
    const first = await join('Sari');
    const { refreshToken } = seen;
    const second = await newTab(first, `${site}/preferences`);
    await signedInAs(second, 'Sari');
    expect(seen.refreshToken).toBe(refreshToken);
    const lasting = await second.evaluate(() => JSON.stringify([localStorage, document.cookie]));
    expect(lasting).not.toContain(refreshToken);
    expect(lasting).not.toContain('eyJ');

    await signOut(second, 'Sari');
    await signedOut(first);
    await second.getByRole('button', { name: 'End the session' }).waitFor();
    expect(seen.revocations).toBe(1);
    await press(second, 'End the session');
    await signedOut(second);
    for (const tab of [first, second])
      expect(await tab.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(refreshToken);
    const body = new URLSearchParams({
      grant_type: 'refresh_token',
      client_id: providerClient.consoleClientId,
      refresh_token: refreshToken,
    });
    expect(await (await fetch(`${issuer}/token`, { method: 'POST', body })).json()).toMatchObject({
      error: 'invalid_grant',
    });
    await expectAskedWho(first);

    await second.goto((await invite('Budi')).link);
    await press(second, 'Sign in');
    await logIn(second, 'budi@example.com');
    await press(second, 'Accept with this account');
    await signedInAs(second, 'Budi');
    await first.goto(site);
    await signedInAs(first, 'Budi');
  });

  it("asks who is there when the provider's sign-out was left unfinished", async () => {
    const { site, join } = await openSite();
    const page = await join('Sari');
    await signOut(page, 'Sari');
    await page.getByRole('button', { name: 'End the session' }).waitFor();
    await page.goto(site);
    await press(page, 'Sign in');
    await expect.poll(() => page.locator('input[type="email"]').count(), { timeout: 30_000 }).toBe(1);
  });

  it("resumes after the last tab was closed, for as long as the provider's session lasts", async () => {
    const { site, join } = await openSite();
    const first = await join('Sari');
    await first.goto('about:blank');
    const second = await newTab(first, `${site}/preferences`);
    await signedInAs(second, 'Sari');
    expect(second.url()).toBe(`${site}/preferences`);

    await second.close();
    await first.context().clearCookies();
    const third = await newTab(first, `${site}/notifications`);
    await signedOut(third);
    expect(third.url()).toBe(`${site}/notifications`);
    expect(await third.getByText('did not finish').count()).toBe(0);
  });
});

describe('with the local issuer', () => {
  it('resumes in a new tab, and signs out', async () => {
    const first = await signIn(sampleAdministrator);
    await first.goto('about:blank');
    const tab = await newTab(first, '/');
    await signOut(tab, sampleAdministrator.name);
    await signedOut(tab);
    expect(await tab.context().cookies()).toEqual([]);
  });

  it('lets an administrator unbind an account, which is then refused', async () => {
    const name = `Unbound ${crypto.randomUUID().slice(0, 8)}`;
    const person = await (await openOffice(cloud)).hire(name);
    const own = await signIn(person);
    const page = await signIn(sampleAdministrator, '/admin?tab=people');
    await page.getByRole('searchbox').last().fill(name);
    await page.getByRole('listitem').filter({ hasText: name }).getByRole('button').last().click();
    await page.getByRole('menuitem', { name: 'Unbind the account' }).click();
    await confirm(page.getByRole('dialog'), 'Unbind the account');

    await own.reload();
    await signedOut(own);
    await expect(person.api.getMe()).rejects.toMatchObject({ code: 'unknown_person' });
  });
});
