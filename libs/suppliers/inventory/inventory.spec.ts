import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { findCity } from '#gazetteer';
import { minutesBetween, searchResultSchema } from '#travel';
import { clock, NOW, searchRooms, searchTransport } from '../../../test/support/inventory-searches.js';
import { INVENTORY, inventoryOf } from '../../../test/support/inventory.js';
import { InventoryError, openInventory } from '../index.js';

const sample = (file: string) => readFileSync(join(INVENTORY, file), 'utf8');
const open = (files: Record<string, string | Uint8Array>) => openInventory(inventoryOf(files), clock);
const only = (file: string, ...rows: string[]) =>
  open({ [file]: [sample(file).split('\n')[0], ...rows].join('\n') });
const timetable = (...rows: string[]) => only('transport.csv', ...rows);
const GOOD = 'train,G1,北京,北京南站,上海,上海虹桥站,07:00,11:30,0,second,660,CNY';

describe('an inventory timetable', () => {
  it('offers each row on any day, spelled as in the file', async () => {
    const inventory = await openInventory(INVENTORY, clock);
    const result = await searchTransport(inventory, 'Beijing', 'Shanghai');
    expect(inventory.warnings).toEqual([]);
    expect(searchResultSchema.parse(JSON.parse(JSON.stringify(result)))).toEqual(result);
    expect(result).toMatchObject({ status: 'ok', notice: null });
    expect(new Set(result.offers.map(({ id }) => id)).size).toBe(12);
    expect(result.offers[0]).toMatchObject({
      source: { supplier: 'inventory', sandbox: false, quotedAt: NOW },
      number: 'G901',
      carrier: null,
      from: { name: '北京南站', at: { lat: 39.865, lon: 116.379 } },
      depart: '2027-03-09T07:00:00+08:00',
      price: { minor: 66000, currency: 'CNY' },
      seatsLeft: null,
    });
    const flights = await searchTransport(inventory, '北京', '上海', 'flight');
    expect(flights.offers.map(({ carrier }) => carrier)).toEqual(['CA', 'MU', 'MU', 'CZ']);
    expect((await searchTransport(inventory, '北京', '成都')).status).toBe('empty');
  });

  it('has a train that leaves at 23:57 arrive the next day', async () => {
    const inventory = await timetable('train,G7,上海,上海站,苏州,苏州站,23:57,00:26,1,second,40,CNY');
    const [train] = (await searchTransport(inventory, '上海', '苏州', null, '2027-12-31')).offers;
    expect(train.arrive).toBe('2028-01-01T00:26:00+08:00');
    expect(minutesBetween(train.depart, train.arrive)).toBe(29);
  });

  it('gives each end its own zone, also on the day that the clocks change', async () => {
    const inventory = await timetable(
      'flight,MU583,上海,浦东机场,Los Angeles,LAX,13:00,09:00,0,economy,5200,CNY',
      'flight,NH106,东京,羽田机场,Los Angeles,LAX,00:30,17:30,-1,economy,98000,JPY',
    );
    const minutes = async (from: string, date: string) => {
      const [flight] = (await searchTransport(inventory, from, '洛杉矶', null, date)).offers;
      return minutesBetween(flight.depart, flight.arrive);
    };
    expect(await minutes('上海', '2027-03-09')).toBe(12 * 60);
    expect(await minutes('上海', '2027-03-14')).toBe(11 * 60);
    expect(await minutes('东京', '2027-03-09')).toBe(10 * 60);
  });

  it('keeps each offer in its own currency', async () => {
    const inventory = await timetable(GOOD, GOOD.replace('660,CNY', '$92.50,usd'));
    const { offers } = await searchTransport(inventory, '北京', '上海');
    expect(offers.map(({ price }) => `${price.amount} ${price.currency}`)).toEqual([
      '660.00 CNY',
      '92.50 USD',
    ]);
  });

  it('offers the lowest fare of a repeated row, once', async () => {
    const { offers } = await searchTransport(
      await timetable(GOOD, GOOD.replace('660', '600'), GOOD),
      '北京',
      '上海',
    );
    expect(offers.map(({ price }) => price.amount)).toEqual(['600.00']);
  });

  it('locates a hub from the gazetteer when places.csv does not, and else not at all', async () => {
    const inventory = await timetable(GOOD.replace('上海虹桥站', '上海白鹭站'));
    const [train] = (await searchTransport(inventory, '北京', '上海')).offers;
    expect(train.from.at?.lat).toBeCloseTo(39.865, 1);
    expect(train.to).toMatchObject({ name: '上海白鹭站', at: null });
  });
});

