import { expect, it } from '@jest/globals';
import {
  accessibilityFaults,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
  tabTo,
} from '../support/browser.js';
import { editCap, publishDraft, runBackTest } from '../support/policy-pages.js';

const portal = portalSuite();

async function open(who: string, options) {
  const page = await portal.open(options);
  await signIn(page, who);
  return page;
}

async function expectUsable(page) {
  expect(await overflowing(page)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
}

async function pickCity(page, label: string, name: string) {
  await page.getByLabel(label, { exact: true }).fill(name);
  await page
    .getByTitle(new RegExp(`^${name} · `))
    .first()
    .click();
  await page.getByRole('listbox').waitFor({ state: 'detached' });
}

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

it('a trip is filed, approved, planned over the cap and approved again, and keeps citing its version of the policy', async () => {
  const traveller = await open('colleague', { path: '/trips' });
  await traveller.getByText('No upcoming trips').waitFor();
  await button(traveller, 'New request').click();
  await pickCity(traveller, 'To', 'Shanghai');
  await traveller.getByLabel('First day').fill('2027-03-16');
  await traveller.getByLabel('Last day').fill('2027-03-18');
  await traveller.getByLabel('Purpose').fill('Contract renewal');
  await traveller.getByLabel('Estimated cost').fill('3,000');
  await traveller.getByRole('list', { name: 'Approvers' }).getByText('Sample Manager').waitFor();
  await expectUsable(traveller);
  await button(traveller, 'Submit').click();
  await traveller.getByText('Awaiting approval').waitFor();
  const tripUrl = traveller.url();

  const approver = await open('approver', { path: '/approvals' });
  await button(approver, 'Approve').click();
  await approver.getByRole('article').waitFor({ state: 'detached' });

  await traveller.reload();
  await button(traveller, 'Plan it').click();
  await traveller
    .getByRole('button', { name: /^Swap / })
    .nth(1)
    .click();
  const dialog = traveller.getByRole('dialog');
  const overCap = dialog.getByRole('listitem').filter({ hasText: /needs approval/i });
  while ((await overCap.count()) === 0) await button(dialog, 'Load more').click();
  await overCap
    .getByRole('button', { name: /^Choose/ })
    .first()
    .click();
  await button(traveller, 'Ask for an exception').click();
  expect(await button(dialog, 'Submit').isDisabled()).toBe(true);
  await dialog.getByRole('radio').first().check();
  await dialog.getByLabel('Note').fill('The customer is in this hotel');
  await expectUsable(traveller);
  await button(dialog, 'Submit').click();
  await dialog.waitFor({ state: 'detached' });
  await traveller.getByRole('status').getByText('Awaiting approval').scrollIntoViewIfNeeded();
  await expectUsable(traveller);

  await approver.reload();
  expect(await approver.getByRole('article').innerText()).toContain('The customer is in this hotel');
  await button(approver, 'Approve').click();
  await approver.getByRole('article').waitFor({ state: 'detached' });

  const admin = await open('admin', { path: '/policy' });
  await editCap(admin, 500);
  // The sample employee paid ¥568 and ¥588 a night, for two nights each.
  expect(await runBackTest(admin)).toMatchObject({ 'Trips affected': '2', 'Would save': '¥312' });
  expect(await publishDraft(admin, 'A lower cap')).toBe(2);

  await traveller.goto(tripUrl);
  const history = await traveller
    .getByRole('region', { name: 'History' })
    .getByRole('listitem')
    .last()
    .innerText();
  expect(history).toMatch(/Approved\..*policy version 1$/s);
  const items = await traveller.getByRole('region', { name: 'Legs and stays' }).innerText();
  expect(items).toMatch(/¥600.*Clause 4\.1 · policy version 1/s);
  await expectUsable(traveller);
  await approver.getByRole('link', { name: 'Decided' }).click();
  await approver.getByText('Clause 4.1 · policy version 1').first().waitFor();
}, 300_000);

it('on a phone and in Chinese, a draft is submitted by keyboard, and its trip is changed, given a ticket and withdrawn', async () => {
  const page = await open('employee', { locale: 'zh-CN', viewport: PHONE });
  await sendMessage(page, '提交出差申请，3月11日到12日去杭州参加展会，预计3200元');
  const card = page.getByRole('region', { name: '差旅单草稿' });
  await card.getByText('与其他行程冲突').waitFor();
  await expectUsable(page);
  await tabTo(button(card, '提交差旅单'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await card.getByText('已执行').waitFor();
  await page.reload();
  await card.getByText('已执行').waitFor();
  expect(await card.getByRole('button').count()).toBe(0);

  await page.getByRole('link', { name: '查看行程' }).click();
  await button(page, '修改').click();
  await page.getByLabel('返回日期').fill('2027-03-16');
  await button(page, '仍然提交').waitFor();
  await page.getByLabel('出发日期').fill('2027-03-15');
  await page.getByText('与其他行程没有冲突').waitFor();
  await button(page, '提交').click();
  await page.getByText('已修改并重新提交').waitFor();

  await button(page, '登记预订').click();
  await pickCity(page, '目的地', '杭州');
  await page.getByLabel('日期').fill('2027-03-15');
  await page.getByLabel('车次或航班号').fill('G31');
  await page.getByLabel('总价').fill('623,5');
  await page.getByText('金额请只填数字').waitFor();
  await page.getByLabel('总价').fill('623.5');
  await expectUsable(page);
  await button(page, '登记').click();
  await page.getByRole('region', { name: '交通和住宿' }).getByText('¥623.50').waitFor();
  await expectUsable(page);

  await button(page, '撤回').click();
  await page.getByText('已确认的 1 项预订不会随之取消').waitFor();
  await button(page.getByRole('dialog'), '撤回').click();
  await page.getByText('已撤回。').waitFor();
  await page.getByRole('link', { name: '全部行程' }).click();
  await page.getByRole('link', { name: /杭州.*已撤回/ }).waitFor();
  await expectUsable(page);
});
