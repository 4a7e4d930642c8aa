import { expect, it } from '@jest/globals';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn, tabTo } from '../support/browser.js';
import { planned, REQUEST, yuan } from '../support/requests.js';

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

it('an approver weighs an exception on a phone, rejects it by keyboard, and approves the rest at once', async () => {
  const colleague = await portal.server().signIn('colleague');
  const plan = await planned(
    colleague,
    await colleague.newConversation(),
    '3月16日从北京去上海，3月18日回，去程坐高铁商务座',
  );
  const submission = { planId: plan.id, label: 'best', purpose: '年度合同谈判', reasonCode: 'health_safety' };
  const { body: exception } = await colleague.post('/travel-requests/from-plan', submission);
  const page = await open('approver', { locale: 'zh-CN', viewport: PHONE, path: '/approvals' });

  const card = page.getByRole('article', { name: /上海/ });
  const shown = await card.innerText();
  const saving = Number(exception.selection.alternative.saving.amount).toLocaleString('en');
  for (const fact of [
    '示例同事',
    '年度合同谈判',
    '第 3.1 条 · 政策第1版',
    '健康或安全原因',
    `可节省 ¥${saving}`,
    '路线合理',
  ]) {
    expect(shown).toContain(fact);
  }
  await expectUsable(page);

  await tabTo(card.getByRole('button', { name: '驳回' }));
  await page.keyboard.press('Enter');
  expect(await card.getByRole('button', { name: '确认驳回' }).isDisabled()).toBe(true);
  await page.keyboard.type('请改二等座');
  await colleague.post('/travel-requests', { ...REQUEST, destination: '成都', estimatedCost: yuan(3200) });
  await colleague.post('/travel-requests', { ...REQUEST, destination: '西安', startDate: '2027-03-11' });
  await tabTo(card.getByRole('button', { name: '确认驳回' }));
  await page.keyboard.press('Enter');
  await card.waitFor({ state: 'detached' });

  await page.getByLabel('全选无需特批的').check();
  await expectUsable(page);
  await page.getByRole('button', { name: '批准所选 2 项' }).click();
  await page.getByText('没有待审批的差旅单').waitFor();
  const { items } = (await colleague.get('/travel-requests')).body;
  expect(items.map(({ status }) => status).sort()).toEqual(['approved', 'approved', 'rejected']);

  await page.getByRole('link', { name: '已审批' }).click();
  await card.getByText('请改二等座').waitFor();
  await page.getByRole('link', { name: '委托' }).click();
  await page.getByLabel('开始日期').fill('2027-03-01');
  await page.getByLabel('结束日期').fill('2027-03-05');
  await page.getByRole('button', { name: '保存委托' }).click();
  await page.getByText(/由示例管理员.*代为审批/).waitFor();
  await expectUsable(page);
});

it('a decision appears live in the conversation, and one press plans the trip', async () => {
  const employee = await portal.server().signIn('employee');
  const path = `/conversations/${await employee.newConversation()}`;
  const traveller = await open('employee', { path });
  const dates = { startDate: '2027-03-23', endDate: '2027-03-25' };
  await employee.post('/travel-requests', {
    ...REQUEST,
    ...dates,
    destination: 'Hangzhou',
    purpose: 'Site visit',
  });

  const approver = await open('approver', { path: '/approvals' });
  await approver.getByRole('article').waitFor();
  await expectUsable(approver);
  await approver.getByRole('button', { name: 'Approve', exact: true }).click();

  await traveller.getByRole('heading', { name: 'Your travel request is approved' }).waitFor();
  await expectUsable(traveller);
  await traveller.getByRole('button', { name: 'Plan this trip' }).click();
  await traveller.getByLabel('Trip plan').waitFor();
  const events = await employee.events(path.split('/')[2]);
  const { legs } = events.find(({ type }) => type === 'plan.presented').data.brief;
  expect(legs.map(({ date }) => date)).toEqual(Object.values(dates));
});
