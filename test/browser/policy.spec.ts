import { expect, test } from '@jest/globals';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';
import { capInput, openPolicyTool, publishDraft, runBackTest, saveDraft } from '../support/policy-pages.js';

const portal = portalSuite();
const TABLE =
  'Caps for 2027\nCity,Junior,Executive\nShenzhen,500,1100\nChengdu,ask finance,900\nOther,300,700\n';

test("a refused edit is shown at its field, and outlives a reload and another admin's save", async () => {
  const page = await portal.open({ path: '/policy' });
  await signIn(page, 'admin');
  await (await capInput(page)).fill('-5');
  await page.reload();
  await page.getByRole('button', { name: 'Save draft' }).click();
  await page.getByText('must be at least 0').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  const other = await portal.open({ path: '/policy/edit' });
  await signIn(other, 'admin');
  await other.getByRole('button', { name: /^3\.4 · / }).click();
  await other.getByLabel('Days ahead').fill('7');
  await saveDraft(other);

  await page.getByRole('group', { name: '一线城市' }).getByRole('spinbutton', { name: 'Staff' }).fill('500');
  await page.getByRole('button', { name: 'Save draft' }).click();
  await page.getByText('Someone else changed the draft').waitFor();
  await saveDraft(page);
  expect(await runBackTest(page)).toMatchObject({ 'Trips affected': '2', 'People affected': '1' });
  expect(await page.getByRole('region', { name: /^Changes/ }).innerText()).toMatch(/7 days[^]*500/);
  expect(await publishDraft(page, 'Lower caps')).toBe(2);
});

test('a rate table is previewed, corrected and put into the draft, on a phone', async () => {
  const page = await portal.open({ path: '/policy', viewport: PHONE });
  await signIn(page, 'admin');
  await openPolicyTool(page, 'Import rates');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'caps.csv', mimeType: 'text/csv', buffer: Buffer.from(TABLE) });
  await page.getByLabel('Currency, where none is given').fill('cny');
  await page.getByRole('button', { name: 'Read again' }).click();
  await page.getByText(/Row 4, column B/).waitFor();
  await page.getByRole('combobox', { name: 'Junior' }).click();
  await page.getByRole('option', { name: 'Staff' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('listbox').waitFor({ state: 'hidden' });
  expect([...(await overflowing(page)), ...(await accessibilityFaults(page))]).toEqual([]);

  const put = page.getByRole('button', { name: 'Put into the draft' });
  expect(await put.isDisabled()).toBe(true);
  await page.getByLabel(/Go on without the 1 part/).check();
  await put.click();
  await page
    .getByRole('region', { name: /^Changes/ })
    .getByText(/Staff .*500, Executive .*1,100/)
    .waitFor();
});
