import { afterEach, describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { start12306 } from '../../../../test/support/services/12306.js';
import { lineTo, serviceContract } from '../../../../test/support/services/contract.js';
import { railway12306 as service } from './index.js';

const query = {
  kind: 'transport',
  from: findCity('北京'),
  to: findCity('上海'),
  date: '2027-03-09',
  mode: null,
} as const;

describe.each(['0.3.5', 'later'] as const)('build %s', (build) => {
  serviceContract({ service, start: () => start12306(build), query });

  describe('trains', () => {
    let fake;
    const open = async () => service.open(lineTo(service, (fake = await start12306(build)))).supplier;
    afterEach(() => fake.close());

    it('come from every main station, with their seats, and arrive on the right day', async () => {
      const { offers } = await (await open()).search(query);
      const rows = offers.map((o) => [
        o.number,
        o.class,
        o.price.amount,
        o.seatsLeft,
        o.depart.slice(8, 16),
        o.arrive.slice(8, 16),
      ]);
      expect(rows.sort()).toEqual([
        ['1461', 'hard_seat', '156.50', null, '09T11:55', '10T13:05'],
        ['D5', 'hard_sleeper', '440.00', 12, '09T21:21', '10T09:27'],
        ['D5', 'soft_sleeper', '650.00', 0, '09T21:21', '10T09:27'],
        ['G101', 'business', '1873.00', 3, '09T07:00', '09T12:30'],
        ['G101', 'first', '930.00', 0, '09T07:00', '09T12:30'],
        ['G101', 'second', '553.50', null, '09T07:00', '09T12:30'],
      ]);
      expect(offers.find(({ number }) => number === 'G101').to).toMatchObject({
        name: '上海虹桥',
        at: expect.any(Object),
      });
    });

    it('are not asked for beyond the presale, or where there is no station', async () => {
      const supplier = await open();
      expect(await supplier.search({ ...query, date: '2027-03-16' })).toMatchObject({ status: 'empty' });
      expect(await supplier.search({ ...query, to: findCity('舟山') })).toMatchObject({
        status: 'empty',
        notice: { en: '12306 lists no station for Zhoushan.' },
      });
      expect(fake.calls.map(({ name }) => name)).toEqual(['get-station-code-of-citys']);
    });

    it('are repriced, and not called sold out for a row that could not be read', async () => {
      const supplier = await open();
      const offer = (await supplier.search(query)).offers.find(({ number }) => number === '1461');
      const item = { kind: 'transport', offer, quantity: 2 };
      expect((await supplier.reprice(item)).price.amount).toBe('313.00');
      fake.mood = 'malformed_row';
      expect(await supplier.reprice(item)).toMatchObject({ kind: 'unconfirmed' });
      fake.mood = 'empty';
      expect(await supplier.reprice(item)).toEqual({ kind: 'sold_out' });
    });
  });
});
