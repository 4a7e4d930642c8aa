import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { destinationsSchema } from '#contracts';
import { Settings } from '#platform';
import type { Client } from '../support/client.js';
import { connect } from '../support/connections.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { SEARCH_OPTIONS, startAmap, startOrizn, startSearchServer } from '../support/services/destination.js';
import { FAKE_KEY, type Fake } from '../support/services/fake.js';

const TILES = { TRIPDESK_TILES: 'http://127.0.0.1:9/{z}/{x}/{y}.png', TRIPDESK_TILES_CREDIT: 'Sample tiles' };
const PASSPORT = 'E12345678';

let server: TestServer;
let employee: Client;
let fakes: Record<string, Fake> = {};

beforeAll(async () => {
  server = await startTestServer({ environment: TILES });
  employee = await server.signIn('colleague');
  fakes = { amap: await startAmap(), orizn: await startOrizn(), mcp: await startSearchServer() };
  await connect(server, 'amap', fakes.amap);
  await connect(server, 'orizn', fakes.orizn);
  await connect(server, 'mcp', { ...fakes.mcp, name: 'Search', options: SEARCH_OPTIONS });
});
afterAll(async () => {
  await server?.stop();
  await Promise.all(Object.values(fakes).map((fake) => fake.close()));
});

async function planned(text: string) {
  const id = await employee.newConversation();
  await employee.say(id, text);
  const events = await employee.events(id);
  const plan = events.findLast(({ type }) => type === 'plan.presented').data;
  return { id, plan, path: `/conversations/${id}/destinations?planId=${plan.id}` };
}

it('briefs a plan only when asked, once, and only for its owner', async () => {
  const { plan, path } = await planned('明天从北京去上海，后天上午10点到下午4点在星河大厦开会，周五回');
  expect(JSON.stringify(plan.proposals[0].review)).toContain('AMap');
  expect(fakes.mcp.requests).toEqual([]);

  const { body } = await employee.get(path);
  const [{ weather, meals, sights, news, map }] = destinationsSchema.parse(body).items;
  expect([weather, meals, sights, news].map(({ status }) => status)).toEqual(['partial', 'ok', 'ok', 'ok']);
  expect(news.source.name.en).toBe('Search');
  expect(map.pins.slice(0, 2)).toMatchObject([
    { kind: 'hotel', sandbox: true },
    { kind: 'venue', sandbox: false },
  ]);
  expect(JSON.stringify(body)).not.toContain(FAKE_KEY);

  const calls = () => Object.values(fakes).map(({ requests }) => requests.length);
  const before = calls();
  expect((await employee.get(path)).body).toEqual(body);
  expect(calls()).toEqual(before);
  expect((await employee.get(`${path}&proposal=9`)).status).toBe(404);
  const other = await server.signIn('approver');
  const own = `/conversations/${await other.newConversation()}/destinations?planId=${plan.id}`;
  expect([(await other.get(path)).status, (await other.get(own)).status]).toEqual([404, 404]);
});

it('checks the stored passport, and sends its number nowhere', async () => {
  const passport = {
    kind: 'passport',
    name: 'SAMPLE COLLEAGUE',
    number: PASSPORT,
    country: 'CN',
    expiresOn: '2027-06-01',
    bornOn: '1990-01-01',
    sex: 'female',
  };
  expect((await employee.post('/travellers/me/documents', passport)).status).toBe(201);
  const { id, path } = await planned('下周二从北京去东京，周五回');
  const { body } = await employee.get(path);
  expect(body.items[0]).toMatchObject({
    entry: { rule: { requirement: 'visa_required' }, checks: [{ verdict: 'fail' }] },
    meals: { status: 'not_connected' },
  });
  await employee.say(id, '要签证吗');
  const events = await employee.events(id);
  expect(events.findLast(({ type }) => type === 'destination.briefed').data.items[0].entry).toEqual(
    body.items[0].entry,
  );
  expect(JSON.stringify([body, events, Object.values(fakes).map(({ requests }) => requests)])).not.toContain(
    PASSPORT,
  );
});

it('locates a saved place by its address', async () => {
  const { body } = await employee.post('/places', {
    name: '北京客户',
    city: '北京',
    address: '朝阳区阜通东大街6号',
  });
  expect(body).toMatchObject({
    precision: 'supplier',
    at: { lat: expect.closeTo(39.989, 3), lon: expect.closeTo(116.476, 3) },
  });
});

it('lets pages load images from the tile server, and refuses a tile setting that cannot work', async () => {
  expect((await employee.get('/map-tiles')).body.tiles).toEqual({
    url: TILES.TRIPDESK_TILES,
    credit: 'Sample tiles',
    datum: 'wgs84',
  });
  const { headers } = await fetch(`${server.url}/health/live`);
  expect(headers.get('content-security-policy')).toContain("img-src 'self' data: http://127.0.0.1:9;");
  expect(new Settings({ ...TILES, TRIPDESK_TILES_DATUM: 'GCJ-02' }).tiles.datum).toBe('gcj02');
  expect(() => new Settings({ ...TILES, TRIPDESK_TILES: 'https://{s}.example.com/{z}/{x}/{y}.png' })).toThrow(
    'one host',
  );
  expect(() => new Settings({ ...TILES, TRIPDESK_TILES_CREDIT: '' })).toThrow(
    'TRIPDESK_TILES_CREDIT must name',
  );
});
