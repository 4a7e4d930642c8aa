import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';

const portal = portalSuite();
const LIST = `员工名单
工号,姓名,邮箱,部门,职级,直属上级,成本中心,备注
002,李四,li@example.com,研发部,员工,张三,CC-200,
001,张三,zhang@example.com,研发部,经理,admin@example.com,CC-200,
003,王五,wang@example.com,研发部,院士,张三,CC-200,`;

async function expectSound(page) {
  expect([...(await accessibilityFaults(page)), ...(await overflowing(page))]).toEqual([]);
}

test('an admin imports a list, edits over a colleague’s change, deactivates, and finds it in the log', async () => {
  const page = await portal.open();
  await signIn(page, 'admin');
  await page.getByRole('link', { name: 'Company' }).click();
  await page.getByRole('link', { name: 'Add your people' }).click();
  await page.getByRole('link', { name: 'Import a list' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'staff.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST) });
  await page.getByText('The policy has no grade "院士"').waitFor();
  await expectSound(page);
  await page.getByLabel('Import the rest').check();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('alert').getByRole('link', { name: 'Everyone' }).click();
  await page.getByRole('link', { name: '张三' }).click();

  await page.getByLabel('Finance').check();
  const other = await portal.server().signIn('admin');
  await other.request('PATCH', new URL(page.url()).pathname, { revision: 1, staffNumber: 'A-1' });
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Someone else has just changed this person').waitFor();
  expect(await page.getByLabel('Staff number').inputValue()).toBe('A-1');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Saved.').waitFor();
  await expectSound(page);

  await page.getByRole('button', { name: 'Deactivate' }).click();
  await page.getByLabel('Successor').fill('li@');
  await page.getByText('李四 · li@example.com').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Deactivate' }).click();
  await page.getByRole('button', { name: 'Reactivate' }).waitFor();
  await page.getByRole('link', { name: 'See their entries' }).click();
  await page.getByText('Changed the roles of 张三, who is now: employee, finance').waitFor();
  await page.getByRole('listitem').filter({ hasText: 'Deactivated 张三' }).getByText('Details').click();
  await page.getByRole('definition').filter({ hasText: '李四' }).waitFor();
  await expectSound(page);

  await page.goto(`${portal.server().url}/people/${new URL(page.url()).searchParams.get('personId')}`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the data' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('zhang@example.com');
  await page.getByRole('button', { name: 'Erase' }).click();
  await page.getByLabel('Type zhang@example.com to confirm').fill('zhang@example.com');
  await page.keyboard.press('Enter');
  await page.getByText("This person's data has been erased").waitFor();
  await expectSound(page);
});

test('the company’s pages work on a phone, in Chinese', async () => {
  const page = await portal.open({ locale: 'zh-CN', viewport: PHONE, path: '/people' });
  await signIn(page, 'admin');
  await page.getByRole('link', { name: /示例员工/ }).waitFor();
  await expectSound(page);
  await page.getByRole('button', { name: '菜单' }).click();
  await page.getByRole('dialog').getByRole('link', { name: '审计日志' }).click();
  await page.getByText(/添加了成本中心 CC-100/).waitFor();
  await expectSound(page);

  await page.goto(`${portal.server().url}/policy/negotiated`);
  await page.locator('input[type=file]').setInputFiles({
    name: 'hotels.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('酒店,城市\n云杉酒店,上海'),
  });
  await page.getByText('云杉酒店 · 上海').waitFor();
  await expectSound(page);
  await page.getByRole('button', { name: '导入', exact: true }).click();
  await page.getByText('已导入：新增 1').waitFor();
});
