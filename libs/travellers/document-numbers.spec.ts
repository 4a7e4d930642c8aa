import { describe, expect, it } from '@jest/globals';
import { checkedDocument, mask } from './document-numbers.js';

const TODAY = '2027-03-01';
const ID = '11010519491231002X';
const idCard = (fields) =>
  checkedDocument({ kind: 'national_id', name: '示例', number: ID, ...fields }, TODAY);
const PASSPORT = {
  name: 'LI NA',
  number: 'E12345678',
  country: 'CN',
  expiresOn: '2030-01-01',
  bornOn: '1990-01-01',
};
const passport = (fields) =>
  checkedDocument({ kind: 'passport', sex: 'female', ...PASSPORT, ...fields }, TODAY);

describe('document numbers', () => {
  it.each(['110105 19491231 002x', '１１０１０５１９４９１２３１００２Ｘ', '110105-1949-1231-002X\u200e'])(
    'reads %s as it was meant',
    (number) => {
      expect(idCard({ number }).number).toBe(ID);
    },
  );

  it('catches every single mistyped digit', () => {
    for (let place = 0; place < ID.length; place++) {
      for (const digit of '0123456789'.replace(ID[place], '')) {
        expect(() => idCard({ number: ID.slice(0, place) + digit + ID.slice(place + 1) })).toThrow(
          /^number: /,
        );
      }
    }
  });

  it.each([
    [() => idCard({ number: '110105491231002' }), 'has 18 digits'],
    [() => idCard({ number: '11010519490231002X' }), 'date of birth'],
    [() => idCard({ phone: 'call me' }), 'phone: '],
    [() => idCard({ name: ID }), 'name: must not contain digits'],
    [() => passport({ number: 'E12' }), '6 to 12'],
    [() => passport({ expiresOn: '2027-02-28' }), 'has expired'],
    [() => passport({ bornOn: '2030-01-01' }), 'bornOn: '],
    [() => passport({ surname: '李', givenNames: 'NA' }), 'surname: must be in Latin letters'],
    [() => passport({ surname: 'LI' }), 'givenNames: '],
  ])('names the cause of a refusal (%#)', (enter, cause) => {
    expect(enter).toThrow(cause);
  });

  it('shows at most a third of a number', () => {
    expect([ID, 'E12345678', 'A12345'].map(mask)).toEqual(['••••002X', '••••678', '••••45']);
  });
});
