import { describe, expect, it } from '@jest/globals';
import { requestFor, rides, steeredSandbox } from '../../../test/support/sandbox-orders.js';
import { sandboxOrdering } from './ordering.js';

const sandbox = await steeredSandbox();
const [train, other] = await rides(sandbox.supplier);
const request = requestFor(train, 'key');
const { order } = JSON.parse(JSON.stringify(await sandbox.ordering.order(request)));

const answering = (answer) => sandboxOrdering(async () => answer).ordering;
const ticketed = (changes = {}) => ({
  structuredContent: { kind: 'ticketed', order: { ...order, ...changes } },
});
const withOffer = (changes) => ({ item: { ...order.item, offer: { ...order.item.offer, ...changes } } });

describe("reading the sandbox's answer to an order", () => {
  it('takes a sound one', async () => {
    expect((await answering(ticketed()).order(request)).kind).toBe('ticketed');
  });

  it.each([
    ['an error', { isError: true, content: [{ text: 'Sold out' }], structuredContent: { kind: 'sold_out' } }],
    ['nothing', {}],
    ['an unknown outcome', { structuredContent: { kind: 'maybe' } }],
    ['a ticket with no number', ticketed({ locator: null })],
    ['a ticket that is cancelled', ticketed({ status: 'cancelled' })],
    ['another price', ticketed({ price: { amount: '1.00', currency: 'CNY' } })],
    ['another train', ticketed(withOffer({ id: other.offer.id }))],
    [
      'an offer that passes for real',
      ticketed(withOffer({ source: { ...train.offer.source, sandbox: false } })),
    ],
    [
      'a link that runs a script',
      ticketed({ paymentLink: { url: 'javascript:void 0', payBy: order.placedAt } }),
    ],
  ])('takes %s as unconfirmed, and not as a refusal', async (_, answer) => {
    expect((await answering(answer).order(request)).kind).toBe('unconfirmed');
  });

  it("does not take another key's order for the one looked up", async () => {
    const found = answering({ structuredContent: { kind: 'found', order } });
    expect((await found.lookUp({ key: 'key' })).kind).toBe('found');
    expect((await found.lookUp({ key: 'other' })).kind).toBe('unconfirmed');
  });

  it('stops listing at a page that does not advance', async () => {
    const looping = answering({ structuredContent: { kind: 'page', orders: [order], next: order.id } });
    expect((await looping.listOrders()).kind).toBe('unconfirmed');
  });
});
