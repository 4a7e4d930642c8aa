import { describe, expect, it } from '@jest/globals';
import { areasOf, cityById, findAreas, findCities, findCity, isAmbiguous } from './index.js';

describe('findCity', () => {
  it.each([
    ['cn-shanghai', ['上海', '上海市', ' ＳＨＡＮＧＨＡＩ ', 'Shang hai', '魔都', 'PVG', 'Shanghai, China']],
    ['cn-xian', ["Xi'an", 'Xi’an', 'Xian', '陕西省西安市']],
    ['cn-suzhou', ['Suzhou', 'Suzhou City', '苏州市']],
    ['cn-kunshan', ['昆山', '江苏省苏州市昆山市']],
    ['cn-taizhou-zhejiang', ['台州', 'Taizhou, Zhejiang']],
    ['cn-yanbian', ['延边州', '延边朝鲜族自治州']],
    ['us-new-york', ['NYC', 'New York City', 'New York, NY', '纽约']],
    ['us-st-louis', ['Saint Louis', 'St Louis']],
    ['us-washington', ['DC', 'Washington, D.C.']],
    ['us-portland-maine', ['Portland, ME', 'Portland, Maine, USA']],
    ['gb-london', ['London', 'London, UK', '英国伦敦']],
    ['ca-london', ['London, Ontario']],
    ['br-sao-paulo', ['Sao Paulo', '圣保罗']],
  ])('finds %s however it is written', (id, names) => {
    expect(names.map((name) => findCity(name)?.id)).toEqual(names.map(() => id));
  });

  it.each(['', '市', 'Atlantis', 'Paris, Texas', '浙江省', '南京路', '上海'.repeat(500)])(
    'finds no city %#',
    (name) => {
      expect(findCities(name)).toEqual([]);
    },
  );

  it('tells a real question from an obvious reading', () => {
    const names = [
      'Portland',
      'Taizhou',
      '朝阳',
      'Suzhou',
      'London',
      '西安',
      '咸阳',
      'Portland, OR',
      '朝阳市',
    ];
    expect(names.filter(isAmbiguous)).toEqual(['Portland', 'Taizhou', '朝阳']);
  });
});

describe('areas', () => {
  it('run from a county-level city out to its country', () => {
    expect(areasOf(cityById('cn-korla'))).toEqual(
      ['库尔勒市', '巴州', '新疆', 'China'].map((name) => expect.arrayContaining([name])),
    );
  });

  it('give a state its postal abbreviation', () => {
    expect(areasOf(findCity('Fresno'))).toEqual(
      ['Fresno', 'CA', 'USA'].map((name) => expect.arrayContaining([name])),
    );
  });

  it('cover a city that is not listed', () => {
    const town = { ...findCity('Seoul'), id: 'kr-asan', name: { zh: '牙山', en: 'Asan' } };
    expect(areasOf(town)).toEqual([['牙山', 'Asan'], expect.arrayContaining(['韩国', 'Korea, South'])]);
  });

  it('are recognised by name', () => {
    expect(findAreas('Georgia').map(({ id }) => id)).toEqual(['GE', 'US-GA']);
    expect(findAreas('广西壮族自治区')).toMatchObject([{ kind: 'region', country: 'CN' }]);
  });
});
