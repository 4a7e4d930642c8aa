import { describe, expect, it } from '@jest/globals';
import {
  accessibilityFaults,
  messageBox,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
} from '../support/browser.js';
import { gate, reply, Scripts } from '../support/server-script.js';

const scripts = new Scripts();
const portal = portalSuite({ answer: scripts.answer });
const answeredWith = (answer) => scripts.add(({ store }) => store.commit(reply(answer)));

/** A new conversation of the employee's, open in the browser. */
async function openConversation(messages = [], options = {}) {
  const employee = await portal.server().signIn('employee');
  const id = await employee.newConversation();
  for (const text of messages) await employee.say(id, text);
  const page = await portal.open({ ...options, path: `/conversations/${id}` });
  await signIn(page, 'employee');
  const received = async () =>
    (await employee.events(id)).filter(({ type }) => type === 'message.received').map(({ data }) => data);
  return { page, id, received };
}

describe('a conversation', () => {
  it('is not found by another employee who opens its address', async () => {
    const { page, id } = await openConversation([answeredWith('A private answer')]);
    await page.getByText('A private answer').waitFor();

    const other = await portal.open({ path: `/conversations/${id}` });
    await signIn(other, 'colleague');
    await other.getByRole('heading', { name: 'Page not found' }).waitFor();
    await other.getByRole('heading', { name: 'No conversations yet' }).waitFor();
    expect(await other.content()).not.toContain('A private answer');
    expect(await messageBox(other).count()).toBe(0);
    expect(await accessibilityFaults(other)).toEqual([]);
  });

  it('keeps a message that failed to send, through a reload, and retries under the same id', async () => {
    const { page, received } = await openConversation();
    const attempts = [];
    await page.route('**/messages', (route) => {
      attempts.push(route.request().postDataJSON());
      return attempts.length < 3 ? route.abort() : route.continue();
    });
    await sendMessage(page, answeredWith('It arrived'));
    await page.getByRole('alert').getByText('Not sent').waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('It arrived').waitFor();
    expect(attempts).toEqual([attempts[0], attempts[0], attempts[0]]);
    expect(await received()).toEqual([attempts[0]]);
  });

  it('keeps the message and the address when the sign-in has lapsed', async () => {
    const { page, received } = await openConversation();
    await messageBox(page).waitFor();
    await page.context().clearCookies();
    await sendMessage(page, answeredWith('Welcome back'));
    await signIn(page, 'employee');
    await page.getByText('Welcome back').waitFor();
    expect(await received()).toHaveLength(1);
  });

  it('still gets its answers where websockets are blocked', async () => {
    const { page } = await openConversation();
    await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
    await page.reload();
    const held = gate();
    await sendMessage(
      page,
      scripts.add(({ store }) => held.pass().then(() => store.commit(reply('By polling')))),
    );
    await page.getByText('Sending').waitFor({ state: 'detached' });
    held.open();
    await page.getByText('By polling').waitFor();
    expect(await page.getByText('By polling').count()).toBe(1);
  });

  it('opens on its latest turns when long, with the earlier ones a press away', async () => {
    const { page } = await openConversation(
      Array.from({ length: 35 }, (_, turn) => answeredWith(`Answer ${turn}`)),
    );
    await page.getByText('Answer 34').waitFor();
    const answer = page.waitForResponse('**/events?*');
    await page.reload();
    const { items } = await (await answer).json();
    expect(items.filter(({ type }) => type === 'message.received')).toHaveLength(20);

    await page.getByRole('button', { name: 'Show earlier messages' }).click();
    await page.getByText('Answer 0').waitFor();
    expect((await page.getByText('Answer 15').boundingBox()).y).toBeLessThan(400);
    await sendMessage(page, answeredWith('Answer 35'));
    await page.getByText('Answer 35').waitFor();
    expect(await page.getByText(/^Answer \d+$/).count()).toBe(36);
  });
});

describe('the shell', () => {
  it('says why a sign-in failed, in the browser’s language', async () => {
    const page = await portal.open({ locale: 'zh-TW' });
    await page.getByLabel('工作邮箱').fill('approver@example.com');
    await page.getByLabel('密码').fill('mistyped');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('密码');
  });

  it('switches language from a phone’s menu, remembers it, and signs out', async () => {
    const { page } = await openConversation([], { viewport: PHONE });
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: '中文' }).click();
    await page.reload();
    await page.getByRole('heading', { name: '这次去哪里出差？' }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN');
    expect(await overflowing(page)).toEqual([]);

    await page.getByRole('button', { name: '菜单' }).click();
    await page.getByRole('button', { name: '退出登录' }).click();
    await page.getByRole('heading', { name: '登录' }).waitFor();
  });
});
