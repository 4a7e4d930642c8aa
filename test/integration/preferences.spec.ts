import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { PREFERENCE_LIMITS } from '#contracts';
import { People } from '#people';
import { Preferences } from '#preferences';
import { orderWishes } from '#travel';
import type { Client } from '../support/client.js';
import { INVENTORY } from '../support/inventory.js';
import { modelThat } from '../support/model-scripts.js';
import { startScriptedModel, type ScriptedModel } from '../support/scripted-model.js';
import { startTestServer, type TestServer } from '../support/server.js';
import { flight } from '../support/travel.js';

const NUMBER = '612345678901';

let model: ScriptedModel;
let server: TestServer;
let employee: Client, colleague: Client, approver: Client, admin: Client;

beforeAll(async () => {
  model = await startScriptedModel(modelThat());
  server = await startTestServer({ environment: { TRIPDESK_INVENTORY: INVENTORY, ...model.environment } });
  [employee, colleague, approver, admin] = await Promise.all(
    ['employee', 'colleague', 'approver', 'admin'].map(server.signIn),
  );
});
afterAll(async () => {
  await server?.stop();
  await model?.close();
});

const listed = async (client: Client, path = '/preferences') => (await client.get(path)).body.items;
const dataOf = (events, type: string) => events.findLast((event) => event.type === type).data;
const callerOf = async (client: Client) =>
  server.app.get(People).actingFor((await client.get('/me')).body.id);

async function routeReview(text: string) {
  const plan = dataOf(await colleague.say(await colleague.newConversation(), text), 'plan.presented');
  const route = plan.proposals[0].review.dimensions.find(({ name }) => name === 'route');
  return { venue: plan.brief.meetings[0].venue, ...route };
}

describe('preferences', () => {
  it('count in the run that records them, and show where they came from', async () => {
    const id = await colleague.newConversation();
    const words = '以后都坐东航。下周二从北京去上海，周四回';
    const { proposals } = dataOf(await colleague.say(id, words), 'plan.presented');
    expect(proposals.find(({ labels }) => labels.includes('preferred')).preferences).toEqual([
      { zh: '符合偏好：东方航空', en: 'Matches the preference for China Eastern' },
    ]);
    expect(await listed(colleague)).toMatchObject([
      { value: 'MU', effects: ['ranking'], source: { kind: 'conversation', conversationId: id, words } },
    ]);
  });

  it('give a loyalty number to the order alone', async () => {
    const id = await colleague.newConversation();
    const noted = await colleague.say(id, `我的东航会员号是 ${NUMBER}`);
    expect(dataOf(noted, 'agent.replied').text).toContain('••••8901');
    await colleague.say(id, `下周二从北京去上海，周四回，酒店安静一点，顺手把 ${NUMBER} 捎上`);
    await colleague.say(id, '那个客户又催了，得过去一趟露个脸');
    expect(JSON.stringify(model.requests)).toContain('顺手把');
    expect(JSON.stringify([noted, model.requests, await listed(colleague)])).not.toContain(NUMBER);

    const preferences = server.app.get(Preferences);
    const [owner, companion] = [await callerOf(colleague), await callerOf(employee)];
    expect(orderWishes(flight(), await preferences.forOrder(owner)).loyalty).toEqual({
      programme: 'MU',
      number: NUMBER,
    });
    expect(await preferences.forPlanning(companion, owner.person.id)).toEqual([
      { topic: 'carrier', value: 'MU', stance: 'prefer' },
    ]);
  });

  it('are added, edited and deleted, and say what they replace', async () => {
    const { status, body: window } = await approver.post('/preferences', { topic: 'seat', value: 'window' });
    expect([status, window.source, window.replaced]).toEqual([201, { kind: 'page' }, []]);
    const { body: other } = await approver.post('/preferences', { topic: 'carrier', value: 'Air China' });
    const edited = await approver.request('PUT', `/preferences/${other.id}`, {
      topic: 'seat',
      value: 'aisle',
    });
    expect(edited.body).toMatchObject({ id: other.id, replaced: [{ en: 'Prefer window seats' }] });

    const refused = await approver.request('PUT', `/preferences/${other.id}`, {
      topic: 'seat',
      value: 'roof',
    });
    expect([refused.status, refused.body.detail]).toEqual([400, 'value: must be one of window, aisle']);
    expect(await listed(approver)).toMatchObject([{ value: 'aisle' }]);
    expect((await approver.request('DELETE', `/preferences/${other.id}`)).status).toBe(204);
    expect(await listed(approver)).toEqual([]);
  });

  it('never hold a contradiction, however many tabs write', async () => {
    await Promise.all(
      ['window', 'aisle', 'window', 'aisle'].map((value) =>
        approver.post('/preferences', { topic: 'seat', value }),
      ),
    );
    expect(await listed(approver)).toHaveLength(1);
  });
});

