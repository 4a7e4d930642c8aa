import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Database } from '#platform';
import { INVENTORY } from '../support/inventory.js';
import { startTestServer } from '../support/server.js';

let server, employee, colleague;

beforeAll(async () => {
  server = await startTestServer({ environment: { TRIPDESK_INVENTORY: INVENTORY } });
  [employee, colleague] = await Promise.all([server.signIn('employee'), server.signIn('colleague')]);
});
afterAll(() => server?.stop());

async function plan(client, conversationId, text) {
  const events = await client.say(conversationId, text);
  expect(events.at(-1).data.outcome).toBe('done');
  const plans = events.filter(({ type }) => type === 'plan.presented');
  expect(plans).toHaveLength(1);
  return plans[0].data;
}
const days = ({ proposals }) => proposals[0].legs.map(({ depart }) => depart.slice(0, 10));

test('the approved travel request is a complete request, and its plan is stored as it was shown', async () => {
  const shown = await plan(employee, await employee.newConversation(), '按我的出差申请安排');
  expect(days(shown)).toEqual(['2027-03-09', '2027-03-11']);
  expect(shown.sandbox).toBe(false);
  const { id, tripId, revision, ...body } = shown;
  const stored = server.app
    .get(Database)
    .query('SELECT trip_id, revision, plan FROM plans WHERE id = $1', [id]);
  expect(await stored).toEqual([{ trip_id: tripId, revision, plan: body }]);
});

test('one person plans two trips in two tabs, and neither overwrites the other', async () => {
  const tabs = [await colleague.newConversation(), await colleague.newConversation()];
  const [out, home] = await Promise.all([
    plan(colleague, tabs[0], '3月9日从北京去上海，3月11日回'),
    plan(colleague, tabs[1], '3月16日从上海去北京，3月17日回'),
  ]);
  expect(out.tripId).not.toBe(home.tripId);

  const [outAgain, homeAgain] = await Promise.all(tabs.map((tab) => plan(colleague, tab, '预算5000元')));
  expect([outAgain.tripId, homeAgain.tripId]).toEqual([out.tripId, home.tripId]);
  expect(days(outAgain)).toEqual(['2027-03-09', '2027-03-11']);
  expect(days(homeAgain)).toEqual(['2027-03-16', '2027-03-17']);
  expect(outAgain.brief.budget).toEqual({ amount: '5000.00', currency: 'CNY' });
});
