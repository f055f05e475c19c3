import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

const screens = { desk: { width: 1440, height: 900 }, phone: { width: 360, height: 740 } };

export interface Visitor {
  screen?: keyof typeof screens;
  language?: 'en' | 'id' | 'ja';
  dark?: boolean;
}

/** The system's Chromium, for one test file. It can look up no name, so it reaches only 127.0.0.1. */
export async function openBrowser(origin: string) {
  const browser = await chromium.launch({
    executablePath:
      process.env.PARAF_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  afterAll(() => browser.close());

  /** The test fails if the page throws, or breaks the content security policy. */
  async function visit(
    address: string,
    { screen = 'desk', language = 'en', dark }: Visitor = {},
  ): Promise<Page> {
    const context = await browser.newContext({
      baseURL: origin,
      viewport: screens[screen],
      hasTouch: screen === 'phone',
      locale: language,
      timezoneId: language === 'ja' ? 'Asia/Tokyo' : 'Asia/Jakarta',
      colorScheme: dark ? 'dark' : 'light',
      reducedMotion: 'reduce',
    });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => {
      // The browser logs every refusal as a failed load.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        faults.push(message.text());
    });
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail')
        await photograph(page, `failed-${task.id}-${browser.contexts().length}`);
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address);
    return page;
  }

  /** Through the identity provider's picker, and back to the address. */
  async function signIn({ email }: { email: string }, address = '/', visitor: Visitor = {}): Promise<Page> {
    const page = await visit(address, visitor);
    await page.getByRole('main').getByRole('button').first().click();
    await page.locator('input[type="email"]').fill(email);
    await page.keyboard.press('Enter');
    await page.getByRole('banner').getByRole('button').last().waitFor();
    return page;
  }

  return { visit, signIn };
}

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

export const follow = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('link', { name, exact: true }).click();

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

/** Picks an entry of a menu, and gives the dialog of that name. */
export async function choose(page: Page, menu: string, entry: string): Promise<Locator> {
  await press(page, menu);
  await page.getByRole('menuitem', { name: entry, exact: true }).click();
  return page.getByRole('dialog', { name: entry });
}

/** Presses a dialog's button, and waits until it has closed. */
export async function confirm(dialog: Locator, button: string): Promise<void> {
  await press(dialog, button);
  await dialog.waitFor({ state: 'detached' });
}

export const pathOf = ({ projectId, itemId }: { projectId: string; itemId: string }) =>
  `/projects/${projectId}/items/${itemId}`;

/** The request takes effect, and its answer never arrives. */
export const loseAnswers = (page: Page, address: string) =>
  page.route(address, async (route) => {
    await route.fetch();
    await route.abort();
  });

/** Waits until the text is shown. */
export const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

/** What every screen must pass: nothing serious from axe, and no sideways scrolling. */
export async function expectSound(page: Page, name: string): Promise<void> {
  await page.locator('h1').first().waitFor();
  await expect.poll(() => page.locator('[data-loading]').count(), { timeout: 30_000 }).toBe(0);
  await photograph(page, name);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => ({ id, nodes: nodes.map(({ html }) => html) })),
    name,
  ).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect({ name, overflow }).toEqual({ name, overflow: 0 });
}

async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env.PARAF_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true, caret: 'initial' });
}