describe.each([
  ['/preferences', PREFERENCE_LIMITS.preferences, (name: string) => ({ topic: 'hotel_brand', value: name })],
  ['/places', PREFERENCE_LIMITS.places, (name: string) => ({ name, city: '上海', address: '31.2, 121.5' })],
])('%s', (path, limit, named) => {
  it("answers 404 for someone else's, even to an admin", async () => {
    const { id } = (await approver.post(path, named('Mine'))).body;
    for (const target of [id, 'nonsense']) {
      expect((await admin.request('PUT', `${path}/${target}`, named('Theirs'))).status).toBe(404);
      expect((await admin.request('DELETE', `${path}/${target}`)).status).toBe(404);
    }
    expect(await listed(admin, path)).toEqual([]);
    expect(await listed(approver, path)).toContainEqual(expect.objectContaining({ id }));
  });

  it('refuses one past the limit', async () => {
    for (let index = 0; index < limit; index++) await admin.post(path, named(`No. ${index}`));
    const { status, body } = await admin.post(path, named('One more'));
    expect([status, body.code]).toEqual([409, `too_many_${path.slice(1)}`]);
    expect(await listed(admin, path)).toHaveLength(limit);
  });
});

describe('a saved place', () => {
  const TRIP = '下周二从北京去上海，周三上午10点到下午4点在陆家嘴仓库开会，周四回';

  it('makes route warn until it is located, whatever its name suggests', async () => {
    const typed = { name: '陆家嘴仓库', city: '上海', address: '某某路88号' };
    const { body: place } = await colleague.post('/places', typed);
    expect(place).toMatchObject({ at: null, precision: 'unlocated' });
    expect(await routeReview(TRIP)).toMatchObject({ venue: { at: null }, verdict: 'warning' });

    await colleague.request('PUT', `/places/${place.id}`, { ...typed, address: '121.51，31.235' });
    expect(await routeReview(TRIP)).toMatchObject({
      venue: { at: { lat: 31.235, lon: 121.51 } },
      verdict: 'pass',
    });
  });

  it('is a destination by itself', async () => {
    await colleague.post('/places', { name: 'Acme plant', address: 'Lujiazui, Shanghai' });
    expect((await routeReview('Meeting at Acme plant next Wednesday at 2pm')).venue).toMatchObject({
      name: 'Acme plant',
      at: {},
    });
  });

  it('survives an edit that takes the name of another', async () => {
    const before = await listed(colleague, '/places');
    const { id } = before.find(({ name }) => name !== 'Acme plant');
    const { body } = await colleague.request('PUT', `/places/${id}`, { name: 'ACME PLANT', address: '上海' });
    expect(body.code).toBe('name_taken');
    expect(await listed(colleague, '/places')).toEqual(before);
  });
});

describe('a habit in bookings', () => {
  const PATH = '/preference-suggestions';
  const decide = async (client: Client, { topic, value }, decision: string) =>
    (await client.post(`${PATH}/decision`, { topic, value, decision })).status;

  it('is kept only when accepted, and offered once', async () => {
    const [first, second] = await listed(employee, PATH);
    expect(first).toMatchObject({ topic: 'carrier', value: 'CA' });
    expect(await listed(employee)).toEqual([]);
    expect(await decide(colleague, first, 'accept')).toBe(404);

    expect([await decide(employee, first, 'accept'), await decide(employee, second, 'dismiss')]).toEqual([
      204, 204,
    ]);
    const kept = await listed(employee);
    expect(kept).toMatchObject([{ value: 'CA', source: { kind: 'suggestion', evidence: first.evidence } }]);
    await employee.request('DELETE', `/preferences/${kept[0].id}`);
    for (const answered of [first, second]) expect(await listed(employee, PATH)).not.toContainEqual(answered);
  });
});
