import { describe, expect, it } from '@jest/globals';
import { internationalPhone, latinName, unmetNeeds } from './needs.js';

describe('what a supplier needs of a traveller', () => {
  it.each([
    ['13800138000', '+8613800138000'],
    ['8613800138000', '+8613800138000'],
    ['+442080160509', '+442080160509'],
    ['00442080160509', '+442080160509'],
    ['02080160509', null],
    [null, null],
  ])('reads the phone number %s as %s', (phone, read) => {
    expect(internationalPhone({ name: 'x', document: null, phone })).toBe(read);
  });

  it.each([
    ['李娜', { surname: 'LI', givenNames: 'NA' }, { surname: 'LI', givenNames: 'NA' }],
    ["O'Neil / Mary Ann", {}, { surname: "O'Neil", givenNames: 'Mary Ann' }],
    ['LI NA', {}, null],
    ['李/娜', {}, null],
  ])('finds the Latin name of %s', (name, document, found) => {
    expect(latinName({ name, document })).toEqual(found);
  });

  it('lists only what is asked for and missing', () => {
    const traveller = { name: '李娜', document: null, phone: '02080160509' };
    expect(unmetNeeds(['phone', 'international_phone'], traveller)).toEqual(['international_phone']);
  });
});
