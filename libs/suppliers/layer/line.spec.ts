import { afterEach, describe, expect, it } from '@jest/globals';
import { allowanceOf, MemoryAccounts, MemoryCallLog, NoAnswer, NotSent, openLine, traced } from '#suppliers';
import { FAKE_KEY, sendJson, startFake, type FakeHandler } from '../../../test/support/services/fake.js';

const QUOTA = { perMinute: 5, perDay: 50, keptForBooking: 15 };
const SERVICE = { name: 'shop', title: { zh: '商店', en: 'Shop' }, quota: null };
const fakes = [];
afterEach(() => Promise.all(fakes.splice(0).map((fake) => fake.close())));

async function serve(handle: FakeHandler = (_, response) => sendJson(response, {})) {
  fakes.push(await startFake(handle));
  return fakes.at(-1);
}

/** Each call is made on a line of its own, as another worker's would be. */
async function account(handle?: FakeHandler, more = {}) {
  const [fake, accounts, log] = [await serve(handle), new MemoryAccounts(), new MemoryCallLog()];
  const clock = { ms: Date.parse('2027-03-01T01:00:00Z'), slept: [] };
  const now = () => new Date(clock.ms);
  const sleep = async (ms) => void (clock.slept.push(ms), (clock.ms += ms));
  const setup = {
    service: SERVICE,
    address: fake.address,
    key: FAKE_KEY,
    options: {},
    accounts,
    log,
    now,
    sleep,
  };
  const call = (purpose = 'search', init = {}, url = fake.address) =>
    openLine({ ...setup, ...more })
      .fetchFor(purpose)(url, init)
      .catch((error) => error);
  const calls = (count, purpose?) => Promise.all(Array.from({ length: count }, () => call(purpose)));
  const left = () => allowanceOf(accounts.states.get('shop') ?? null, QUOTA, now());
  return { fake, log, clock, call, calls, left };
}

