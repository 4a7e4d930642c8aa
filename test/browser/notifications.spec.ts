import { afterAll, expect, it } from '@jest/globals';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';
import { eventually } from '../support/client.js';
import { startBots, startReceiver } from '../support/outlets.js';
import { REQUEST } from '../support/requests.js';
import { startSmtp } from '../support/smtp.js';

const [smtp, bots, receiver] = await Promise.all([startSmtp(), startBots(), startReceiver()]);
const portal = portalSuite({ environment: smtp.environment });
afterAll(() => Promise.all([smtp.close(), bots.fake.close(), receiver.close()]));

async function expectUsable(page) {
  expect(await overflowing(page)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
}

it('a link leads through sign-in to one decision, and the bell to the next', async () => {
  const colleague = await portal.server().signIn('colleague');
  const { id } = (await colleague.post('/travel-requests', { ...REQUEST, destination: '成都' })).body;
  await colleague.post('/travel-requests', { ...REQUEST, destination: '西安' });
  const page = await portal.open({ locale: 'zh-CN', viewport: PHONE, path: `/approvals/${id}` });
  await signIn(page, 'approver');
  const card = page.getByRole('article');
  expect(await card.innerText()).toContain('成都');
  await card.getByRole('button', { name: '批准' }).click();
  await card.getByText('已批准').waitFor();

  await page.getByRole('button', { name: /^通知，[12] 条未读/ }).click();
  const next = page.getByRole('link', { name: /待你审批.*西安/ });
  await next.hover();
  await expectUsable(page);
  await next.click();
  await page.getByRole('article', { name: /西安/ }).waitFor();
  // The one was read by deciding it, and the other by following it.
  await page.getByRole('button', { name: '通知', exact: true }).waitFor();
});

it('an admin tests mail and a bot, saves a webhook’s secret, and sends a failed event again', async () => {
  const page = await portal.open({ path: '/messaging' });
  await signIn(page, 'admin');
  const panel = (name) => page.getByRole('region', { name, exact: true });
  const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');
  async function add(to, fields) {
    await press(panel(to), 'Add');
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
    await press(dialog, 'Save');
  }

  await page.getByLabel('Send a test to').fill('it@example.com');
  await page.keyboard.press('Enter');
  await panel('Email').getByText('The test was accepted.').waitFor();
  expect(smtp.received).toMatchObject([{ recipients: ['it@example.com'] }]);

  await add('Group bots', { Name: 'Desk group', Address: bots.feishu.address, 'Signing secret': 'wrong' });
  await press(panel('Group bots'), 'Test');
  await panel('Group bots').getByText('Check its secret').waitFor();

  await add('Webhooks', { Name: 'Office system', Address: receiver.address });
  const secret = await dialog.getByText(/^whsec_/).innerText();
  await press(dialog, 'I have saved it');
  receiver.status = 410;
  await (
    await portal.server().signIn('employee')
  ).post('/travel-requests', { ...REQUEST, destination: '武汉' });
  await eventually(() => receiver.heard.length > 0);
  await panel('Deliveries').getByText('All', { exact: true }).click();
  await panel('Deliveries').getByText('It answered HTTP 410.').waitFor();
  await page.setViewportSize(PHONE);
  await expectUsable(page);

  receiver.status = 204;
  await press(panel('Deliveries'), 'Send again');
  const again = await eventually(() => receiver.heard[1]);
  expect([again.id, again.signedBy(secret.trim())]).toEqual([receiver.heard[0].id, true]);
});
