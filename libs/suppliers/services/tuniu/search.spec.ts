import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { findCity } from '#gazetteer';
import { Money } from '#travel';
import { CONTRACT_NOW, lineTo, serviceContract } from '../../../../test/support/services/contract.js';
import { startTuniu } from '../../../../test/support/services/tuniu.js';
import { tuniu as service } from './index.js';

const [beijing, shanghai] = [findCity('北京'), findCity('上海')];
const ride = { kind: 'transport', from: beijing, to: shanghai, date: '2027-03-09', mode: null } as const;
const stay = { kind: 'room', city: shanghai, checkIn: '2027-03-09', checkOut: '2027-03-11' } as const;
const morning = { ...ride, hints: { departAfter: '07:00', departBefore: '11:00' } };

serviceContract({ service, about: 'trains', start: startTuniu, query: { ...morning, mode: 'train' } });
serviceContract({ service, about: 'flights', start: startTuniu, query: { ...morning, mode: 'flight' } });
serviceContract({ service, about: 'hotels', start: startTuniu, query: stay });

describe('searching', () => {
  let fake, supplier;
  beforeEach(async () => {
    fake = await startTuniu({ now: () => new Date(CONTRACT_NOW) });
    supplier = service.open(lineTo(service, fake)).supplier;
  });
  afterEach(() => fake.close());
  const numbers = ({ offers }) => new Set(offers.map(({ number }) => number));

  it.each([null, 'train', 'flight'])("fits a return trip by %s in one minute's quota", async (mode) => {
    const back = { ...ride, mode, from: shanghai, to: beijing, date: '2027-03-11' };
    const eve = { ...stay, checkIn: '2027-03-08', hints: { spare: true } };
    const results = await Promise.all(
      [{ ...ride, mode }, back, stay, eve].map((query) => supplier.search(query)),
    );
    expect(results.map(({ offers }) => offers.length > 0)).toEqual([true, true, true, false]);
    expect([fake.state.calls.length, fake.state.overQuota]).toEqual([5, 0]);
  });

  it('keeps high-speed trains on its one page, and says what it left unread', async () => {
    const result = await supplier.search(ride);
    expect([...numbers(result)].filter((number) => number.startsWith('G'))).toHaveLength(30);
    expect(result).toMatchObject({ status: 'partial', retryable: false });
    expect(result.notice.en).toMatch(/1 of its 3 pages of trains.*1 of its 2 pages of flights/);
  });

  it('reads a second page when only one mode is wanted', async () => {
    expect(numbers(await supplier.search({ ...ride, mode: 'train' })).size).toBe(60);
    const flights = await supplier.search({ ...ride, mode: 'flight' });
    expect([flights.status, numbers(flights).size]).toEqual(['ok', 15]);
  });

  it('narrows by time, and says so', async () => {
    const { offers, status, notice } = await supplier.search({ ...ride, hints: { arriveBy: '12:00' } });
    const direct = offers.filter(({ arrive }) => arrive <= '2027-03-09T12:00:00+08:00');
    expect([status, direct.length, numbers({ offers }).size]).toEqual(['ok', offers.length, 8]);
    expect(notice.en).toBe('Tuniu was asked only for departures at 00:00–12:00.');
  });

  it('spends no row of today on what has left', async () => {
    const { offers } = await supplier.search({ ...ride, date: '2027-03-01' });
    expect(offers.map(({ depart }) => depart).sort()[0]).toBe(CONTRACT_NOW);
  });

  it('adds the tax to a fare, places short airport names, and reads "null" as unknown', async () => {
    const { offers } = await supplier.search({ ...morning, mode: 'flight' });
    expect(
      offers.slice(0, 2).map((o) => [o.from.name, o.to.name, o.price.amount, o.seatsLeft, o.carrier]),
    ).toEqual([
      ['北京大兴机场', '上海虹桥机场', '980.00', null, 'CZ'],
      ['北京首都机场', '上海浦东机场', '970.00', 9, 'CZ'],
    ]);
    expect(offers[0].from.at).toEqual({ lat: 39.51, lon: 116.408 });
  });

  it('lists a sold-out class, but not one that the train lacks', async () => {
    const { offers } = await supplier.search({ ...morning, mode: 'train' });
    const first = offers.filter(({ number }) => number === offers[0].number);
    expect(first.map((offer) => [offer.class, offer.seatsLeft])).toEqual([
      ['business', 0],
      ['first', 99],
      ['second', 99],
    ]);
  });

  it('keeps the trains when flights are refused', async () => {
    fake.state.overrides.searchLowestPriceFlight = { successCode: false, errorMessage: '系统繁忙' };
    const result = await supplier.search(morning);
    expect(result).toMatchObject({ status: 'partial', notice: { zh: expect.stringContaining('系统繁忙') } });
    expect(numbers(result).size).toBe(11);
  });

  it("marks a hotel's price for one adult as a from-price, and drops the text meant for a model", async () => {
    const result = await supplier.search(stay);
    expect(
      result.offers.map((o) => [o.nights[1].price.amount, o.source.indicative, o.hotel.stars, o.hotel.brand]),
    ).toEqual([
      ['368.00', true, 4, null],
      ['398.00', true, null, '全季'],
    ]);
    expect(JSON.stringify(result)).not.toContain('预订成功');
  });

  it('asks for hotels under the cap, and for any when there are none', async () => {
    const under = async (yuan) =>
      (await supplier.search({ ...stay, hints: { maxNightly: Money.of(yuan, 'CNY') } })).offers;
    expect(await under(380)).toHaveLength(1);
    expect(await under(200)).toHaveLength(2);
  });

  it('spends no call on a city outside the mainland', async () => {
    expect(await supplier.search({ ...ride, to: findCity('香港') })).toMatchObject({ status: 'empty' });
    expect(fake.requests).toEqual([]);
  });
});
