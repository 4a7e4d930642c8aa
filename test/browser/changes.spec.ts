import { expect, it } from '@jest/globals';
import {
  accessibilityFaults,
  conversationId,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
} from '../support/browser.js';

const portal = portalSuite();

it('plans, changes the return day, swaps the hotel, and shows each difference', async () => {
  const page = await portal.open();
  await signIn(page, 'colleague');
  await sendMessage(
    page,
    'Beijing to Shanghai next Tuesday, meeting in Lujiazui on Wednesday from 10am to 4pm, back on Thursday',
  );
  const changes = page.getByRole('region', { name: 'What changed' });

  await page.getByRole('button', { name: 'Trip brief' }).click();
  const back = page.getByRole('group', { name: 'Leg 2' });
  await back.getByLabel('Date').fill('2027-03-12');
  await back.getByText(/Fri/).waitFor();
  await page.getByRole('button', { name: 'Update the plan' }).click();
  await changes.waitFor();
  expect(await changes.locator('del').first().innerText()).toMatch(/Thu,? 11 Mar/);
  expect(await changes.locator('ins').first().innerText()).toMatch(/Fri,? 12 Mar/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page
    .getByRole('button', { name: /^Swap / })
    .nth(1)
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Distance').click();
  const row = dialog
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name: /^Choose/ }) })
    .first();
  const hotel = await row.locator('strong').first().innerText();
  await row.getByRole('button').click();
  await page.getByRole('button', { name: `Unpin ${hotel}` }).waitFor();
  expect(await changes.locator('ins').allInnerTexts()).toContainEqual(expect.stringContaining(hotel));

  await page.getByRole('button', { name: `Unpin ${hotel}` }).click();
  await changes.locator('del', { hasText: hotel }).waitFor();
});

it('on a phone, plans from a look-up, edits in a drawer, and tells a stale tab to refresh', async () => {
  const page = await portal.open({ locale: 'zh-CN', viewport: PHONE });
  await signIn(page, 'colleague');
  await sendMessage(page, '3月16日去上海的高铁还有票吗');
  await page.getByText('价格', { exact: true }).click();
  expect([await overflowing(page), await accessibilityFaults(page)]).toEqual([[], []]);
  await page
    .getByRole('button', { name: /^选这个/ })
    .first()
    .click();
  await page.getByRole('button', { name: /^取消锁定/ }).waitFor();

  await page.getByRole('button', { name: '行程需求' }).click();
  await page.getByLabel('目的地').fill('nanj');
  await page.getByTitle(/^南京 · /).click();
  await page.getByRole('button', { name: '重新规划' }).click();
  await page.getByRole('heading', { name: '北京 → 南京' }).waitFor();
  await page.getByText(/已取消锁定/).waitFor();

  // The trip moves on while this tab's message is on its way.
  const elsewhere = await portal.server().signIn('colleague');
  await page.route('**/messages', async (route) => {
    await elsewhere.say(conversationId(page), '改成3月17日出发');
    await route.continue();
  });
  await page.getByRole('button', { name: /^锁定/ }).click();
  await page.getByRole('alert').getByText('已在别处被修改').waitFor();
  await page.getByRole('button', { name: /^刷\s?新$/ }).click();
  await page.getByRole('region', { name: '与上一版的区别' }).locator('ins', { hasText: '3月17日' }).waitFor();
});
