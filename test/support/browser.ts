import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { PASSWORD } from './client.js';
import { startTestServer, type TestServer, type TestServerOptions } from './server.js';

const DESKTOP = { width: 1360, height: 860 };
export const PHONE = { width: 390, height: 844 };

/** `who` is `employee`, `colleague`, `approver` or `admin`. */
export async function signIn(page: Page, who: string): Promise<void> {
  await page.getByLabel(/^(Work email|工作邮箱)$/).fill(`${who}@example.com`);
  await page.getByLabel(/^(Password|密码)$/).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('#content').waitFor();
}

export function messageBox(page: Page): Locator {
  return page.getByRole('textbox', { name: /^(Message|消息)$/ });
}

export async function sendMessage(page: Page, text: string): Promise<void> {
  await messageBox(page).fill(text);
  await messageBox(page).press('Enter');
}

export function conversationId(page: Page): string {
  return new URL(page.url()).pathname.split('/')[2];
}

/** Presses Tab, or `key`, until the target has the focus. */
export async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard does not reach ${String(target)}`);
}

/** What scrolls sideways or sticks out of the window. */
export function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((element) => {
        const { width, right } = element.getBoundingClientRect();
        const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
        return (
          width > 0 && (right > innerWidth + 1 || (scrolls && element.scrollWidth > element.clientWidth))
        );
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

/** What axe finds against WCAG 2.1 A and AA. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] })`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** A server and a browser for the tests of one file. A page that throws, or leaves the server and `elsewhere`, fails its test. */
export function portalSuite(options: TestServerOptions = {}, elsewhere: string[] = []) {
  let server: TestServer;
  let browser: Browser;
  let faults: string[] = [];
  beforeAll(async () => {
    server = await startTestServer(options);
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  /** A profile of its own, in a zone far from the trips', so that a time on the wrong clock shows. */
  async function open({ locale = 'en-GB', viewport = DESKTOP, path = '/' } = {}): Promise<Page> {
    const context = await browser.newContext({
      locale,
      viewport,
      timezoneId: 'America/Los_Angeles',
      reducedMotion: 'reduce',
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (![server.url, ...elsewhere].some((url) => request.url().startsWith(url)))
        faults.push(`Fetched ${request.url()}`);
    });
    await page.goto(server.url + path);
    return page;
  }

  return { open, server: () => server };
}
