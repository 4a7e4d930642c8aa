import { describe, expect, it } from '@jest/globals';
import { locatePlace } from './locate-place.js';

const PARK = { lat: 31.1, lon: 121.3 };
const supplier = {
  locate: async (_city, name: string) => (name.includes('青禾') ? { name, at: PARK } : null),
};
const place = (address: string, city = '', name = '客户工厂') =>
  locatePlace({ name, city, address }, supplier);

describe('pasted coordinates', () => {
  it.each([
    '31.25, 121.5',
    '121.5,31.25',
    '（３１．２５，１２１．５）',
    '31.25\t121.5',
    `31°15'00.0"N 121°30'00.0"E`,
    '31°15′N, 121°30′E',
    'E121.5 N31.25',
    '北纬31度15分，东经121度30分',
    'https://maps.example/place/x/@31.3,121.4,15z/data=!3d31.25!4d121.5',
    'https://maps.example/marker?position=121.5,31.25',
  ])('reads %s', async (pasted) => {
    expect(await place(pasted, '上海')).toMatchObject({
      at: { lat: 31.25, lon: 121.5 },
      precision: 'coordinates',
    });
  });

  it('reads the south and the west', async () => {
    expect((await place('23.5° S, 46.6° W', 'São Paulo')).at).toEqual({ lat: -23.5, lon: -46.6 });
  });
});

it.each([
  ['上海市浦东新区陆家嘴环路1000号', '', 'landmark'],
  ['Tower 2, Lujiazui, Shanghai', '', 'landmark'],
  ['上海市闵行区某某路88号', '', 'district'],
  ['闵行区青禾产业园', '上海', 'supplier'],
  ['某某路88号', 'cn-shanghai', 'unlocated'],
  ['上海市某某路88号', '', 'unlocated'],
])('locates %s as far as it goes', async (address, city, precision) => {
  const located = await place(address, city);
  expect(located).toMatchObject({ city: { id: 'cn-shanghai' }, precision });
  expect(located.at === null).toBe(precision === 'unlocated');
});

it.each([
  ['39.9, 116.4', '上海', '工厂', 'not within 200 km of Shanghai'],
  ['99.9, 216.4', '上海', '工厂', 'not within 200 km'],
  ['31.25, 121.5', '', '工厂', 'Give the city'],
  ['1 Main Street', 'Portland', 'Plant', 'More than one place'],
  ['1 Main Street', 'Atlantis', 'Plant', 'not a listed city'],
  ['陆家嘴', '上海', 'suzhou', 'is a city'],
])('refuses %s in %s, named %s', async (address, city, name, cause) => {
  await expect(place(address, city, name)).rejects.toThrow(cause);
});
