import { expect, it } from '@jest/globals';
import { lowestLogicalFare } from '#policy';
import { Money } from '#travel';
import { samplePolicy } from '../../test/support/policy.js';
import { flight, NOW, train, yuan } from '../../test/support/travel.js';

const china = samplePolicy('china');
const lowest = (offer, alternatives, policy = china) =>
  lowestLogicalFare(policy, 'staff', offer, { now: NOW, alternatives });
const later = flight({ number: 'MU3', depart: '14:00', arrive: '16:15', price: 500 });

it('is the cheapest like fare nearby, even within the margin that the policy allows', () => {
  const others = [
    flight({ number: 'MU1', depart: '11:00', arrive: '13:15', price: 850 }),
    flight({ number: 'MU2', price: 400, seatsLeft: 0 }),
    flight({ number: 'MU4', arrive: '16:00', price: 300 }),
    later,
    train({ price: 200 }),
  ];
  expect(lowest(flight(), others)).toEqual(yuan(850));
});

it('follows the policy’s window, and the usual one where no rule binds', () => {
  const rules = china.rules.map((rule) => (rule.kind === 'lowest_fare' ? { ...rule, windowHours: 5 } : rule));
  expect(lowest(flight(), [later], { ...china, rules })).toEqual(yuan(500));
  expect(lowest(train(), [train({ number: 'G3', price: 553 })])).toEqual(yuan(553));
});

it('is in the offer’s currency, and never above its fare', () => {
  expect(lowest(flight(), [flight({ price: Money.of(100, 'USD') })])).toEqual(yuan(710));
  expect(lowest(flight(), [flight({ price: 1200 })])).toEqual(yuan(900));
});
