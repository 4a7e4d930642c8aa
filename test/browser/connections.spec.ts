import { afterAll, expect, it } from '@jest/globals';
import { tripOf } from '../support/booking.js';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';
import { startTuniu } from '../support/services/tuniu.js';

const tuniu = await startTuniu();
const portal = portalSuite();
afterAll(() => tuniu.close());

const faultsOf = async (page) => [...(await accessibilityFaults(page)), ...(await overflowing(page))];

it('lets an admin paste a key, test it, and replay what a traveller then saw', async () => {
  const page = await portal.open({ path: '/connections' });
  await signIn(page, 'admin');
  await page.getByText('No real supplier is connected').waitFor();
  await page.getByRole('button', { name: 'Connect Tuniu' }).click();
  await page.getByLabel('Address', { exact: true }).fill(tuniu.address);
  await page.getByLabel('Key', { exact: true }).fill('mistyped-key');
  await page.getByLabel('Set the quota of our contract').check();
  await page.getByLabel('A minute').fill('40');
  await page.keyboard.press('Enter');
  const card = page.getByRole('article', { name: 'Tuniu' });
  await card.getByRole('button', { name: 'Test' }).click();
  await card.getByText('Test failed').waitFor();

  await card.getByRole('button', { name: 'Replace key' }).click();
  await page.getByLabel('Key', { exact: true }).fill(tuniu.key);
  await page.keyboard.press('Enter');
  await card.getByText('Not tested').waitFor();
  await card.getByRole('button', { name: 'Test' }).click();
  await card.getByText('48 in 24 hours (28 for searches), 38 this minute').waitFor();
  await card.getByText('Test passed').waitFor();
  expect([await faultsOf(page), (await page.content()).includes(tuniu.key)]).toEqual([[], false]);

  await page.getByRole('button', { name: 'Connect Language model' }).click();
  await page.getByLabel('Address', { exact: true }).fill(tuniu.address);
  await page.getByLabel('Model name').fill('qwen-plus');
  await page.keyboard.press('Enter');
  const model = page.getByRole('article', { name: 'Language model' });
  await model.getByText('qwen-plus').waitFor();
  await model.getByRole('switch').click();
  await model.getByText('Off', { exact: true }).waitFor();

  const trip = await tripOf(await portal.server().signIn('colleague'), '2027-03-09');
  const [leg] = (await trip.plan()).proposals[0].legs;
  await page.goto(`${portal.server().url}/runs/${(await trip.events()).at(-1).runId}`);
  await page
    .getByRole('button', { name: /searchLowestPriceTrain/ })
    .last()
    .click();
  await page.getByRole('button', { name: 'Replay' }).click();
  await page.getByText(`${leg.number} · `).first().waitFor();
  await page.getByText(`${leg.number} · `).first().scrollIntoViewIfNeeded();
  await page.setViewportSize(PHONE);
  expect(await faultsOf(page)).toEqual([]);
});

it('lets an employee enter a key of their own, on a phone', async () => {
  const page = await portal.open({ path: '/preferences', viewport: PHONE });
  await signIn(page, 'employee');
  const keys = page.getByRole('region', { name: 'My supplier keys' });
  await keys.getByRole('button', { name: 'Set key' }).click();
  await page.getByLabel('Key', { exact: true }).fill(tuniu.key);
  await page.keyboard.press('Enter');
  await keys.getByRole('button', { name: 'Test' }).click();
  await keys.getByText('49 in 24 hours').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await keys.getByRole('button', { name: 'Remove key' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove key' }).click();
  await keys.getByText('the company’s is used').waitFor();
});