describe('a broken inventory row', () => {
  it.each([
    ['11:30', '待定', 'arrive "待定" is not a time'],
    ['07:00', '', 'depart is empty'],
    ['660', '面议', 'price "面议" is not'],
    ['660', '0', 'price "0" is not'],
    ['660', '1,200', 'currency "200" is not'],
    ['second', 'deluxe', 'class "deluxe" is not'],
    ['train', 'flight', 'class "second" is not a cabin'],
    [',上海,', ',亚特兰蒂斯,', 'to_city "亚特兰蒂斯" is not a known city'],
    ['11:30', '06:30', 'arrival at 06:30 is not after departure at 07:00'],
  ])('with %s changed to "%s" is set aside and named, and the rest are used', async (good, bad, cause) => {
    const inventory = await timetable(GOOD, '', GOOD.replace('G1', 'G3').replace(good, bad));
    const { status, offers, notice } = await searchTransport(inventory, '北京', '上海');
    expect([status, ...offers.map(({ number }) => number)]).toEqual(['partial', 'G1']);
    expect(notice?.en).toContain(`transport.csv line 4: ${cause}`);
    expect(notice?.zh).toContain('transport.csv 第 4 行');
    expect(inventory.warnings.map(({ en }) => en)).toEqual([expect.stringContaining(cause)]);
  });

  it('marks only the searches that it could concern', async () => {
    const inventory = await open({
      'transport.csv': `${sample('transport.csv')}${GOOD.replace('660', '?')}`,
      'hotels.csv': `${sample('hotels.csv')}bj-9,北京,某酒店,,,,,king,,CNY,1`,
    });
    const results = await Promise.all([
      searchTransport(inventory, '北京', '上海', 'train'),
      searchTransport(inventory, '北京', '上海', 'flight'),
      searchTransport(inventory, '上海', '北京'),
      searchRooms(inventory, '北京'),
      searchRooms(inventory, '上海'),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['partial', 'ok', 'ok', 'partial', 'ok']);
  });

  it('among thousands is counted rather than listed', async () => {
    const inventory = await timetable(...Array<string>(2000).fill(GOOD.replace('660', '?')));
    expect(inventory.warnings).toHaveLength(101);
    expect((await searchTransport(inventory, '北京', '上海')).notice?.en).toMatch(/and 1997 more\.$/);
  });
});

describe('inventory hotels', () => {
  it('price every night, and keep sold-out rooms marked as such', async () => {
    const { offers } = await searchRooms(await openInventory(INVENTORY, clock), '上海');
    expect(offers).toHaveLength(8);
    expect(offers[0]).toMatchObject({
      hotel: { id: 'sh-1', name: '云栖酒店(陆家嘴店)', features: ['健身室'], stars: null },
      room: 'single',
      breakfast: null,
      roomsLeft: 0,
      nights: [
        { date: '2027-03-09', price: { minor: 42000 } },
        { date: '2027-03-10', price: { minor: 42000 } },
      ],
    });
  });

  it('take stars, brand and breakfast where given, and leave blanks unknown', async () => {
    const inventory = await open({
      'Hotels.CSV':
        'id,city,name,lat,lon,room,price,currency,rooms,stars,brand,breakfast\n007,上海,云栖,,,大床房,400,元,,4,云栖,含早',
    });
    expect((await searchRooms(inventory, '上海')).offers).toMatchObject([
      {
        hotel: { id: '007', at: null, stars: 4, brand: '云栖' },
        room: '大床房',
        breakfast: true,
        roomsLeft: null,
      },
    ]);
    expect((await searchTransport(inventory, '北京', '上海')).status).toBe('empty');
  });

  it('refuse a stay of no nights or of years', async () => {
    const inventory = await openInventory(INVENTORY, clock);
    for (const checkOut of ['2027-03-09', '2127-03-09']) {
      expect(await searchRooms(inventory, '上海', '2027-03-09', checkOut)).toMatchObject({
        status: 'failed',
        retryable: false,
      });
    }
  });
});

describe('inventory places', () => {
  it.each([
    ['陆家嘴', { name: '陆家嘴', at: { lat: 31.238 } }],
    ['上海市 陆家嘴', { name: '陆家嘴', at: { lat: 31.238 } }],
    ['人民广场南侧', { name: '人民广场南侧', at: { lat: 31.23 } }],
    ['白鹭国际', { name: '白鹭国际', at: { lat: 31.215 } }],
    ['小满面馆（青禾大厦店）', { at: { lat: 31.205 } }],
  ])('locate %s', async (name, spot) => {
    expect(await (await openInventory(INVENTORY, clock)).locate(findCity('上海')!, name)).toMatchObject(spot);
  });

  it('take a district for itself rather than for a landmark named after it', async () => {
    const inventory = await only('places.csv', '北京,海淀水库,landmark,40.3,116.2');
    expect((await inventory.locate(findCity('北京')!, '海淀'))?.at?.lat).toBeLessThan(40.1);
  });

  it.each(['青禾大厦', '小满面馆', '会议中心', '国贸', '上海', ''])('do not guess at "%s"', async (name) => {
    expect(await (await openInventory(INVENTORY, clock)).locate(findCity('上海')!, name)).toBeNull();
  });
});

describe('inventory files as people save them', () => {
  const semicolons = (text: string) => text.replaceAll(',', ';').replace(/(\d)\.(\d)/g, '$1,$2');
  const SAVED: Record<string, (text: string) => string | Uint8Array> = {
    GBK: (text) => iconv.encode(text, 'gbk'),
    'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'semicolons and decimal commas': semicolons,
    'title rows and a header in title case': (text) =>
      `协议价一览\n,,\n${text.replace(/.*/, (header) => header.replaceAll('_', ' ').replace(/\b\w/g, (first) => first.toUpperCase()))}`,
    'a row of totals': (text) => `${text}合计,,,9999`,
    'a repeated header': (text) => text + text.split('\n')[0],
    'short and long times': (text) => text.replace(/,0(\d:\d\d)/g, ',$1').replace(/(,1\d:\d\d)/g, '$1:00'),
    'formatted prices': (text) => text.replace(/,(\d)(\d{3}),CNY/g, ',"¥$1,$2.00",RMB'),
    'Chinese words': (text) =>
      text
        .replace(/^train/gm, '高铁')
        .replace(/^flight/gm, '飞机')
        .replaceAll('second', '二等座')
        .replaceAll('economy', '经济舱'),
  };
  const everything = async (save: (text: string) => string | Uint8Array) => {
    const files = ['transport.csv', 'hotels.csv', 'places.csv'].map((file) => [file, save(sample(file))]);
    const inventory = await open(Object.fromEntries(files));
    return [
      inventory.warnings,
      await searchTransport(inventory, '北京', '上海'),
      await searchRooms(inventory, '上海'),
    ];
  };

  it.each(Object.keys(SAVED))('give the same offers with %s', async (way) => {
    expect(await everything(SAVED[way])).toEqual(await everything((text) => text));
  });
});

describe('an inventory that cannot be used', () => {
  it.each([
    [() => join(INVENTORY, 'absent'), /^There is no inventory folder at .*absent\.$/],
    [() => inventoryOf({ 'notes.txt': '' }), /has none of transport\.csv, hotels\.csv, places\.csv/],
    [() => inventoryOf({ 'hotels.csv': '' }), /hotels\.csv: The file is empty/],
    [
      () => inventoryOf({ 'hotels.csv': sample('hotels.csv').replace('price', 'cost') }),
      /hotels\.csv: The header lacks the column price\.$/,
    ],
    [
      () => inventoryOf({ 'hotels.csv': sample('hotels.csv').replace('features', 'price') }),
      /two price columns/,
    ],
    [() => inventoryOf({ 'places.csv': new Uint8Array(21 * 2 ** 20) }), /larger than 20 MB/],
  ])('says why in one line (%#)', async (folder, message) => {
    const opening = openInventory(folder(), clock);
    await expect(opening).rejects.toThrow(InventoryError);
    await expect(opening).rejects.toThrow(message);
  });
});
