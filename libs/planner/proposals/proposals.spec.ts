import { describe, expect, it } from '@jest/globals';
import { Money, proposalSchema, planChangesSchema, clockOf } from '#travel';
import { capped, DOLLARS, reviewed, scene } from '../../../test/support/review.js';
import {
  HANGZHOU,
  LOS_ANGELES,
  SHANGHAI,
  HOMEWARD,
  OUTBOUND,
  MEETING,
  TUESDAY,
  THURSDAY,
  flight,
  room,
  train,
  trainHome,
  yuan,
} from '../../../test/support/travel.js';
import { comparePlans, groupPicks, noticesFor, proposalsFor } from './index.js';

const NO_PREFERENCES = { preferences: () => [] };
const ALL = ['best', 'cheapest', 'fastest', 'preferred'];

function proposal(options = {}, extras = NO_PREFERENCES) {
  const { choice, review, facts } = reviewed(options);
  return proposalsFor([{ choice, labels: ALL, review }], facts, extras)[0];
}

/** Proposals for several outbound rides, each under its labels. */
function rivals(...picks) {
  const others = picks.map(([ride]) => ride);
  const all = picks.map(([ride, labels]) => ({ ...reviewed({ legs: [ride, trainHome()], others }), labels }));
  return proposalsFor(all, all[0].facts, NO_PREFERENCES);
}

const steps = ({ timeline }) =>
  timeline.map(({ kind, start, end }) => `${kind} ${clockOf(start)}-${clockOf(end)}`);
const allowance = {
  rules: [{ kind: 'allowance', id: 'meals', title: 'Meals', for: 'meals', rates: [{ amount: 100 }] }],
};

describe('proposals', () => {
  it('prices tickets and rooms for everyone, with estimates apart', () => {
    const made = proposal({ brief: { travellers: 2 }, policy: allowance });
    expect(proposalSchema.parse(JSON.parse(JSON.stringify(made)))).toEqual(made);
    expect(made).toMatchObject({
      legs: [{ number: 'G1', from: '北京站', price: yuan(1200), quantity: 2 }, { number: 'G2' }],
      stays: [{ city: '上海', price: yuan(1600), kmToMeeting: 2.7 }],
      total: yuan(4000),
      estimates: [
        { kind: 'transfers', text: { en: '6 taxi rides, estimated from distance' } },
        { kind: 'allowance', price: yuan(600) },
      ],
    });
  });

  it('shows each night’s cap and the item’s breach', () => {
    expect(proposal({ policy: capped('approval'), rooms: [room({ price: 560 })] }).stays).toMatchObject([
      { nights: [{ cap: yuan(500) }, { cap: yuan(500) }], breaches: [{ excess: yuan(120) }] },
    ]);
  });

  it('keeps each currency, and totals at the dated company rate', () => {
    const options = { policy: DOLLARS, rooms: [room({ price: Money.of(60, 'USD') })] };
    const made = proposal(options);
    expect([made.stays[0].price, made.total]).toEqual([Money.of(120, 'USD'), yuan(1200 + 852)]);
    expect(noticesFor([made], scene(options).facts)).toMatchObject([
      { en: expect.stringMatching(/2027-01-04: 1 USD = 7.1 CNY/) },
    ]);
    expect(noticesFor([proposal()], scene(options).facts)).toEqual([]);
  });

  it('leaves a ticket already held out of the total, and says so', () => {
    const options = { brief: { legs: [{ ...OUTBOUND, service: 'G1', booked: true }, HOMEWARD] } };
    const made = proposal(options);
    expect([made.legs[0].booked, made.total]).toEqual([true, yuan(1400)]);
    expect(noticesFor([made], scene(options).facts)).toMatchObject([
      { en: expect.stringContaining('G1 is already booked') },
    ]);
  });

  it('puts best first, explains each against the others, and leaves out what failed', () => {
    const made = rivals(
      [train({ number: 'D1', arrive: '16:00', price: 450 }), ['cheapest']],
      [flight({ seatsLeft: 0 }), ['preferred']],
      [train(), ['best', 'fastest']],
    );
    expect(made.map(({ reason }) => reason)).toEqual([
      {
        zh: '比最省的方案贵 ¥150，但路上少花2小时30分；乘 G1 于3月9日 周二 13:30 到上海，酒店距陆家嘴2.7公里。',
        en: '¥150 dearer but 2 h 30 min quicker than the cheapest; G1 reaches Shanghai at 13:30 on Tue 9 Mar, and the hotel is 2.7 km from 陆家嘴.',
      },
      {
        zh: expect.stringMatching(/^比推荐方案省 ¥150，但路上多花2小时30分；/),
        en: expect.stringMatching(/^¥150 cheaper but 2 h 30 min slower than the recommendation; /),
      },
    ]);
  });

  it('says when the extra money spares a dawn start', () => {
    const [best] = rivals(
      [train(), ['best']],
      [train({ number: 'G5', depart: '06:10', arrive: '10:40', price: 500 }), ['cheapest']],
    );
    expect(best.reason.en).toMatch(/^¥100 dearer than the cheapest, with no 06:10 departure; /);
  });

  it('lists the preferences behind the choice', () => {
    const words = { zh: '偏好火车', en: 'Prefers trains' };
    expect(proposal({}, { preferences: () => [words] }).preferences).toEqual([words]);
  });

  it('merges labels that land on one choice', () => {
    const [one, same, other] = [scene(), scene(), scene({ legs: [flight(), trainHome()] })].map(
      ({ choice }) => choice,
    );
    expect(
      groupPicks({ fastest: other, preferred: same, cheapest: one, best: one }).map(({ labels }) => labels),
    ).toEqual([['best', 'cheapest', 'preferred'], ['fastest']]);
  });
});

