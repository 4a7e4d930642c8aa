import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '../support/client.js';
import { startTestServer } from '../support/server.js';

let server;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server?.stop());

test('a key plans as its person until it is revoked', async () => {
  const employee = await server.signIn('employee');
  const { body } = await employee.post('/api-keys', { name: 'Assistant', scopes: ['trips:plan'] });
  const key = new Client(server.url, body.token);
  const events = await key.say(await key.newConversation(), '按我的出差申请安排');
  expect(events.map(({ type }) => type)).toContain('plan.presented');
  expect((await employee.get('/api-keys')).body.items).toMatchObject([{ lastUsedAt: expect.any(String) }]);
  await employee.request('DELETE', `/api-keys/${body.id}`);
  expect((await key.get('/me')).body.code).toBe('invalid_key');
});
