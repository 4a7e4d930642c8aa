import { z } from 'zod';
import { moneySchema, wordsSchema } from '#travel';
import { cancellationTermsSchema, orderItemSchema } from './items.js';
import { cancellationQuoteSchema, changeQuoteSchema, orderSchema } from './orders.js';

/** No usable answer: it was lost, late or garbled. What was asked may or may not have happened. */
const unconfirmed = z.object({ kind: z.literal('unconfirmed'), reason: wordsSchema });
export type Unconfirmed = z.infer<typeof unconfirmed>;

/** The supplier said no, and did nothing. */
const refused = z.object({ kind: z.literal('refused'), reason: wordsSchema });
export type Refused = z.infer<typeof refused>;

/** `byHand`: it may well be possible, but only for a person, so it goes to the travel desk. */
const unquoted = refused.extend({ byHand: z.literal(true).optional() });

/** The request never left, as when the quota is spent. So it may be made again, even without a stable key. */
const unsent = z.object({ kind: z.literal('not_sent'), retryable: z.boolean(), reason: wordsSchema });
export type Unsent = z.infer<typeof unsent>;

const soldOut = z.object({ kind: z.literal('sold_out') });

/** `item` holds the offer as it is now, and `price` is for all of it. */
const livePrice = { item: orderItemSchema, price: moneySchema, terms: cancellationTermsSchema };

export const repricingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('priced'), ...livePrice }),
  soldOut,
  unconfirmed,
]);
export type Repricing = z.infer<typeof repricingSchema>;

export const orderOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ticketed'), order: orderSchema }),
  z.object({ kind: z.literal('awaiting_payment'), order: orderSchema }),
  // Dearer or cheaper than was asked for, so nothing was bought.
  z.object({ kind: z.literal('repriced'), ...livePrice }),
  soldOut,
  refused,
  unsent,
  unconfirmed,
]);
export type OrderOutcome = z.infer<typeof orderOutcomeSchema>;

export const lookUpOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('found'), order: orderSchema }),
  z.object({ kind: z.literal('none') }),
  // `byHand`: it is in a state that only a person can sort out, so asking again will not help.
  unconfirmed.extend({ byHand: z.literal(true).optional() }),
]);
export type LookUpOutcome = z.infer<typeof lookUpOutcomeSchema>;

export const cancellationQuotingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('quoted'), quote: cancellationQuoteSchema }),
  unquoted,
  unconfirmed,
]);
export type CancellationQuoting = z.infer<typeof cancellationQuotingSchema>;

export const cancellationOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('cancelled'), order: orderSchema, fee: moneySchema, refund: moneySchema }),
  // The fee or refund is no longer as quoted, so the order stands.
  z.object({ kind: z.literal('repriced'), quote: cancellationQuoteSchema }),
  refused,
  unsent,
  unconfirmed,
]);
export type CancellationOutcome = z.infer<typeof cancellationOutcomeSchema>;

export const changeQuotingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('quoted'), quote: changeQuoteSchema }),
  soldOut,
  unquoted,
  unconfirmed,
]);
export type ChangeQuoting = z.infer<typeof changeQuotingSchema>;

export const changeOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('changed'), order: orderSchema, fee: moneySchema, due: moneySchema }),
  z.object({ kind: z.literal('repriced'), quote: changeQuoteSchema }),
  soldOut,
  refused,
  unconfirmed,
]);
export type ChangeOutcome = z.infer<typeof changeOutcomeSchema>;

/** `unlisted`: the supplier has no list of orders. */
export type OrderListing =
  { kind: 'listed'; orders: z.infer<typeof orderSchema>[] } | { kind: 'unlisted' } | Unconfirmed;
