import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { comeBack, startProvider, visitProvider } from '../support/access/provider.js';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';
import { Client } from '../support/client.js';
import { hire } from '../support/requests.js';
import { startTestServer } from '../support/server.js';

const ACCOUNTS = {
  employee: { email: 'employee@example.com', email_verified: true },
  outsider: { email: 'outsider@example.com', email_verified: true },
};
const environment = { TRIPDESK_SECRET_KEYS: randomBytes(32).toString('base64') };
const elsewhere = [];
let provider;

// The provider must know the server's address before the server starts.
beforeAll(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  provider = await startProvider(`http://127.0.0.1:${port}`, ACCOUNTS);
  await once(probe.close(), 'close');
  Object.assign(environment, provider.environment, { PORT: String(port), OIDC_NAME: 'Example ID' });
  elsewhere.push(provider.issuer);
});
afterAll(() => provider?.close());
const portal = portalSuite({ environment }, elsewhere);

async function expectSound(page) {
  expect([...(await accessibilityFaults(page)), ...(await overflowing(page))]).toEqual([]);
}

test('single sign-on words a refusal, and then leads to the page that was asked for', async () => {
  const page = await portal.open({ path: '/trips/past' });
  const signOn = async (account) => {
    await page.getByRole('link', { name: 'Continue with Example ID' }).click();
    await page.getByLabel('Account').fill(account);
    await page.keyboard.press('Enter');
  };
  await signOn('outsider');
  await page.getByText('You have not been added to TripDesk').waitFor();
  await expectSound(page);
  await page.context().clearCookies();
  await signOn('employee');
  await page.getByRole('link', { name: /Sample Employee/ }).waitFor();
  expect(page.url()).toBe(`${portal.server().url}/trips/past`);
});

test('an invitation leads to a password, and the account page changes it', async () => {
  const person = await hire(portal.server(), 'newcomer');
  const admin = await portal.server().signIn('admin');
  const { path } = (await admin.post(`/people/${person.id}/password-link`)).body;
  const page = await portal.open({ path, locale: 'zh-CN', viewport: PHONE });
  const choose = async (password, again = password) => {
    await page.getByLabel('新密码').fill(password);
    await page.getByLabel('再输一次').fill(again);
    await page.keyboard.press('Enter');
  };
  await choose('three trains to Suzhou', 'two trains');
  await page.getByText('两次输入不一致').waitFor();
  await expectSound(page);
  await choose('three trains to Suzhou');
  await page.locator('#content').waitFor();

  await page.goto(`${portal.server().url}/account`);
  await page.getByRole('button', { name: '修改密码' }).click();
  await page.getByLabel('当前密码').fill('three trains to Suzhou');
  await choose('four flights to Chengdu');
  await page.getByText('密码已修改').waitFor();
  await expectSound(page);
  await page.goto(portal.server().url + path);
  await page.getByText('这个链接已用过').waitFor();
});

test('a key is shown once, and an admin revokes it', async () => {
  const page = await portal.open();
  await signIn(page, 'admin');
  await page.getByRole('link', { name: /Sample Admin/ }).click();
  await page.getByRole('button', { name: 'New key' }).click();
  await page.getByLabel('Name').fill('My assistant');
  await expectSound(page);
  await page.keyboard.press('Enter');
  const token = await page.getByRole('figure', { name: 'Key', exact: true }).locator('pre').innerText();
  await expectSound(page);
  const key = new Client(portal.server().url, token);
  expect((await key.get('/my-trips')).status).toBe(200);
  await page.getByRole('button', { name: 'Done' }).click();

  await page.goto(`${portal.server().url}/api-keys`);
  await page.getByText('Last used').waitFor();
  await expectSound(page);
  await page.getByRole('button', { name: 'Revoke: My assistant' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await page.getByText('Revoked').waitFor();
  expect((await key.get('/my-trips')).status).toBe(401);
});

test('another process with the same secret key finishes a sign-on, and can have passwords off', async () => {
  const visit = await visitProvider(portal.server().url, 'account=employee');
  const second = await startTestServer({
    environment: { ...environment, PORT: '0', TRIPDESK_PASSWORDS: 'false' },
  });
  try {
    const { token } = await comeBack(second.url, visit);
    expect((await new Client(second.url, token).get('/me')).body.email).toBe('employee@example.com');
    await expect(second.signIn('employee')).rejects.toThrow('Passwords are off');
    await provider.close();
    expect((await comeBack(second.url, visit)).to).toBe('/?signOnFault=unreachable');
  } finally {
    await second.stop();
  }
});
