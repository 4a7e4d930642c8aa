import { expect, it } from '@jest/globals';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';

const portal = portalSuite();

it('shows, adds, edits and deletes preferences and places', async () => {
  const employee = await portal.server().signIn('employee');
  const id = await employee.newConversation();
  await employee.say(id, 'Always book a window seat');
  const page = await portal.open({ path: '/preferences' });
  await signIn(page, 'employee');
  const row = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');

  await row('You said: “Always book a window seat”').getByText('Goes with the order').waitFor();
  expect(await row('window seats').getByRole('link').getAttribute('href')).toBe(`/conversations/${id}`);

  await button('Accept: Prefer Air China').click();
  await row('An accepted suggestion').getByText('Moves the ranking').waitFor();

  await button('Add a preference').click();
  await dialog.getByLabel('Topic').click();
  await page.getByRole('option', { name: 'Loyalty number' }).click();
  await dialog.getByLabel('Airline or hotel brand').fill('Hilton');
  await dialog.getByLabel('Number', { exact: true }).fill('1234 5678 90');
  await page.keyboard.press('Enter');
  await row('Hilton number ••••7890').getByText('Entered on this page').waitFor();

  await button('Add a place').click();
  await dialog.getByLabel('Name').fill('Acme plant');
  await dialog.getByLabel('Address or coordinates').fill('88 Unlisted Road');
  await page.keyboard.press('Enter');
  await dialog.getByRole('alert').getByText('Give the city').waitFor();
  await dialog.getByLabel('City').fill('Shanghai');
  await page.keyboard.press('Enter');
  await row('Acme plant').getByText('Not located').waitFor();
  await button('Edit: Acme plant').click();
  await dialog.getByLabel('Address or coordinates').fill('31.2, 121.6');
  await button('Save').click();
  await row('Acme plant').getByText('Exact').waitFor();
  await dialog.waitFor({ state: 'detached' });
  expect(await accessibilityFaults(page)).toEqual([]);

  await button('Delete: Prefer window seats').press('Enter');
  await button('Delete').waitFor();
  await page.keyboard.press('Enter');
  await row('window seats').waitFor({ state: 'detached' });

  const phone = await portal.open({ path: '/preferences', locale: 'zh-CN', viewport: PHONE });
  await signIn(phone, 'employee');
  await phone.getByText('希尔顿会员号 ••••7890').waitFor();
  expect(await overflowing(phone)).toEqual([]);
});
