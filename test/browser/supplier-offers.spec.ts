import { afterAll, expect, it } from '@jest/globals';
import { Database } from '#platform';
import { PROMPT_WHEN_ON_SALE } from '../../libs/purchases/kinds.js';
import { tripOf } from '../support/booking.js';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';
import { connect } from '../support/connections.js';
import { startRollingGo } from '../support/services/rollinggo.js';
import { startTuniu } from '../support/services/tuniu.js';

const portal = portalSuite({ environment: { TRIPDESK_EMBEDDED_ORDERS: 'true' } });
const fakes = {};
afterAll(() => Promise.all(Object.values(fakes).map((fake) => fake.close())));

it('shows each offer’s caveats and other prices, and the prompt when sales open', async () => {
  const server = portal.server();
  Object.assign(fakes, { tuniu: await startTuniu(), rollinggo: await startRollingGo() });
  const quota = { perMinute: 100, perDay: 1000, keptForBooking: 0 };
  for (const [service, { address, key }] of Object.entries(fakes))
    await connect(server, service, { address, key, quota });
  const [colleague, approver] = await Promise.all(['colleague', 'approver'].map(server.signIn));
  const document = { kind: 'national_id', name: '李娜', number: '11010519491231002X', phone: '13800000000' };
  await colleague.post('/travellers/me/documents', document);
  const trip = await tripOf(colleague, '2027-03-23');
  await trip.file(approver);
  await trip.plan();
  const path = `/conversations/${trip.conversationId}`;
  const [page, phone] = [
    await portal.open({ path }),
    await portal.open({ path, locale: 'zh-CN', viewport: PHONE }),
  ];
  for (const each of [page, phone]) await signIn(each, 'colleague');
  async function expectSound() {
    for (const each of [page, phone])
      expect([await overflowing(each), await accessibilityFaults(each)]).toEqual([[], []]);
  }
  await page.getByText('On sale from Tue 9 Mar').first().waitFor();
  await phone.getByText('3月11日 周四开售').first().waitFor();
  await page.getByRole('button', { name: /^Swap/ }).nth(1).click();
  const list = page.getByRole('dialog');
  await list.getByText('RollingGo: from ¥420 a night (search only)').waitFor();
  await list.getByText('From-price, checked at booking').first().waitFor();
  await expectSound();
  await page.keyboard.press('Escape');

  await trip.answer(await trip.card());
  await server.app
    .get(Database)
    .query('UPDATE pending_work SET due_at = now() WHERE kind = $1', [PROMPT_WHEN_ON_SALE.name]);
  await page.getByRole('button', { name: 'Book the train' }).nth(1).waitFor();
  await expectSound();
});