describe('the timeline', () => {
  it('runs from door to door', () => {
    const made = proposal();
    expect(steps(made)).toEqual([
      'transfer 08:16-08:35',
      'boarding 08:35-09:00',
      'train 09:00-13:30',
      'transfer 13:40-13:57',
      'hotel 13:57-09:32',
      'transfer 09:32-09:45',
      'meeting 10:00-16:00',
      'transfer 16:00-16:13',
      'hotel 16:13-09:18',
      'transfer 09:18-09:35',
      'boarding 09:35-10:00',
      'train 10:00-14:30',
      'transfer 14:40-14:59',
    ]);
    expect(made.doorToDoorMinutes).toBe(2 * (19 + 25 + 270 + 10 + 17 + 13));
  });

  it('goes straight to the meeting and back on a day trip', () => {
    const brief = {
      legs: [OUTBOUND, { ...HOMEWARD, date: TUESDAY }],
      meetings: [{ ...MEETING, date: TUESDAY, start: '15:00' }],
    };
    const legs = [train(), trainHome({ date: TUESDAY, depart: '18:00', arrive: '22:30' })];
    expect(steps(proposal({ brief, legs, rooms: [] })).slice(3, 6)).toEqual([
      'transfer 13:40-13:59',
      'meeting 15:00-16:00',
      'transfer 17:16-17:35',
    ]);
  });

  it('counts the wait of a connection once', () => {
    const rides = [
      train({ to: HANGZHOU, arrive: '12:00' }),
      train({ number: 'G7', from: HANGZHOU, depart: '12:40' }),
    ];
    const made = proposal({ legs: [rides, trainHome()] });
    expect(steps(made).slice(2, 5)).toEqual([
      'train 09:00-12:00',
      'boarding 12:00-12:40',
      'train 12:40-13:30',
    ]);
    expect(made.doorToDoorMinutes).toBe(proposal().doorToDoorMinutes);
  });

  it('keeps each end’s zone from Shanghai to Los Angeles', () => {
    const leg = { from: SHANGHAI, to: LOS_ANGELES, date: TUESDAY };
    const legs = [flight({ ...leg, depart: '13:00', arrive: '09:00', arriveDay: 0 })];
    const made = proposal({ brief: { legs: [leg], meetings: [] }, legs, rooms: [] });
    expect(made.timeline.at(-1).end).toBe('2027-03-09T10:45:00-08:00');
    expect(made.doorToDoorMinutes).toBe(45 + 150 + 12 * 60 + 60 + 45);
    expect(made.estimates[0].text.en).toContain('1 more could not be priced');
  });

  it('shows a hotel alone', () => {
    const brief = {
      legs: [],
      meetings: [],
      openStay: { city: SHANGHAI, checkIn: TUESDAY, checkOut: THURSDAY },
    };
    const made = proposal({ brief, legs: [] });
    expect([steps(made), made.doorToDoorMinutes, made.estimates]).toEqual([['hotel 14:00-12:00'], 0, []]);
  });
});

describe('comparing revisions', () => {
  it('says what was added, removed and kept, and what it costs', () => {
    const FRIDAY = '2027-03-12';
    const after = proposal({
      brief: { legs: [OUTBOUND, { ...HOMEWARD, date: FRIDAY }] },
      legs: [train(), trainHome({ date: FRIDAY, arrive: '14:00' })],
      rooms: [room({ checkOut: FRIDAY })],
    });
    expect(planChangesSchema.parse(comparePlans(proposal(), after))).toMatchObject({
      added: [{ kind: 'leg' }, { text: { en: 'Riverside Hotel, king, Tue 9 Mar to Fri 12 Mar' } }],
      removed: [{ offerId: trainHome().id }, { kind: 'stay' }],
      kept: [{ offerId: train().id }],
      priceDifference: yuan(400),
      minutesDifference: -30,
      text: { en: 'The tickets and the stay changed: ¥400 dearer but 30 min quicker than before.' },
    });
  });

  it('says when nothing changed', () => {
    expect(comparePlans(proposal(), proposal())).toMatchObject({
      added: [],
      removed: [],
      text: { zh: '推荐的行程没有变。' },
    });
  });
});
