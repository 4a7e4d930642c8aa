import { expect, test } from '@jest/globals';
import { Settings } from '#platform';
import { RequestLimits } from './request-limits.js';

const caller = (id, keyId = null) => ({ person: { id }, keyId });

test('a runaway key is stopped, and its person, their other keys and their colleagues are not', async () => {
  const limits = new RequestLimits(new Settings({ TRIPDESK_REQUESTS_PER_MINUTE: '20' }));
  const runaway = caller('a', 'first');
  await limits.count(runaway, 'write');
  await limits.count(runaway, 'write');
  await expect(limits.count(runaway, 'write')).rejects.toMatchObject({
    status: 429,
    headers: { 'Retry-After': expect.stringMatching(/^\d+$/) },
  });
  await limits.count(runaway, 'read');
  for (const other of [caller('a'), caller('a', 'second'), caller('b')]) await limits.count(other, 'write');
});
