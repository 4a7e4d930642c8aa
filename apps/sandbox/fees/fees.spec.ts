import { describe, expect, it } from '@jest/globals';
import { addMinutes } from '#travel';
import { rides, rooms, steeredSandbox, yuan } from '../../../test/support/sandbox-orders.js';
import { tariffOf, termsOf } from './index.js';

const { supplier } = await steeredSandbox();
const [[train], [flight]] = [await rides(supplier), await rides(supplier, { mode: 'flight' })];
const DEPART = '2027-03-19T10:00:00+08:00';
const NEXT_DAY = '2027-03-20T10:00:00+08:00';

const ticket = (ride, fare: number, offer = {}) => ({
  ...ride,
  offer: { ...ride.offer, depart: DEPART, price: yuan(fare), ...offer },
});
const ahead = (hours: number) => addMinutes(DEPART, -hours * 60);
const feeOf = (charge) => (charge.kind === 'refused' ? 'refused' : Number(charge.fee.amount));

describe("the railway's fees", () => {
  it.each([
    [192, 553, 0],
    [191.5, 553, 27.5],
    [48, 553, 27.5],
    [47.5, 553, 55.5],
    [24, 553, 55.5],
    [23.5, 553, 110.5],
    [0, 553, 'refused'],
    [100, 45, 2.5],
    [100, 55, 3],
    [100, 20, 2],
  ])('%d hours ahead, cancelling a %d yuan ticket costs %s', (hours, fare, fee) => {
    expect(feeOf(tariffOf(ticket(train, fare), [], ahead(hours)).cancellation())).toBe(fee);
  });

  it('rounds each ticket, not their sum', () => {
    expect(termsOf({ ...ticket(train, 553), quantity: 3 }, [], ahead(100)).feeNow).toEqual(yuan(82.5));
  });

  it.each([
    [48, NEXT_DAY, 600, 0],
    [30, NEXT_DAY, 600, 27.5],
    [10, NEXT_DAY, 600, 83],
    [10, ahead(-3), 600, 0],
    [-1, ahead(-3), 600, 0],
    [-1, NEXT_DAY, 600, 221],
    [-14, NEXT_DAY, 600, 'refused'],
    [10, NEXT_DAY, 453, 68 + 20],
  ])('%d hours ahead, changing 553 yuan to %s at %d costs %s', (hours, depart, fare, fee) => {
    const tariff = tariffOf(ticket(train, 553), [], ahead(hours));
    expect(feeOf(tariff.change(ticket(train, fare, { depart })))).toBe(fee);
  });

  it('does not let a change escape the refund fee', () => {
    const now = '2027-01-05T10:00:00+08:00';
    const terms = (wasToDepart, depart = DEPART) =>
      termsOf(ticket(train, 553, { depart }), [{ at: now, wasToDepart }], now);
    expect(terms(DEPART)).toMatchObject({ feeNow: yuan(0), freeUntil: '2027-03-11T10:00:00+08:00' });
    expect(terms('2027-01-08T10:00:00+08:00')).toMatchObject({ feeNow: yuan(27.5), freeUntil: null });
    expect(terms(DEPART, '2027-02-04T10:00:00+08:00').feeNow).toEqual(yuan(110.5));
  });

  it('changes no train into a flight', () => {
    expect(feeOf(tariffOf(train, [], ahead(100)).change(flight))).toBe('refused');
  });
});

describe("the airlines' fees", () => {
  it.each([
    [1200, [60, 60, 60, 120], [0, 60, 60, 120]],
    [800, [80, 160, 240, 320], [40, 80, 160, 240]],
    [500, [100, 200, 350, 450], [50, 150, 250, 350]],
  ])('rise towards departure for a %d yuan fare', (fare, refunds, changes) => {
    const tariffs = [168, 48, 4, -1].map((hours) => tariffOf(ticket(flight, fare), [], ahead(hours)));
    expect(tariffs.map((tariff) => feeOf(tariff.cancellation()))).toEqual(refunds);
    expect(tariffs.map((tariff) => feeOf(tariff.change(ticket(flight, 2000))))).toEqual(changes);
  });

  it("end with the day of travel, on the airport's clock", () => {
    const cancelling = (now) => feeOf(tariffOf(ticket(flight, 1200), [], now).cancellation());
    expect([cancelling('2027-03-19T15:59:00Z'), cancelling('2027-03-19T16:00:00Z')]).toEqual([
      120,
      'refused',
    ]);
  });
});

const stays = await rooms(supplier, { checkIn: '2027-03-16', checkOut: '2027-03-19' });
const withStars = (stars: number) => stays.find(({ offer }) => offer.hotel.stars === stars);

describe("the hotels' fees", () => {
  it.each([
    [3, '2027-03-16T18:00:00+08:00'],
    [5, '2027-03-15T18:00:00+08:00'],
  ])('at %d stars are nothing until %s, and then the first night', (stars, deadline) => {
    const stay = withStars(stars);
    expect(termsOf(stay, [], deadline)).toMatchObject({ freeUntil: deadline, feeNow: yuan(0) });
    expect(termsOf(stay, [], addMinutes(deadline, 1))).toMatchObject({
      freeUntil: null,
      feeNow: stay.offer.nights[0].price,
    });
  });

  it('let a guest leave early, but not give back a night that has passed', () => {
    const stay = withStars(3);
    const changing = (now, dates) => tariffOf(stay, [], now).change({ ...stay, ...dates });
    expect(changing('2027-03-17T09:00:00+08:00', { checkOut: '2027-03-17' }).fee).toEqual(yuan(0));
    expect(changing('2027-03-17T19:00:00+08:00', { checkOut: '2027-03-17' }).fee).toEqual(
      stay.offer.nights[1].price,
    );
    expect(changing('2027-03-17T09:00:00+08:00', { checkIn: '2027-03-17' }).kind).toBe('refused');
    expect(tariffOf(stay, [], '2027-03-19T09:00:00+08:00').cancellation().kind).toBe('refused');
  });
});
