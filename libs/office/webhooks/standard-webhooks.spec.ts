import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { postJson } from '#deliveries';
import { startReceiver } from '../../../test/support/outlets.js';
import { newSecret, sendWebhook, signatureOf } from './standard-webhooks.js';

const NOW = new Date('2027-03-01T01:00:00Z');
const secret = newSecret();
let receiver;
beforeEach(async () => {
  receiver = await startReceiver();
});
afterEach(() => receiver.close());

const send = () =>
  sendWebhook({ address: receiver.address, secret }, { id: 'a', body: '{"城市":"上海"}' }, NOW);

it('signs the Standard Webhooks example as its libraries do', () => {
  expect(
    signatureOf(
      'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw',
      'msg_p5jXN8AQM9LWM0D4loKWxJek',
      '1614265330',
      '{"test": 2432232314}',
    ),
  ).toBe('v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=');
});

it('signs the bytes that arrive', async () => {
  expect(await send()).toEqual({ status: 'delivered' });
  expect([secret, newSecret()].map(receiver.heard[0].signedBy)).toEqual([true, false]);
});

it('follows no redirect', async () => {
  Object.assign(receiver, { status: 307, headers: { location: `${receiver.address}/elsewhere` } });
  expect((await send()).error.en).toContain('Redirects are not followed');
  expect(receiver.heard).toHaveLength(1);
});

it.each([
  [500, {}, { final: false, waitMs: 0 }],
  [410, {}, { final: true }],
  [429, { 'retry-after': '120' }, { final: false, waitMs: 120_000 }],
  [503, { 'retry-after': 'Mon, 01 Mar 2027 01:05:00 GMT' }, { waitMs: 300_000 }],
  [503, { 'retry-after': 'soon' }, { waitMs: 0 }],
])('reads HTTP %i with %j', async (status, headers, outcome) => {
  Object.assign(receiver, { status, headers });
  expect(await send()).toMatchObject({ status: 'refused', ...outcome });
});

it('stops waiting for a receiver that never answers', async () => {
  receiver.status = 0;
  await expect(postJson(new URL(receiver.address), '{}', { answerMs: 50 })).rejects.toThrow(
    'no answer within',
  );
});
