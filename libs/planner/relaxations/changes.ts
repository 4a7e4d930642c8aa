import {
  addDays,
  exchange,
  formatDate,
  inBoth,
  Money,
  type ClockTime,
  type Offer,
  type ReadyBrief,
  type ReadyLeg,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { dayOf, plainAmount } from './replies.js';

/** One edit of the brief. `text` is an imperative without its full stop. */
export interface Change {
  constraint: string;
  text: Words;
  reply: Words;
  apply(brief: ReadyBrief): ReadyBrief;
}

/** Ever larger changes of one constraint: when one works, so do all after it. */
export type Ladder = Change[];

const HALF_HOURS = Array.from({ length: 48 }, (_, step): ClockTime => {
  return `${String(Math.floor(step / 2)).padStart(2, '0')}:${step % 2 ? '30' : '00'}`;
});
const FURTHEST_KM = 50;

function onLegs(edit: Partial<ReadyLeg>, only?: number): Change['apply'] {
  return (brief) => ({
    ...brief,
    legs: brief.legs.map((leg, index) =>
      !leg.booked && index === (only ?? index) ? { ...leg, ...edit } : leg,
    ),
  });
}

function onLodging(edit: Partial<ReadyBrief['lodging']>): Change['apply'] {
  return (brief) => ({ ...brief, lodging: { ...brief.lodging, ...edit } });
}

/** Demands that are simply given up. */
function waivers({ legs, lodging, pins, declined }: ReadyBrief): Change[] {
  const asks = (field: keyof ReadyLeg): boolean => legs.some((leg) => !leg.booked && leg[field]);
  const table: [boolean, string, Words, Words, Change['apply']][] = [
    [
      pins.length > 0,
      'pins',
      { zh: '取消锁定', en: 'Unpin what you pinned' },
      { zh: '取消锁定', en: 'Unpin everything' },
      (brief) => ({ ...brief, pins: [] }),
    ],
    [
      declined.length > 0,
      'declined',
      { zh: '重新考虑排除掉的选项', en: 'Reconsider what you turned down' },
      { zh: '排除的也可以', en: 'Include what I turned down' },
      (brief) => ({ ...brief, declined: [] }),
    ],
    [
      asks('service'),
      'service',
      { zh: '不限定班次', en: 'Take another service' },
      { zh: '车次航班不限', en: 'Any service is fine' },
      onLegs({ service: null }),
    ],
    [
      asks('fromHub') || asks('toHub'),
      'hub',
      { zh: '不限定车站和机场', en: 'Use another station or airport' },
      { zh: '车站机场不限', en: 'Any station or airport is fine' },
      onLegs({ fromHub: null, toHub: null }),
    ],
    [
      asks('class'),
      'class',
      { zh: '不限定席别和舱位', en: 'Travel in another class' },
      { zh: '席别舱位不限', en: 'Any class is fine' },
      onLegs({ class: null }),
    ],
    [
      asks('mode'),
      'mode',
      { zh: '火车和飞机都考虑', en: 'Allow both trains and flights' },
      { zh: '火车飞机都可以', en: 'Train or flight is fine' },
      onLegs({ mode: null }),
    ],
    [
      lodging.room !== null,
      'room',
      { zh: '不限定房型', en: 'Take another kind of room' },
      { zh: '房型不限', en: 'Any room type is fine' },
      onLodging({ room: null }),
    ],
    [
      lodging.minStars !== null,
      'stars',
      { zh: '不限定星级', en: 'Accept fewer stars' },
      { zh: '星级不限', en: 'Any star rating is fine' },
      onLodging({ minStars: null }),
    ],
  ];
  return table.flatMap(([applies, constraint, text, reply, apply]) =>
    applies ? { constraint, text, reply, apply } : [],
  );
}

/** How a message names a leg: by its part in the trip, or else by where it goes. */
function legName({ legs }: ReadyBrief, leg: ReadyLeg, index: number): Words & { verb: Words } {
  if (index === 0) return { zh: '去程', en: 'the outbound leg', verb: { zh: '出发', en: 'Leave' } };
  if (leg.to.id === legs[0]?.from.id)
    return { zh: '回程', en: 'the return', verb: { zh: '回', en: 'Return' } };
  const { zh, en } = leg.to.name;
  return { zh: `去${zh}`, en: `the leg to ${en}`, verb: { zh: `去${zh}`, en: `Go to ${en}` } };
}

function hours(brief: ReadyBrief, leg: ReadyLeg, index: number): Ladder[] {
  const name = legName(brief, leg, index);
  const ladder = (
    field: 'departAfter' | 'departBefore' | 'arriveBy',
    constraint: string,
    words: (time: ClockTime) => Words,
  ): Ladder => {
    const asked = leg[field];
    if (asked === null) return [];
    const times =
      field === 'departAfter'
        ? HALF_HOURS.filter((time) => time < asked).reverse()
        : [...HALF_HOURS, '23:59'].filter((time) => time > asked);
    return times.map((time) => {
      const { zh, en } = words(time);
      const reply = { zh: `${name.zh}改成${zh}`, en: `${en} on ${name.en}` };
      return { constraint, text: reply, reply, apply: onLegs({ [field]: time }, index) };
    });
  };
  return [
    ladder('departAfter', 'depart_after', (time) => ({ zh: `${time}以后出发`, en: `Leave after ${time}` })),
    ladder('departBefore', 'depart_before', (time) => ({
      zh: `${time}之前出发`,
      en: `Leave before ${time}`,
    })),
    ladder('arriveBy', 'arrive_by', (time) => ({ zh: `${time}之前到`, en: `Arrive by ${time}` })),
  ];
}

function nightlyLimits({ brief: { lodging }, offers, policy }: Facts): Ladder {
  const limit = lodging.maxNightly;
  if (!limit) return [];
  const pricesOf = (offer: Offer): Money[] =>
    offer.kind === 'room' ? offer.nights.map(({ price }) => price) : [];
  const above = offers
    .flatMap(pricesOf)
    .flatMap((price) => exchange(price, limit.currency, policy.exchangeRates) ?? [])
    .filter((price) => price.exceeds(limit));
  return [...new Set(above.map(({ amount }) => Math.ceil(Number(amount))))]
    .sort((a, b) => a - b)
    .map((units) => {
      const maxNightly = Money.of(units, limit.currency);
      const { zh, en } = plainAmount(maxNightly);
      const reply = { zh: `酒店每晚不超过${zh}`, en: `Hotel up to ${en} a night` };
      const text = { zh: `每晚房价放宽到${zh}`, en: `Allow ${en} a night` };
      return { constraint: 'nightly_limit', text, reply, apply: onLodging({ maxNightly }) };
    });
}

function distances({ lodging }: ReadyBrief): Ladder {
  return Array.from({ length: FURTHEST_KM }, (_, step) => step + 1)
    .filter((km) => km > (lodging.withinKm ?? Infinity))
    .map((withinKm) => ({
      constraint: 'distance',
      text: { zh: `酒店距离放宽到${withinKm}公里`, en: `Allow a hotel within ${withinKm} km` },
      reply: { zh: `酒店${withinKm}公里以内`, en: `Hotel within ${withinKm} km` },
      apply: onLodging({ withinKm }),
    }));
}

/** Changes that leave the dates, the party and the nights as they are. */
export function loosenings(facts: Facts): Ladder[] {
  const { brief } = facts;
  return [
    ...waivers(brief).map((change) => [change]),
    ...brief.legs.flatMap((leg, index) => (leg.booked ? [] : hours(brief, leg, index))),
    nightlyLimits(facts),
    distances(brief),
  ].filter((ladder) => ladder.length > 0);
}

/** Each leg a day earlier or later, where that keeps the legs in order. */
export function dayChanges(brief: ReadyBrief): Change[] {
  return brief.legs.flatMap((leg, index) => {
    if (leg.booked) return [];
    const { verb } = legName(brief, leg, index);
    const inOrder = (date: string): boolean =>
      (brief.legs[index - 1]?.date ?? date) <= date && date <= (brief.legs[index + 1]?.date ?? date);
    const moved = (constraint: string, days: number, when: Words): Change[] => {
      const date = addDays(leg.date, days);
      const [day, shown] = [dayOf(date), inBoth((language) => formatDate(date, language))];
      const text = { zh: `${when.zh}（${shown.zh}）${verb.zh}`, en: `${verb.en} ${when.en}, on ${shown.en}` };
      const reply = { zh: `改成${day.zh}${verb.zh}`, en: `${verb.en} on ${day.en}` };
      return inOrder(date) ? [{ constraint, text, reply, apply: onLegs({ date }, index) }] : [];
    };
    // Moving the date would move the hour to arrive by with it.
    const eveningBefore: Change = {
      constraint: 'evening_before',
      text: { zh: `前一天晚上${verb.zh}`, en: `${verb.en} the evening before` },
      reply: { zh: `可以前一天晚上${verb.zh}`, en: `${verb.en} the evening before` },
      apply: onLegs({ eveningBefore: true }, index),
    };
    const earlier = moved(index === 0 ? 'evening_before' : 'day_before', -1, {
      zh: '提前一天',
      en: 'a day earlier',
    });
    return [
      ...(leg.arriveBy && !leg.eveningBefore ? earlier.map(() => eveningBefore) : earlier),
      ...moved('day_after', 1, { zh: '推迟一天', en: 'a day later' }),
    ];
  });
}

/** Changes that leave part of the trip for the traveller to arrange. */
export function retreats({ travellers, lodging, legs }: ReadyBrief): Ladder[] {
  const smallerParties = Array.from({ length: travellers - 1 }, (_, step): Change => {
    const count = travellers - 1 - step;
    return {
      constraint: 'travellers',
      text: { zh: `先安排${count}人，其余的人另行安排`, en: `Plan for ${count} now, and the others apart` },
      reply: { zh: `改成${count}个人`, en: `Make it ${count} ${count === 1 ? 'person' : 'people'}` },
      apply: (brief) => ({ ...brief, travellers: count }),
    };
  });
  const noHotel: Change = {
    constraint: 'hotel',
    text: { zh: '只订车票或机票，住宿另行安排', en: 'Book only the tickets, and arrange the hotel apart' },
    reply: { zh: '不用订酒店', en: 'No hotel' },
    apply: onLodging({ wanted: false }),
  };
  return [smallerParties, lodging.wanted && legs.length > 0 ? [noHotel] : []].filter(
    (ladder) => ladder.length > 0,
  );
}