describe('quota', () => {
  it('lets five of eight at once through, and the next only a full minute after', async () => {
    const { fake, clock, call, calls, log } = await account(undefined, { quota: QUOTA });
    const refused = (await calls(8)).filter((answer) => answer instanceof NotSent);
    expect([fake.requests.length, refused.length]).toEqual([5, 3]);
    expect(refused[0].notice.en).toBe("This minute's calls to Shop are used up. Try again in 62 s.");
    expect(log.calls.filter(({ sent }) => !sent)).toHaveLength(3);
    clock.ms += 55_000;
    expect((await call()).status).toBe(200);
    expect(clock.slept).toEqual([7000]);
  });

  it('has a booking wait for the minute', async () => {
    const { clock, call, calls } = await account(undefined, { quota: QUOTA });
    await calls(5);
    expect((await call('booking')).status).toBe(200);
    expect(clock.slept).toEqual([62_000]);
  });

  it('sends nothing for a caller who leaves while it waits', async () => {
    const { fake, call, calls } = await account(undefined, { quota: QUOTA, sleep: undefined });
    await calls(5);
    expect(await call('booking', { signal: AbortSignal.timeout(10) })).toBeInstanceOf(NotSent);
    expect(fake.requests).toHaveLength(5);
  });

  it('keeps part of the day for booking, and frees each call a day after it', async () => {
    const { fake, clock, call, calls, left } = await account(undefined, { quota: QUOTA });
    const start = clock.ms;
    for (let minute = 0; minute < 7; minute++, clock.ms += 62_000) await calls(5);
    expect((await call()).notice.en).toMatch(/kept for booking\. Try again in 23 h 53 min/);
    expect(left()).toMatchObject({ used: 35, leftToday: 15, leftForSearches: 0, hold: { cause: 'kept' } });
    for (let count = 0; count < 15; count++) await call('booking');
    expect((await call('booking')).notice.en).toMatch(/^Today's calls to Shop are used up/);
    expect(fake.requests).toHaveLength(50);
    clock.ms = start + 86_400_000;
    expect(left()).toMatchObject({ leftToday: 5, leftForSearches: 0 });
  });

  it.each([
    [{ 'retry-after': '30' }, 30],
    [{ 'retry-after': 'Mon, 01 Mar 2027 01:00:45 GMT' }, 45],
    [{ 'ratelimit-reset': 'Mon, 01 Mar 2027 01:00:20 GMT' }, 20],
    [{ 'retry-after': 'soon' }, 60],
    [{}, 60],
  ])('pauses after a 429 with %j', async (headers, seconds) => {
    const { fake, call } = await account((_, response) => sendJson(response, {}, 429, headers));
    expect((await call()).status).toBe(429);
    expect((await call()).notice.en).toBe(`Shop has asked for fewer calls. Try again in ${seconds} s.`);
    expect(fake.requests).toHaveLength(1);
  });

  it('sends nothing that it cannot count', async () => {
    const { fake, call } = await account(undefined, {
      accounts: { update: () => Promise.reject(new Error()) },
    });
    expect(await call()).toBeInstanceOf(NotSent);
    expect(fake.requests).toEqual([]);
  });
});

describe('breaker', () => {
  it('rests after five failures, and lets one trial through at a time', async () => {
    const { fake, clock, call, calls } = await account();
    fake.trouble = 503;
    await calls(5);
    expect((await call('booking')).notice.en).toMatch(/keeps failing.* 30 s/);
    for (const [trouble, heard] of [
      ['hang_up', 6],
      [null, 7],
    ]) {
      [fake.trouble, clock.ms] = [trouble, clock.ms + 30_000];
      await calls(3);
      expect(fake.requests).toHaveLength(heard);
    }
    expect((await calls(3)).map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  it('counts neither a refusal nor a caller who left', async () => {
    const { fake, call, calls } = await account();
    fake.trouble = 401;
    await calls(6);
    fake.trouble = 'stall';
    for (let count = 0; count < 6; count++) {
      const caller = new AbortController();
      void fake.nextRequest().then(() => caller.abort());
      expect(await call('search', { signal: caller.signal })).toBeInstanceOf(NoAnswer);
    }
  });
});

describe('one call', () => {
  it('ends at the deadline, even in the middle of an answer', async () => {
    const limits = { deadlineMs: { search: 30 } };
    const { call } = await account((_, response) => response.write('{'), { limits });
    expect((await call()).notice.en).toMatch(/did not answer in time/);
  });

  it('stops reading an answer past the limit', async () => {
    const { call } = await account((_, response) => response.write('x'.repeat(2000)), {
      limits: { answerBytes: 1000 },
    });
    expect((await call()).notice.en).toMatch(/too large/);
  });

  it('reads a stream of events up to the reply, though it stays open', async () => {
    const { call } = await account((_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write('data: {"jsonrpc":"2.0","method":"notifications/progress"}\n\n');
      response.write('data: {"jsonrpc":"2.0","id":7,"result":"好"}\r\n\r');
      setImmediate(() => response.write('\n'));
    });
    const answer = await call('search', { method: 'POST', body: '{"jsonrpc":"2.0","id":7,"method":"ping"}' });
    expect(await answer.text()).toContain('"result":"好"');
  });

  it('takes the key to no other origin, but follows a move within its own', async () => {
    const other = await serve();
    const { fake, call } = await account(({ url }, response) =>
      url.pathname === '/new'
        ? sendJson(response, {})
        : response.writeHead(307, { location: url.pathname === '/old' ? '/new' : other.address }).end(),
    );
    expect((await call()).notice.en).toMatch(/redirected the call/);
    expect(await call('search', {}, other.address)).toBeInstanceOf(NotSent);
    expect(other.requests).toEqual([]);
    expect((await call('search', { method: 'POST', body: '1' }, `${fake.address}/old`)).status).toBe(200);
  });

  it('does not quote a key that cannot be a header', async () => {
    const { call } = await account();
    const { message } = await call('search', { headers: { apiKey: `${FAKE_KEY}\n密` } });
    expect(message).toMatch(/stray characters/);
    expect(message).not.toContain(FAKE_KEY);
  });

  it('gives the answer even when it cannot be logged', async () => {
    const { call } = await account(undefined, { log: { record: () => Promise.reject(new Error()) } });
    expect((await call('booking')).status).toBe(200);
  });
});

describe('the log', () => {
  it('files each call under its own run', async () => {
    const { fake, call, log } = await account();
    await Promise.all(['a', 'b'].map((id) => traced(id, () => call('search', {}, `${fake.address}/${id}`))));
    await call();
    expect(log.calls.map(({ traceId, request }) => [traceId, request.url.at(-1)]).sort()).toEqual([
      [null, '/'],
      ['a', 'a'],
      ['b', 'b'],
    ]);
  });

  it('holds no key or ID number, wherever it stood, and leaves JSON readable', async () => {
    const key = 'k3y/with+signs="9Zq7';
    const [id, passport, phone] = ['11010519491231002X', 'E12345678', '13800138000'];
    const inner = {
      errorMessage: `${key} ${encodeURIComponent(key)} 证件${passport}有误`,
      note: id,
      psptId: 'G7654321',
      tel: 13900139000,
      price: '553',
    };
    const { fake, call, log } = await account(
      (_, response) =>
        sendJson(response, { text: JSON.stringify(inner) }, 400, { 'set-cookie': 'session=crumb' }),
      { key },
    );
    const body = JSON.stringify({ tourists: [{ idNumber: passport, mobile: phone, family_name: 'Zhang' }] });
    const url = `${fake.address}/?key=${encodeURIComponent(key)}&keywords=tea`;
    const answer = await call('booking', { method: 'POST', headers: { 'X-Vendor-Key': key }, body }, url);
    expect(await answer.text()).not.toContain('9Zq7');
    const [{ request, response }] = log.calls;
    for (const hidden of ['9Zq7', id, passport, phone, 'G7654321', '13900139000', 'Zhang', 'crumb'])
      expect(JSON.stringify(log.calls)).not.toContain(hidden);
    expect(request.url).toContain('keywords=tea');
    expect(JSON.parse(JSON.parse(response.body).text)).toEqual({
      ...{ errorMessage: '*** *** 证件***有误', note: '***', psptId: '***', tel: '***', price: '553' },
    });
  });
});
