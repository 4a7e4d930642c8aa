import { expect, it } from '@jest/globals';
import { cityById } from '#gazetteer';
import { Money } from '#travel';
import { noticeOf } from './booking-notices.js';

const booking = {
  ...{
    id: 'b',
    ownerId: 'traveller',
    buyerId: 'arranger',
    conversationId: 'c',
    reference: 'E123',
    seats: ['07车12A'],
  },
  item: {
    ...{ kind: 'leg', number: 'G1', from: cityById('cn-beijing'), to: cityById('cn-shanghai') },
    ...{ date: '2027-03-09', depart: '2027-03-09T07:00:00+08:00' },
  },
  offer: { source: { sandbox: true } },
  paymentLink: { url: 'https://pay.example/1', payBy: '2027-03-01T09:30:00+08:00' },
};
const newsOf = (step, note = {}) => noticeOf({ step, before: null, booking, ...note });

it.each([
  ['issued', 'booking.confirmed', 'traveller', '/trips/b'],
  ['referred', 'booking.with_desk', 'traveller', '/trips/b'],
  ['changed', 'booking.changed', 'traveller', '/trips/b'],
  ['reserved', 'booking.payment_due', 'arranger', '/conversations/c'],
  ['failed', 'booking.failed', 'arranger', '/conversations/c'],
])('the step %s is %s, for the %s', (step, kind, personId, path) => {
  expect(newsOf(step)).toMatchObject({ personId, notice: { kind, path } });
});

it('what people did themselves a moment ago is no news', () => {
  expect(['accepted', 'recorded', 'share_paid'].map((step) => newsOf(step))).toEqual([null, null, null]);
});

it('a second change is news again', () => {
  expect(newsOf('changed').notice.key).not.toBe(newsOf('changed').notice.key);
});

it('gives the deadline of a payment, the money of a cancellation, and marks the sandbox', () => {
  expect(newsOf('reserved').notice.body.en).toMatch(/Pay by Mon 1 Mar 09:30 · Sandbox/);
  const { body } = newsOf('cancelled', {
    fee: new Money(3300, 'CNY'),
    refund: new Money(62_900, 'CNY'),
  }).notice;
  expect(body.zh).toMatch(/手续费 ¥33 · 供应商退款 ¥629/);
});
