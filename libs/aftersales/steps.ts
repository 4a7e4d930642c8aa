import { z } from 'zod';
import type { ConfirmationKind } from '#confirmations';
import { bookedItemSchema, requestTermsSchema } from '#contracts';
import { Problem, type WorkKind } from '#platform';
import { cancellationQuoteSchema, changeQuoteSchema } from '#suppliers';
import { breachSchema, localDateSchema, moneySchema, offerSchema, type Words } from '#travel';

/** The booking as it was quoted. */
const held = { bookingId: z.string(), item: bookedItemSchema, price: moneySchema.nullable() };

const cancelStepSchema = z.object({
  action: z.literal('cancel'),
  ...held,
  /** Null when the travel desk has to do it. */
  quote: cancellationQuoteSchema.nullable(),
});
export type CancelStep = z.infer<typeof cancelStepSchema>;

const changeStepSchema = z.object({
  action: z.literal('change'),
  ...held,
  /** Null when the travel desk has to do it. */
  quote: changeQuoteSchema.nullable(),
  to: z.object({
    item: bookedItemSchema,
    offer: offerSchema.nullable(),
    price: moneySchema.nullable(),
    /** In the policy's currency. */
    personalShare: moneySchema.nullable(),
    breaches: z.array(breachSchema),
  }),
});
export type ChangeStep = z.infer<typeof changeStepSchema>;

/** What is to happen to one booking. */
export const stepSchema = z.discriminatedUnion('action', [cancelStepSchema, changeStepSchema]);
export type Step = z.infer<typeof stepSchema>;

const amendmentSchema = z.object({
  requestId: z.string(),
  /** The revision that was read, and the terms that it is to have. */
  change: z.object({
    revision: z.int(),
    startDate: localDateSchema,
    endDate: localDateSchema,
    estimatedCost: moneySchema.nullable(),
  }),
  /** `before`: the bookings wait for it. `after`: it is urgent, so they do not. */
  approval: z.enum(['none', 'before', 'after']),
});
export type Amendment = z.infer<typeof amendmentSchema>;

/** An amendment as it was filed, with what it replaced. */
export const amendedSchema = z.object({
  revision: z.int(),
  before: z.object({ revision: z.int(), terms: requestTermsSchema, bookedFirst: z.boolean() }),
});
export type Amended = z.infer<typeof amendedSchema>;

const cancellationSchema = z.object({ steps: z.array(stepSchema) });
export type Cancellation = z.infer<typeof cancellationSchema>;

/** The first step is what was asked for. The others follow from it, and fall with it. */
const changeSchema = cancellationSchema.extend({
  travellerId: z.string(),
  policyVersion: z.int(),
  amendment: amendmentSchema.nullable(),
});
export type Change = z.infer<typeof changeSchema>;

export const CANCELLATION: ConfirmationKind<Cancellation> = {
  name: 'cancellation',
  payload: cancellationSchema,
};
export const CHANGE: ConfirmationKind<Change> = { name: 'change', payload: changeSchema };

export const ALTER: WorkKind<{ confirmationId: string }> = {
  name: 'alter-bookings',
  payload: z.object({ confirmationId: z.string() }),
};
export const OFFER_CANCELLATION: WorkKind<{ requestId: string }> = {
  name: 'offer-cancellation',
  payload: z.object({ requestId: z.string() }),
};
export const OFFER_NIGHTS: WorkKind<{ alterationId: string }> = {
  name: 'offer-nights',
  payload: z.object({ alterationId: z.string() }),
};

export const RESTORE_REQUEST: WorkKind<{ requestId: string }> = {
  name: 'restore-request',
  payload: z.object({ requestId: z.string() }),
};

/** Why it cannot be done as things stand. It stops a quote, and voids a card at the click. */
export class Hindrance extends Problem {
  constructor(text: Words) {
    super(409, 'cannot_alter', text);
  }
}

/** Gives a hindrance in place of throwing it. */
export async function orHindrance<T>(work: Promise<T>): Promise<T | Hindrance> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Hindrance) return error;
    throw error;
  }
}
