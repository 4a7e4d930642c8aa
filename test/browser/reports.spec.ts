import { readFile } from 'node:fs/promises';
import { expect, it } from '@jest/globals';
import { Database } from '#platform';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';

const portal = portalSuite({ demoHistory: true });

it('charts, filters, tabulates and exports, and lets an admin price a model', async () => {
  await portal
    .server()
    .app.get(Database)
    .query(
      `INSERT INTO model_use (person_id, day, model, tokens, cached, output)
     SELECT id, '2027-02-10', 'org/large', 3000000, 1000000, 1000000 FROM people WHERE email LIKE 'employee@%'`,
    );
  const page = await portal.open({ path: '/reports' });
  await signIn(page, 'admin');
  const card = (name: string) => page.getByRole('region', { name });
  await card('Spend by department').getByRole('img').getByText('研发部 Engineering').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel('From', { exact: true }).fill('2027-02-01');
  await card('Spend by month').getByText('Table', { exact: true }).click();
  await card('Spend by month').getByRole('row', { name: 'Jan 2027' }).waitFor({ state: 'detached' });
  const shown = await card('Spend by month')
    .getByRole('row', { name: 'Feb 2027' })
    .getByRole('cell')
    .innerText();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    card('Spend by month').getByRole('button', { name: 'CSV' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('spend-by-month-2027-02-01-to-2027-03-01.csv');
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `"2027-02","Sample","CNY",${shown.replace(/\D/g, '')}.00`,
  );

  await page.getByRole('link', { name: 'Model cost' }).click();
  await page.getByText('3,000,000 tokens have no price').waitFor();
  for (const [label, value] of Object.entries({
    Currency: 'usd',
    Input: '2',
    'Cached input': '0.5',
    Output: '8',
  })) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press('Enter');
  await page.getByText('US$10.50').waitFor();
});

it('shows an approver their own people, in Chinese on a phone', async () => {
  const page = await portal.open({ path: '/reports/whereabouts', locale: 'zh-CN', viewport: PHONE });
  await signIn(page, 'approver');
  await page.getByText('示例销售代表 Sample Sales Rep').waitFor();
  expect(await page.getByText('示例工程师').count()).toBe(0);
  await page.getByRole('link', { name: '合规' }).click();
  await page.getByRole('img').getByText('4.1 住宿费标准').waitFor();
  await page.getByRole('region', { name: '各部门合规率' }).getByText('表格', { exact: true }).click();
  expect(await overflowing(page)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
});
