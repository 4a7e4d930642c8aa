import { policySchema } from '#policy';
import {
  addDays,
  type Choice,
  type Dimension,
  type Offer,
  type RoomOffer,
  type TransportOffer,
} from '#travel';
import type { Facts } from '../../libs/planner/facts.js';
import { reviewChoice } from '../../libs/planner/review/index.js';
import { brief, facts, room, train, trainHome } from './travel.js';

export interface Scene extends Partial<Omit<Facts, 'brief' | 'offers' | 'policy'>> {
  /** An array is a connection. */
  legs?: (TransportOffer | TransportOffer[])[];
  /** By stop; each is taken for all the nights that it is quoted for. */
  rooms?: (RoomOffer | null)[];
  /** On offer, but not chosen. */
  others?: Offer[];
  brief?: Parameters<typeof brief>[0];
  policy?: object;
}

/** A choice and its facts. By default, the builders' return trip, which passes every check. */
export function scene(options: Scene = {}): { choice: Choice; facts: Facts } {
  const { legs = [train(), trainHome()], rooms = [room()], others = [], ...rest } = options;
  const stays = rooms.flatMap((offer, stop) =>
    offer
      ? {
          stop,
          offerId: offer.id,
          checkIn: offer.nights[0].date,
          checkOut: addDays(offer.nights.at(-1).date, 1),
        }
      : [],
  );
  return {
    choice: { legs: legs.map((rides) => [rides].flat().map(({ id }) => id)), stays },
    facts: facts({
      ...rest,
      brief: brief(rest.brief),
      policy: policySchema.parse({ currency: 'CNY', ...rest.policy }),
      offers: [...legs.flat(), ...rooms.filter(Boolean), ...others],
    }),
  };
}

export function reviewed(options: Scene = {}) {
  const { choice, facts } = scene(options);
  return { choice, facts, review: reviewChoice(choice, facts) };
}

export function findingsIn(dimension: Dimension, options: Scene) {
  return reviewed(options).review.dimensions.find(({ name }) => name === dimension).findings;
}

/** Such as `fail misses_meeting`. */
export function codesIn(dimension: Dimension, options: Scene): string[] {
  return findingsIn(dimension, options).map(({ verdict, code }) => `${verdict} ${code}`);
}

export const pin = (kind: 'leg' | 'stay', index: number, ...offers: Offer[]) => ({
  pins: [{ slot: { kind, index }, offerIds: offers.map(({ id }) => id) }],
});

/** A policy that caps a night at ¥500 for staff and ¥800 for directors. */
export const capped = (effect: string) => ({
  version: 3,
  grades: [
    { id: 'staff', name: 'Staff' },
    { id: 'director', name: 'Director' },
  ],
  rules: [
    {
      kind: 'nightly_cap',
      id: 'hotels',
      title: { zh: '住宿标准', en: 'Hotels' },
      effect,
      rates: [{ amount: { staff: 500, director: 800 } }],
    },
  ],
});

export const DOLLARS = { exchangeRates: { base: 'CNY', asOf: '2027-01-04', perUnit: { USD: 7.1 } } };
