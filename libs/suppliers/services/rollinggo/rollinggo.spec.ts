import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { lineTo, serviceContract } from '../../../../test/support/services/contract.js';
import { startRollingGo } from '../../../../test/support/services/rollinggo.js';
import { rollinggo as service } from './index.js';

const query = {
  kind: 'room',
  city: findCity('上海'),
  checkIn: '2027-03-09',
  checkOut: '2027-03-11',
} as const;
const amounts = ({ nights }) => nights.map(({ price }) => price.amount);

serviceContract({ service, start: startRollingGo, query });

describe('hotels', () => {
  let fake, supplier;
  beforeEach(async () => {
    fake = await startRollingGo();
    supplier = service.open(lineTo(service, fake)).supplier;
  });
  afterEach(() => fake.close());

  it.each([false, true])('have a from-price for one adult and one night (totals: %s)', async (totals) => {
    fake.quoting.totals = totals;
    const { offers } = await supplier.search(query);
    expect(offers.map(amounts)).toEqual([
      ['420.00', '420.00'],
      ['380.50', '380.50'],
    ]);
    expect(offers).toMatchObject([
      { source: { indicative: true }, hotel: { at: { lat: 31.2, lon: 121.33 }, stars: 4, brand: null } },
      { source: { indicative: true }, hotel: { stars: null, brand: '全季' } },
    ]);
  });

  it('are never passed off as those of another city', async () => {
    expect(await supplier.search({ ...query, city: findCity('北京') })).toMatchObject({
      status: 'failed',
      offers: [],
    });
  });

  it('are looked for around the venue', async () => {
    await supplier.search({ ...query, hints: { near: { name: '陆家嘴', at: { lat: 31.24, lon: 121.5 } } } });
    expect(fake.calls[0].arguments).toMatchObject({ place: '上海 陆家嘴', placeType: '详细地址' });
  });

  it('are repriced at a room that can be had', async () => {
    const [offer] = (await supplier.search(query)).offers;
    const stay = { ...query, offer, quantity: 2 };
    const { item, price } = await supplier.reprice(stay);
    expect([item.offer.room, amounts(item.offer), price.amount]).toEqual([
      '大床房',
      ['450.01', '450.00'],
      '1800.02',
    ]);
    expect(await supplier.reprice({ ...stay, quantity: 3 })).toEqual({ kind: 'sold_out' });
  });
});
