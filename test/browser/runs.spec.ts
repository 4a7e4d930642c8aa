import { afterAll, expect, it } from '@jest/globals';
import {
  accessibilityFaults,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
  tabTo,
} from '../support/browser.js';
import { eventually } from '../support/client.js';
import { TRIP } from '../support/conversation.js';
import { INVENTORY } from '../support/inventory.js';
import { modelThat } from '../support/model-scripts.js';
import { startScriptedModel } from '../support/scripted-model.js';

let jobs = {};
const model = await startScriptedModel((asked) => modelThat(jobs)(asked));
const portal = portalSuite({
  environment: { ...model.environment, TRIPDESK_INVENTORY: INVENTORY, TRIPDESK_MODEL_TIMEOUT: '120' },
});
afterAll(() => model.close());

it('shows a reply as it is written, and Stop ends it from the keyboard', async () => {
  const colleague = await portal.server().signIn('colleague');
  const id = await colleague.newConversation();
  await colleague.say(id, TRIP);
  jobs = {
    reading: () => ({ json: { intent: 'advice', restated: null, wishes: [] } }),
    steps: () => ({ text: 'The train spares you the airport. It also', then: 'stall' }),
  };
  const page = await portal.open({ path: `/conversations/${id}` });
  await signIn(page, 'colleague');
  await sendMessage(page, 'is the train worth it over flying?');
  const draft = page.getByText('The train spares you the airport.', { exact: true });
  await draft.waitFor();

  await tabTo(page.getByRole('button', { name: 'Stop' }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await page.getByText('Stopped.').waitFor();
  await eventually(() => model.hangUps() === 1);
  expect([await draft.count(), await page.locator('.anticon-loading').count()]).toEqual([0, 0]);
  expect(await page.getByRole('link', { name: 'Runs' }).count()).toBe(0);
});

it("lets an admin find a run by its trace id and read its steps, without the person's numbers", async () => {
  jobs = { judgement: () => ({ status: 401 }) };
  const colleague = await portal.server().signIn('colleague');
  const [{ runId }] = await colleague.say(await colleague.newConversation(), `${TRIP}，电话13800138000`);

  const page = await portal.open({ path: '/runs' });
  await signIn(page, 'admin');
  await page.getByText('Model refused').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Trace id').fill(` ${runId} `);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^read_requirements/ }).click();
  expect(await page.getByRole('group', { name: 'Output' }).textContent()).toContain('cn-shanghai');
  expect(await page.content()).not.toContain('13800138000');
  expect(await accessibilityFaults(page)).toEqual([]);

  const phone = await portal.open({ path: '/runs', locale: 'zh-CN', viewport: PHONE });
  await signIn(phone, 'admin');
  await phone.getByText('模型拒绝请求').waitFor();
  expect(await overflowing(phone)).toEqual([]);
  await phone.getByRole('link', { name: /••••/ }).click();
  await phone.getByRole('button', { name: /^judge/ }).click();
  expect(await overflowing(phone)).toEqual([]);
});
