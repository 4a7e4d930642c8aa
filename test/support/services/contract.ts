import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { NotSent, type Adapter, type Line, type Service } from '#suppliers';
import { dateOf, nightsBetween, offerSchema, type Query, type Words } from '#travel';
import type { Fake } from './fake.js';

export const CONTRACT_NOW = '2027-03-01T09:00:00+08:00';

/** A line straight to a fake, with no quota, breaker or log. */
export function lineTo<Options>(
  service: Service<Options>,
  fake: Fake,
  { options = {}, ...overrides }: Partial<Line<unknown>> = {},
): Line<Options> {
  return {
    address: fake.address,
    key: service.key === 'none' ? null : fake.key,
    options: service.options.parse(options),
    fetchFor: () => fetch,
    now: () => CONTRACT_NOW,
    ...overrides,
  };
}

/** An `Answer` or a `SearchResult`. */
interface Said {
  status: string;
  retryable?: boolean;
  notice?: Words | null;
}

type Contract<Options> = {
  service: Service<Options>;
  /** Tells apart several runs for one service. */
  about?: string;
  start(): Promise<Fake>;
  options?: object;
  now?: string;
  /** Moods that the wire format has no way to show, each with the reason. */
  without?: Partial<Record<'empty' | 'malformed_row' | 'refusing', string>>;
} & ({ query: Query } | { ask(adapter: Adapter, signal: AbortSignal): Promise<Said> });

