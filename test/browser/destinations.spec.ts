import { afterAll, expect, it } from '@jest/globals';
import {
  accessibilityFaults,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
} from '../support/browser.js';
import { connect } from '../support/connections.js';
import { SEARCH_OPTIONS, startAmap, startSearchServer } from '../support/services/destination.js';

const portal = portalSuite();
const fakes = [];
afterAll(() => Promise.all(fakes.map((fake) => fake.close())));

/** A map's layers reach past its frame, which clips them. */
async function spilling(page) {
  await page.addStyleTag({ content: '.leaflet-map-pane { display: none }' });
  return overflowing(page);
}

it('draws a map without tiles, and says what is sandbox and what is not connected', async () => {
  const page = await portal.open({ locale: 'zh-CN', viewport: PHONE });
  await signIn(page, 'colleague');
  await sendMessage(page, '下周二从北京坐高铁去上海，周三上午10点到下午4点在陆家嘴开会，周四回');
  await page.getByRole('button', { name: '目的地简报和地图' }).click();
  const map = page.getByRole('group', { name: '上海地图' });
  await map.getByText(/^陆家嘴 · [\d.]+ 公里$/).waitFor();
  await page.getByRole('list', { name: '图例' }).getByText('你的酒店（沙盒）').waitFor();
  await page.getByText('未连接上海的天气来源。').waitFor();
  expect(await map.locator('.leaflet-control-scale').innerText()).toMatch(/^\d+ k?m$/);
  expect([await accessibilityFaults(page), await spilling(page)]).toEqual([[], []]);
});

it('shows sourced facts on request, with web text as text and only web links', async () => {
  const [amap, search] = [await startAmap(), await startSearchServer()];
  fakes.push(amap, search);
  await connect(portal.server(), 'amap', amap);
  await connect(portal.server(), 'mcp', { ...search, name: 'Search', options: SEARCH_OPTIONS });
  const page = await portal.open();
  await signIn(page, 'colleague');
  await sendMessage(page, 'Brief me on Shanghai for 3 people');
  const brief = page.getByRole('group', { name: 'Destination brief: Shanghai' });
  await brief.getByText('¥597 for 3').waitFor();
  await brief.getByRole('list', { name: 'Legend' }).waitFor();
  expect(await brief.getByText(/^Source: /).count()).toBe(4);
  expect(
    await brief.locator('[data-topic=news] a').evaluateAll((links) => links.map(({ href }) => href)),
  ).toEqual(['https://news.example.com/metro']);
  expect([await accessibilityFaults(page), await spilling(page)]).toEqual([[], []]);
});
