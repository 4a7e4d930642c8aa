import { describe, expect, it } from '@jest/globals';
import type { Preference } from '#travel';
import { flight, room, train } from '../../test/support/travel.js';
import { contradicts, maskNumbers, readTyped, suggestFrom } from './index.js';

const prefer = (topic: Preference['topic'], value: string): Preference => ({
  topic,
  value,
  stance: 'prefer',
});
const avoid = (topic: Preference['topic'], value: string): Preference => ({ topic, value, stance: 'avoid' });

describe('a typed preference', () => {
  it.each([
    ['carrier', 'Air China', 'CA'],
    ['carrier', '东航', 'MU'],
    ['carrier', 'ｔｋ', 'TK'],
    ['station', 'Beijing South', '北京南站'],
    ['station', '涡阳站', '涡阳站'],
    ['seat', 'Window', 'window'],
    ['loyalty', '国航： 1111 2222-3333', 'CA:111122223333'],
    ['loyalty', 'Marriott Bonvoy:ab123456', 'Marriott:AB123456'],
  ] as const)('reads %s %s', (topic, typed, value) => {
    expect(readTyped(prefer(topic, typed))).toEqual({ preference: prefer(topic, value) });
  });

  it.each([
    [prefer('mode', 'boat'), 'train, flight'],
    [prefer('carrier', 'Nowhere Air'), 'two-character code'],
    [prefer('loyalty', '123456789'), 'airline or hotel brand'],
    [prefer('loyalty', 'CA:••••3333'), '6 to 20'],
    [avoid('loyalty', 'CA:123456789'), 'cannot be avoided'],
  ])('refuses %j', (typed, cause) => {
    expect(readTyped(typed)).toMatchObject({ fault: { en: expect.stringContaining(cause) } });
  });
});

it.each([
  [avoid('mode', 'train'), avoid('mode', 'flight'), true],
  [prefer('seat', 'window'), avoid('seat', 'aisle'), false],
  [avoid('station', '北京南'), prefer('station', '北京南站'), true],
  [avoid('station', '广州北站'), prefer('station', '广州南站'), false],
  [prefer('loyalty', 'Hilton:222222'), prefer('loyalty', '希尔顿:111111'), true],
  [prefer('loyalty', 'MU:222222'), prefer('loyalty', 'CA:111111'), false],
])('%j contradicts %j: %s', (newer, older, expected) => {
  expect(contradicts(newer, older)).toBe(expected);
});

it('masks numbers in quoted words, but not dates or services', () => {
  expect(maskNumbers('卡号CA111122223333，1111 2222 4444，１２３４５６；2027-03-09 的 MU5100')).toBe(
    '卡号••••3333，••••4444，••••５６；2027-03-09 的 MU5100',
  );
});

describe('suggestions', () => {
  const flights = (...carriers: string[]) => carriers.map((carrier) => flight({ number: `${carrier}100` }));
  const about = (topic: string, ...given: Parameters<typeof suggestFrom>) =>
    suggestFrom(...given).filter((each) => each.topic === topic);

  it('need three of the last five flights, whatever lies between them', () => {
    const booked = [...flights('CA', 'MU'), train(), room(), ...flights('CA', 'CZ', 'CA')];
    expect(about('carrier', booked, [], [])).toMatchObject([
      { value: 'CA', evidence: { en: '3 of your last 5 flights were with Air China' } },
    ]);
    expect(about('carrier', [...flights('HU'), ...booked], [], [])).toEqual([]);
  });

  it('need four of five for a mode', () => {
    expect(about('mode', [train(), train(), train(), ...flights('CA', 'MU')], [], [])).toEqual([]);
    expect(about('mode', [train(), train(), train(), train(), flight()], [], [])).toMatchObject([
      { value: 'train' },
    ]);
  });

  it('find a time of day, and a brand under any of its names', () => {
    const stays = [{ brand: 'Atour' }, { name: '亚朵酒店(外滩店)' }, {}, { nameEn: 'Atour Bund' }].map(
      (hotel) => room({ hotel }),
    );
    const rides = ['18:00', '19:30', '21:00'].map((depart) => train({ depart }));
    expect(suggestFrom([...stays, ...rides], [], []).map(({ value }) => value)).toEqual(['亚朵', 'evening']);
  });

  it('leave alone what is held, contradicted or answered', () => {
    const booked = flights('CA', 'CA', 'CA', 'CA');
    expect(suggestFrom(booked, [], [])).toHaveLength(3);
    expect(
      suggestFrom(booked, [avoid('carrier', 'CA'), prefer('mode', 'train')], [prefer('time', 'morning')]),
    ).toEqual([]);
  });
});
