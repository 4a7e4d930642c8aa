import { afterEach, describe, expect, it } from '@jest/globals';
import { planSchema } from '#travel';
import {
  accessibilityFaults,
  conversationId,
  messageBox,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
  tabTo,
} from '../support/browser.js';
import { eventually, PASSWORD } from '../support/client.js';
import { gate } from '../support/server-script.js';

const TRIP = {
  zh: '下周二从北京去上海，周三上午10点到下午4点在陆家嘴开会，周四回',
  en: 'Beijing to Shanghai next Tuesday, meeting in Lujiazui on Wednesday from 10am to 4pm, back on Thursday',
};

let searches: ReturnType<typeof gate> | undefined;
const holdSearches = () => (searches = gate());
afterEach(() => searches?.open());

const portal = portalSuite({
  wrapSupplier: (supplier) => ({
    name: supplier.name,
    sandbox: supplier.sandbox,
    locate: (city, name) => supplier.locate(city, name),
    close: () => supplier.close(),
    search: async (query, signal) => {
      await searches?.pass();
      return supplier.search(query, signal);
    },
  }),
});

/** The plans in the server's log of the page's conversation. */
async function storedPlans(page) {
  const events = await (await portal.server().signIn('employee')).events(conversationId(page));
  return events.filter(({ type }) => type === 'plan.presented').map(({ data }) => planSchema.parse(data));
}

const runningStep = (page) => page.locator('[aria-current=step]');