/** What every adapter does, whatever its service. A supplier gives a `query`; any other its main question. */
export function serviceContract<Options>(contract: Contract<Options>) {
  const { service, about, options, now = CONTRACT_NOW, without = {} } = contract;

  describe(`${service.name}${about ? ` (${about})` : ''} keeps the contract`, () => {
    let fake: Fake;
    let opened: Adapter[];
    beforeEach(async () => {
      [fake, opened] = [await contract.start(), []];
    });
    afterEach(async () => {
      for (const adapter of opened) await adapter.close?.();
      await fake.close();
    });

    function open(overrides: Partial<Line> = {}) {
      const adapter = service.open(lineTo(service, fake, { options, now: () => now, ...overrides }));
      opened.push(adapter);
      return adapter;
    }
    const unhurried = () => new AbortController().signal;
    const ask = (adapter = open(), signal = unhurried()): Promise<Said> =>
      'query' in contract ? adapter.supplier!.search(contract.query, signal) : contract.ask(adapter, signal);

    function expectWords(words: Words | null | undefined, key = fake.key) {
      expect(words?.zh).toMatch(/\p{Script=Han}/u);
      expect(words?.en).toMatch(/[a-z]+ [a-z]+/i);
      expect(JSON.stringify(words)).not.toContain(key);
    }
    function expectFailure(said: Said, retryable?: boolean, key = fake.key) {
      expect(said).toMatchObject({ status: 'failed', retryable: retryable ?? expect.any(Boolean) });
      expectWords(said.notice, key);
    }

    it('answers, and keeps the key out of the answer', async () => {
      const said = await ask();
      expect(said).toMatchObject({ status: 'ok' });
      expect(JSON.stringify(said)).not.toContain(fake.key);
    });

    if ('query' in contract) {
      const { query } = contract;
      it('gives valid offers that answer the query, under ids that last', async () => {
        const search = async () => (await open().supplier!.search(query)).offers;
        const offers = await search();
        const ids = offers.map(({ id }) => id);
        expect(ids.length).toBeGreaterThan(0);
        expect(new Set(ids).size).toBe(ids.length);
        expect((await search()).map(({ id }) => id)).toEqual(ids);
        for (const offer of offers) {
          expect(offerSchema.safeParse(JSON.parse(JSON.stringify(offer))).error).toBeUndefined();
          expect(offer).toMatchObject({ kind: query.kind, source: { supplier: service.name } });
          expect(Date.parse(offer.source.expiresAt)).toBeGreaterThan(Date.parse(now));
          if (offer.kind === 'room' && query.kind === 'room') {
            expect(offer.hotel.cityId).toBe(query.city.id);
            expect(offer.nights.map(({ date }) => date)).toEqual(
              nightsBetween(query.checkIn, query.checkOut),
            );
            expect(offer.nights.every(({ price }) => price.minor > 0)).toBe(true);
          } else if (offer.kind === 'transport' && query.kind === 'transport') {
            expect([offer.from.cityId, offer.to.cityId]).toEqual([query.from.id, query.to.id]);
            expect([offer.mode, dateOf(offer.depart)]).toEqual([query.mode ?? offer.mode, query.date]);
            expect(Date.parse(offer.arrive)).toBeGreaterThan(Date.parse(offer.depart));
            expect(offer.price.minor).toBeGreaterThan(0);
          }
        }
      });

      it('searches with the calls for searches, and reprices with those kept for booking', async () => {
        const purposes: string[] = [];
        const fetchFor =
          (purpose: string): typeof fetch =>
          (...call) => (purposes.push(purpose), fetch(...call));
        const supplier = open({ fetchFor }).supplier!;
        const [offer] = (await supplier.search(query)).offers;
        expect(new Set(purposes.splice(0))).toEqual(new Set(['search']));
        const nights = query.kind === 'room' && { checkIn: query.checkIn, checkOut: query.checkOut };
        await supplier.reprice({ kind: query.kind, offer, quantity: 1, ...nights });
        expect(new Set(purposes)).toEqual(new Set(['booking']));
      });
    }

    if (!without.empty) {
      it('says empty when there is nothing', async () => {
        fake.mood = 'empty';
        expect(await ask()).toMatchObject({ status: 'empty' });
      });
    }

    if (!without.malformed_row) {
      it('uses the rest when one row is malformed, and says partial', async () => {
        fake.mood = 'malformed_row';
        const said = await ask();
        expect(said).toMatchObject({ status: 'partial' });
        expect(said).not.toMatchObject({ offers: [] });
        expectWords(said.notice);
      });
    }

    if (!without.refusing) {
      it('sees a refusal inside HTTP 200', async () => {
        fake.mood = 'refusing';
        expectFailure(await ask());
      });
    }

    if (service.key !== 'none') {
      it('says that a wrong key is not worth another try, in its test too', async () => {
        const key = 'wrong-key-2d8e4a6c';
        expectFailure(await ask(open({ key })), false, key);
        expectFailure(await open({ key }).test(unhurried()), false, key);
      });
    }

    it.each([429, 500, 503, 'hang_up'] as const)('may be tried again after %s', async (trouble) => {
      fake.trouble = trouble;
      expectFailure(await ask(), true);
    });

    it.each(['garbage', 'wrong_shape'] as const)('fails on %s, and so does its test', async (trouble) => {
      fake.trouble = trouble;
      expectFailure(await ask());
      expectFailure(await open().test(unhurried()));
    });

    it('works again once the service does', async () => {
      const adapter = open();
      fake.trouble = 503;
      expectFailure(await ask(adapter));
      fake.trouble = null;
      expect(await ask(adapter)).toMatchObject({ status: 'ok' });
    });

    it('ends a stall at the signal', async () => {
      fake.trouble = 'stall';
      const deadline = new AbortController();
      const arrived = fake.nextRequest();
      const asked = ask(open(), deadline.signal);
      await arrived;
      deadline.abort();
      expectFailure(await asked, true);
      // Shorter than any adapter's own timeout, which would otherwise pass for the signal.
    }, 9000);

    it('goes out only through its line, and says why when that sends nothing', async () => {
      const notice = { zh: '今日额度已用完。', en: "Today's quota is used up." };
      const said = await ask(open({ fetchFor: () => () => Promise.reject(new NotSent(notice)) }));
      expectFailure(said, true);
      expect(said.notice?.en).toContain(notice.en);
      expect(fake.requests).toEqual([]);
    });

    it('passes its test, and says what it found', async () => {
      const answer = await open().test(unhurried());
      expect(answer).toMatchObject({ status: 'ok' });
      expectWords('value' in answer ? answer.value : null);
      expect(fake.requests.length).toBeGreaterThan(0);
    });
  });
}
