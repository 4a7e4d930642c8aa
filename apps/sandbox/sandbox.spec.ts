import { afterAll, describe, expect, it } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import fc from 'fast-check';
import { findCity } from '#gazetteer';
import { dateOf, distanceKm, minutesBetween, type TransportOffer } from '#travel';
import { clock, searchRooms, searchTransport } from '../../test/support/inventory-searches.js';
import { INVENTORY } from '../../test/support/inventory.js';
import { openMemoryBook } from './book/memory-book.js';
import { openSandbox, openSupplier } from './index.js';
import { createSandboxServer } from './server.js';

const sandbox = await openSandbox(clock);
afterAll(() => sandbox.close());

const CITIES =
  '北京 上海 天津 广州 深圳 成都 重庆 洛阳 大连 哈尔滨 拉萨 乌鲁木齐 海口 三亚 香港 台北 东京 首尔 新加坡 迪拜 伦敦 巴黎 纽约 悉尼 奥克兰';

const hours = ({ depart, arrive }: TransportOffer) => minutesBetween(depart, arrive) / 60;
const quickest = (offers: TransportOffer[]) => offers.toSorted((one, other) => hours(one) - hours(other))[0];
const modes = async (from: string, to: string) =>
  [...new Set((await searchTransport(sandbox, from, to)).offers.map(({ mode }) => mode))].join(' ');

describe('sandbox transport', () => {
  it('runs from 北京南 to 上海虹桥 in about four and a half hours, for about ¥660', async () => {
    const { offers } = await searchTransport(sandbox, '北京', '上海', 'train');
    const express = quickest(offers.filter((offer) => offer.class === 'second'));
    expect(express).toMatchObject({
      from: { name: '北京南站' },
      to: { name: '上海虹桥站' },
      source: { sandbox: true },
    });
    expect(Math.abs(hours(express) - 4.5)).toBeLessThan(0.2);
    expect(Math.abs(Number(express.price.amount) - 660)).toBeLessThan(15);
  });

  it.each([
    ['北京', '上海', 'train flight'],
    ['上海', '杭州', 'train'],
    ['上海', '泰州', 'train'],
    ['上海', '舟山', 'flight'],
    ['London, Canada', 'Paris', ''],
    ['深圳', '香港', 'train'],
    ['上海', '三亚', 'flight'],
    ['上海', '台北', 'flight'],
    ['北京', '东京', 'flight'],
    ['Tokyo', 'Osaka', 'train flight'],
    ['London', 'Paris', 'train flight'],
    ['洛阳', 'New York', ''],
    ['北京', 'São Paulo', ''],
    ['上海', '上海', ''],
  ])('joins %s and %s by "%s"', async (from, to, expected) => {
    expect(await modes(from, to)).toBe(expected);
  });

  it('takes trains round the Bohai Sea, not across it', async () => {
    expect(hours(quickest((await searchTransport(sandbox, '大连', '青岛', 'train')).offers))).toBeGreaterThan(
      5,
    );
  });

  it('crosses the date line in believable time, quicker eastward', async () => {
    const [east] = (await searchTransport(sandbox, '上海', '洛杉矶')).offers;
    const [west] = (await searchTransport(sandbox, '洛杉矶', '上海')).offers;
    expect(east).toMatchObject({
      from: { name: expect.stringContaining('浦东') },
      arrive: expect.stringMatching(/^2027-03-09T.*-08:00$/),
    });
    expect(Math.abs(hours(east) - 12.3)).toBeLessThan(1);
    expect(Math.abs(hours(west) - 14.5)).toBeLessThan(1);
    expect(dateOf(west.arrive)).toBe('2027-03-10');
  });

  it('gives the same offers from another server on another day, a few of them sold out', async () => {
    const later = await openSandbox(() => '2027-03-05T12:00:00+08:00');
    const [one, other] = await Promise.all(
      [sandbox, later].map(async (each) =>
        (await searchTransport(each, '北京', '上海')).offers.map(({ source, ...offer }) => offer),
      ),
    );
    expect(other).toEqual(one);
    const soldOut = one.filter(({ seatsLeft }) => seatsLeft === 0).length;
    expect(soldOut).toBeGreaterThan(0);
    expect(soldOut).toBeLessThan(one.length / 5);
  });

  it('answers for any two cities with whole, distinct offers at possible speeds', async () => {
    const city = fc.constantFrom(...CITIES.split(' ').map((name) => findCity(name)!));
    const property = fc.asyncProperty(city, city, async (from, to) => {
      const { status, offers } = await sandbox.search({
        kind: 'transport',
        from,
        to,
        date: '2027-03-14',
        mode: null,
      });
      expect(['ok', 'empty']).toContain(status);
      expect(new Set(offers.map(({ id }) => id)).size).toBe(offers.length);
      for (const offer of offers as TransportOffer[]) {
        expect(distanceKm(from.at, to.at) / hours(offer)).toBeLessThan(offer.mode === 'train' ? 280 : 900);
      }
    });
    await fc.assert(property, { seed: 2027, numRuns: 200 });
  });
});

