import { z } from 'zod';
import { instantSchema, localDateSchema, moneySchema, wordsSchema } from '#travel';
import { cancellationTermsSchema, orderItemSchema } from './items.js';

const needSchema = z.enum(['phone', 'international_phone', 'latin_name']);
export type Need = z.infer<typeof needSchema>;

export const capabilitiesSchema = z.object({
  /** A key's first answer, even a refusal, is final: sending it again repeats that answer and does nothing. */
  stableKey: z.boolean(),
  /** An order can be found by its key. */
  lookUp: z.boolean(),
  cancel: z.boolean(),
  change: z.boolean(),
  /** `account`: the supplier charges the company's account. `link`: a person pays on the supplier's own page. */
  payment: z.enum(['account', 'link']),
  /** How often to ask whether a link was paid, where asking every few seconds would spend the quota. */
  followEveryMinutes: z.number().positive().optional(),
  /** What an order must state of each traveller, beyond a document. It is asked for before the card. */
  needs: z.array(needSchema).optional(),
});
export type Capabilities = z.infer<typeof capabilitiesSchema>;

export const orderTravellerSchema = z.object({
  /** As on the document. */
  name: z.string().min(1).max(200),
  /** In the clear, so never log or store a request. Null will do for a room. */
  document: z
    .object({
      kind: z.enum(['national_id', 'passport']),
      number: z.string().min(1).max(40),
      /** ISO 3166-1 alpha-2. This and the fields below are asked for on flights abroad. */
      country: z.string().length(2).nullish(),
      expiresOn: localDateSchema.nullish(),
      bornOn: localDateSchema.nullish(),
      sex: z.enum(['female', 'male']).nullish(),
      /** In Latin letters. */
      surname: z.string().max(100).nullish(),
      givenNames: z.string().max(100).nullish(),
    })
    .nullable(),
  phone: z.string().max(40).nullish(),
  email: z.string().max(254).nullish(),
  seat: z.enum(['window', 'aisle']).nullish(),
  loyalty: z.object({ programme: z.string().max(100), number: z.string().max(100) }).nullish(),
});
export type OrderTraveller = z.infer<typeof orderTravellerSchema>;

/** An order as its supplier has it. */
export const orderSchema = z.object({
  /** The supplier's own number, which a change keeps. */
  id: z.string().min(1),
  /** Null when the supplier keeps no keys. */
  key: z.string().nullable(),
  /** `expired`: its payment link was not paid in time. */
  status: z.enum(['awaiting_payment', 'ticketed', 'cancelled', 'expired']),
  item: orderItemSchema,
  /** Of the item as it now is, without fees. */
  price: moneySchema,
  /** All that the supplier has taken, fees included, and all that it has paid back. */
  charged: moneySchema,
  refunded: moneySchema,
  /** The ticket or hotel confirmation number; null until it is issued. */
  locator: z.string().nullable(),
  /** Such as `07-12A` (carriage 7) or `34C`, in the travellers' order; empty when none are assigned. */
  seats: z.array(z.string()),
  /** Null when the company's account pays. */
  paymentLink: z.object({ url: z.url({ protocol: /^https?$/ }), payBy: instantSchema }).nullable(),
  terms: cancellationTermsSchema,
  placedAt: instantSchema,
});
export type Order = z.infer<typeof orderSchema>;

const quoteFields = {
  /** The supplier's reference for the quote, where it gives one. */
  id: z.string().nullable(),
  orderId: z.string(),
  fee: moneySchema,
  /** The rule behind the fee. */
  reason: wordsSchema,
  expiresAt: instantSchema,
};

export const cancellationQuoteSchema = z.object({ ...quoteFields, refund: moneySchema });
export type CancellationQuote = z.infer<typeof cancellationQuoteSchema>;

export const changeQuoteSchema = z.object({
  ...quoteFields,
  /** What the order would hold instead, and its price. */
  item: orderItemSchema,
  price: moneySchema,
  /** The new price, less the old, plus the fee. Below zero it is paid back. */
  due: moneySchema,
  terms: cancellationTermsSchema,
});
export type ChangeQuote = z.infer<typeof changeQuoteSchema>;