describe('planning a trip', () => {
  it('shows one complete plan after a reload in the middle of the run', async () => {
    const page = await portal.open({ locale: 'zh-CN' });
    await signIn(page, 'employee');
    const held = holdSearches();
    await sendMessage(page, TRIP.zh);
    await held.reached;
    await runningStep(page).waitFor();

    await page.reload();
    await runningStep(page).waitFor();
    expect(await storedPlans(page)).toEqual([]);
    held.open();
    await page.getByRole('button', { name: /已完成 \d+ 个步骤/ }).waitFor();

    const plans = await storedPlans(page);
    expect(plans).toHaveLength(1);
    const [{ proposals }] = plans;
    const [best] = proposals;
    const plan = page.getByRole('article');
    const part = (name) => plan.getByRole('region', { name });
    expect(await plan.count()).toBe(1);
    expect(await page.getByRole('region', { name: '对话' }).getByText(TRIP.zh).count()).toBe(1);
    expect(await runningStep(page).count()).toBe(0);
    expect(await plan.innerText()).toContain(best.reason.zh);
    expect(await part('我的理解').innerText()).toMatch(
      /3月9日 周二 · 北京 → 上海.*3月11日 周四.*3月10日 周三 · 10:00–16:00 · 陆家嘴/s,
    );

    const options = await plan.getByRole('radiogroup').locator('label').allInnerTexts();
    expect(options).toHaveLength(proposals.length);
    for (const [index, { total, legs }] of proposals.entries()) {
      expect(options[index]).toContain(total.format('zh'));
      expect(options[index]).toContain('沙盒数据');
      for (const { depart, arrive } of legs) {
        expect(options[index]).toContain(`${depart.slice(11, 16)} – ${arrive.slice(11, 16)}`);
      }
    }
    expect(await part('门到门行程').getByRole('listitem').count()).toBe(best.timeline.length);
    expect(
      await part('费用明细')
        .getByText(/^来源 .+报价于/)
        .count(),
    ).toBe(best.legs.length + best.stays.length);
    expect(await part('五项审核').getByRole('listitem').count()).toBe(5);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it('does the same in English, on a phone, by keyboard alone', async () => {
    const page = await portal.open({ viewport: PHONE });
    await tabTo(page.getByRole('button', { name: 'employee@example.com' }));
    expect(await overflowing(page)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.keyboard.type(PASSWORD);
    await page.keyboard.press('Enter');

    await tabTo(page.getByRole('button', { name: TRIP.en }));
    expect(await overflowing(page)).toEqual([]);
    const held = holdSearches();
    await page.keyboard.press('Enter');
    await held.reached;
    await page.reload();
    await runningStep(page).waitFor();
    held.open();
    await page.getByRole('button', { name: /\d+ steps done/ }).waitFor();

    const [{ proposals }] = await storedPlans(page);
    expect(await page.getByRole('article').count()).toBe(1);
    expect(await page.getByRole('region', { name: 'As understood' }).innerText()).toContain(
      'Tue 9 Mar · Beijing → Shanghai',
    );
    await tabTo(page.getByRole('radio', { checked: true }), 'Shift+Tab');
    await page.keyboard.press('ArrowRight');
    const details = await page.getByRole('region', { name: 'Details' }).innerText();
    expect(details).toContain(proposals[1].reason.en);
    expect(details).toContain(proposals[1].total.format('en'));
    expect(await overflowing(page)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it('replays what it missed while the socket was down, once each', async () => {
    const page = await portal.open();
    await signIn(page, 'employee');
    const sockets = [];
    let down = false;
    await page.routeWebSocket(/socket\.io/, (socket) => {
      if (down) return socket.close();
      sockets.push(socket);
      socket.connectToServer();
    });
    await page.reload();
    const held = holdSearches();
    await sendMessage(page, TRIP.en);
    await held.reached;
    await runningStep(page).waitFor();
    await eventually(() => sockets.length > 0);

    // Without this, polling would catch up before the socket had to.
    await page.route('**/events?*', (route) => route.abort());
    down = true;
    await sockets[0].close();
    await page.getByText('Reconnecting').waitFor();
    held.open();
    await eventually(async () => (await storedPlans(page)).length > 0);
    expect(await page.getByRole('article').count()).toBe(0);

    down = false;
    await page.getByRole('button', { name: /\d+ steps done/ }).waitFor();
    await page.getByText('Reconnecting').waitFor({ state: 'detached' });
    expect(await page.getByRole('article').count()).toBe(1);
  });

  it('offers the change that works when nothing fits, and folds the earlier answer', async () => {
    const page = await portal.open({ locale: 'zh-CN' });
    await signIn(page, 'employee');
    await sendMessage(page, `${TRIP.zh}，预算500元`);
    await page.getByRole('heading', { name: '没有满足全部条件的方案' }).waitFor();
    const [{ relaxations }] = await storedPlans(page);
    await page.getByRole('button', { name: relaxations[0].reply.zh }).click();
    await page.getByRole('region', { name: '五项审核' }).waitFor();
    expect(await page.getByRole('article').count()).toBe(1);
    await page.getByRole('button', { name: /^之前的方案/ }).click();
    expect(await page.getByRole('article').count()).toBe(2);
  });

  it('names the cause of bad input, and still plans afterwards', async () => {
    const page = await portal.open({ locale: 'zh-CN' });
    await signIn(page, 'employee');
    const answers = page.getByRole('region', { name: '对话' });
    await sendMessage(page, '2020年3月9日从北京去上海');
    await answers.getByText(/已经?过去?/).waitFor();
    await sendMessage(page, '下周二从北京去瓦坎达');
    await answers.getByText('瓦坎达').nth(1).waitFor();

    await sendMessage(page, '   ');
    await page.getByRole('alert').getByText('消息是空的').waitFor();
    const long = '差'.repeat(100_000);
    await sendMessage(page, long);
    await page.getByRole('alert').getByText('100,000 个字符，最多 4,000 个').waitFor();
    expect(await messageBox(page).inputValue()).toBe(long);

    await sendMessage(page, '<b>你好</b>');
    await answers.getByText('<b>你好</b>').first().waitFor();
    await sendMessage(page, TRIP.zh);
    await page.getByRole('region', { name: '五项审核' }).waitFor();
    expect((await storedPlans(page)).at(-1).status).toBe('planned');
  });
});