describe('sandbox rooms', () => {
  it('lie near 陆家嘴 both under and over a usual cap', async () => {
    const venue = await sandbox.locate(findCity('上海')!, '陆家嘴');
    const { offers } = await searchRooms(sandbox, '上海');
    const rates = offers
      .filter(({ hotel, roomsLeft }) => roomsLeft !== 0 && distanceKm(hotel.at!, venue!.at!) < 3)
      .map(({ nights }) => Number(nights[0].price.amount));
    expect(rates.filter((rate) => rate <= 500).length).toBeGreaterThan(4);
    expect(rates.filter((rate) => rate > 500).length).toBeGreaterThan(2);
  });

  it.each(['上海', '洛阳', 'London'])('come from dozens of distinct hotels in %s', async (city) => {
    const { status, offers } = await searchRooms(sandbox, city);
    const hotels = new Set(offers.map(({ hotel }) => hotel.id)).size;
    expect(status).toBe('ok');
    expect(hotels).toBeGreaterThanOrEqual(24);
    expect(new Set(offers.map(({ hotel }) => hotel.name)).size).toBe(hotels);
    expect(new Set(offers.map(({ hotel }) => hotel.nameEn)).size).toBe(hotels);
  });

  it('keep their id and the price of a night across overlapping searches', async () => {
    const long = await searchRooms(sandbox, '成都', '2027-03-09', '2027-03-12');
    const short = await searchRooms(sandbox, '成都', '2027-03-10', '2027-03-11');
    expect(short.offers.map(({ id, nights }) => [id, nights[0]])).toEqual(
      long.offers.map(({ id, nights }) => [id, nights[1]]),
    );
  });

  it('are refused for a stay that ends before it starts', async () => {
    expect(await searchRooms(sandbox, '上海', '2027-03-09', '2027-03-08')).toMatchObject({
      status: 'failed',
      notice: { en: expect.stringContaining('1 to 366 nights') },
    });
  });
});

describe('the sandbox server', () => {
  it('lists typed tools that any MCP client can call', async () => {
    const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
    await createSandboxServer(clock, openMemoryBook()).connect(serverEnd);
    const client = new Client({ name: 'other', version: '1' });
    await client.connect(clientEnd);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'search_transport',
      'search_rooms',
      'capabilities',
      'reprice',
      'place_order',
      'look_up_order',
      'quote_cancellation',
      'cancel_order',
      'quote_change',
      'change_order',
      'list_orders',
    ]);
    const search = (to: string) =>
      client.callTool({ name: 'search_transport', arguments: { from: '北京', to, date: '2027-03-09' } });
    expect((await search('Tianjin')).structuredContent).toHaveProperty('offers.0.price.currency', 'CNY');
    expect(await search('Atlantis')).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining('not a known city') }],
    });
  });

  it('is the supplier unless there is an inventory', async () => {
    expect(await openSupplier({}, clock)).toMatchObject({ sandbox: true, warnings: [] });
    expect(await openSupplier({ inventory: INVENTORY }, clock)).toMatchObject({ sandbox: false });
  });
});
