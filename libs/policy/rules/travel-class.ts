import { z } from 'zod';
import {
  className,
  joined,
  listed,
  minutesBetween,
  plural,
  type Mode,
  type TransportOffer,
  type TravelClass,
  type Words,
} from '#travel';
import { hoursSchema, nameSchema, type Grade } from '../terms.js';
import { refusal } from '../wording.js';
import { ruleKind, ruleSchema } from './kind.js';

/** Lowest first. A berth is no better or worse than a seat, so each has its own ladder. */
const LADDERS = {
  seat: ['standing', 'hard_seat', 'second', 'soft_seat', 'first', 'business'],
  berth: ['hard_sleeper', 'soft_sleeper'],
  cabin: ['economy', 'premium_economy', 'business', 'first'],
} as const;
type Ladder = keyof typeof LADDERS;

/** The highest classes for these grades, on rides longer than `overHours`. */
const limitSchema = z.strictObject({
  grades: z.array(nameSchema).min(1).optional(),
  overHours: hoursSchema.optional(),
  seat: z.enum(LADDERS.seat).optional(),
  berth: z.enum(LADDERS.berth).optional(),
  cabin: z.enum(LADDERS.cabin).optional(),
});
type Limit = z.infer<typeof limitSchema>;

function rung(ladder: Ladder, travelClass: TravelClass): number {
  return (LADDERS[ladder] as readonly TravelClass[]).indexOf(travelClass);
}

function ladderOf(offer: TransportOffer): Ladder {
  if (offer.mode === 'flight') return 'cabin';
  return rung('berth', offer.class) >= 0 ? 'berth' : 'seat';
}

function limitsFor(limits: Limit[], grade: Grade): Limit[] {
  return limits.filter(({ grades }) => !grades || grades.includes(grade.id));
}

function highestClass(limits: Limit[], offer: TransportOffer): TravelClass | undefined {
  const ladder = ladderOf(offer);
  const minutes = minutesBetween(offer.depart, offer.arrive);
  return limits
    .flatMap((limit) => (minutes > (limit.overHours ?? -1) * 60 ? (limit[ladder] ?? []) : []))
    .sort((a, b) => rung(ladder, b) - rung(ladder, a))[0];
}

function serviceKey(offer: TransportOffer, travelClass: TravelClass): string {
  return [offer.number, offer.from.name, offer.to.name, offer.depart, travelClass].join('|');
}

function describeLimit({ overHours, seat, berth, cabin }: Limit): Words {
  const named = (mode: Mode, travelClass: TravelClass | undefined): Words[] =>
    travelClass ? [className(mode, travelClass)] : [];
  const byRail = listed([...named('train', seat), ...named('train', berth)]);
  const byAir = listed(named('flight', cabin));
  const classes = joined(
    [
      ...(byRail.en ? [{ zh: `火车${byRail.zh}`, en: `${byRail.en} by train` }] : []),
      ...(byAir.en ? [{ zh: `飞机${byAir.zh}`, en: `${byAir.en} by air` }] : []),
    ],
    { zh: '，', en: ' and ' },
  );
  return overHours === undefined
    ? { zh: `最高可乘${classes.zh}。`, en: `Up to ${classes.en}.` }
    : {
        zh: `单程超过 ${overHours} 小时可乘${classes.zh}。`,
        en: `Over ${plural(overHours, 'hour')}, up to ${classes.en}.`,
      };
}

export const travelClassRule = ruleKind({
  name: { zh: '席别与舱位', en: 'Seat and cabin class' },
  labels: {
    limits: { zh: '最高等级', en: 'Highest classes' },
    overHours: { zh: '行程超过（小时）', en: 'On rides over (hours)' },
    seat: { zh: '火车座席', en: 'Train seat' },
    berth: { zh: '火车卧铺', en: 'Train berth' },
    cabin: { zh: '飞机舱位', en: 'Flight cabin' },
  },
  topic: 'transport',
  schema: ruleSchema.extend({
    kind: z.literal('travel_class'),
    limits: z
      .array(
        limitSchema.refine(
          ({ seat, berth, cabin }) => seat ?? berth ?? cabin,
          refusal({ zh: '须指定席别、卧铺或舱位', en: 'needs a seat, berth or cabin' }),
        ),
      )
      .min(1)
      .max(200),
  }),

  describe(rule, { grade }) {
    const limits = limitsFor(rule.limits, grade);
    return limits.length > 0 ? joined(limits.map(describeLimit)) : null;
  },

  rides(rule, { grade }, { alternatives }) {
    const limits = limitsFor(rule.limits, grade);
    const fares = new Map(alternatives.map((offer) => [serviceKey(offer, offer.class), offer.price]));
    return (offer) => {
      const ladder = ladderOf(offer);
      const highest = highestClass(limits, offer);
      if (!highest || rung(ladder, offer.class) <= rung(ladder, highest)) return null;
      const allowedFare = LADDERS[ladder]
        .slice(0, rung(ladder, highest) + 1)
        .map((travelClass) => fares.get(serviceKey(offer, travelClass)))
        .findLast((fare) => fare?.currency === offer.price.currency);
      const [taken, allowed] = [className(offer.mode, offer.class), className(offer.mode, highest)];
      return {
        text: {
          zh: `${offer.number} 是${taken.zh}，${grade.name.zh}最高可乘${allowed.zh}。`,
          en: `${offer.number} is ${taken.en}; the ${grade.name.en} grade may take up to ${allowed.en}.`,
        },
        excess: allowedFare && offer.price.exceeds(allowedFare) ? offer.price.minus(allowedFare) : null,
      };
    };
  },
});
