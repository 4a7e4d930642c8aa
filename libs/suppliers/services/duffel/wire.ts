import { IANAZone } from 'luxon';
import { z } from 'zod';
import { currencySchema, instantSchema, Money } from '#travel';
import { Unreadable } from '../failures.js';

/** It becomes part of a path. */
export const idSchema = z.string().regex(/^[\w-]{1,100}$/);

const airportSchema = z.object({
  iata_code: z.string().regex(/^[A-Z]{3}$/),
  name: z.string().min(1).max(200),
  latitude: z.number().min(-90).max(90).nullish(),
  longitude: z.number().min(-180).max(180).nullish(),
  time_zone: z.string().refine((zone) => IANAZone.create(zone).isValid),
});
export type Airport = z.infer<typeof airportSchema>;

const cabinSchema = z.enum(['economy', 'premium_economy', 'business', 'first']);
export type Cabin = z.infer<typeof cabinSchema>;

const segmentSchema = z.object({
  origin: airportSchema,
  destination: airportSchema,
  /** Each on its own airport's clock, with no offset. */
  departing_at: z.iso.datetime({ local: true }),
  arriving_at: z.iso.datetime({ local: true }),
  marketing_carrier: z.object({ iata_code: z.string().regex(/^[A-Z\d]{2}$/) }),
  marketing_carrier_flight_number: z.string().regex(/^\d{1,5}[A-Z]?$/),
  passengers: z.array(
    z.object({ cabin_class: cabinSchema.nullish(), seat: z.object({ designator: z.string() }).nullish() }),
  ),
});

const slicesSchema = z.array(z.object({ id: idSchema, segments: z.array(segmentSchema).min(1) })).min(1);
export type Slices = z.infer<typeof slicesSchema>;

/** Null when the airline does not say. */
const conditionSchema = z
  .object({
    allowed: z.boolean(),
    penalty_amount: z.string().nullish(),
    penalty_currency: currencySchema.nullish(),
  })
  .nullish();
const conditionsSchema = z
  .object({ refund_before_departure: conditionSchema, change_before_departure: conditionSchema })
  .nullish();
export type Conditions = z.infer<typeof conditionsSchema>;

const sold = {
  id: idSchema,
  live_mode: z.boolean(),
  /** For all passengers. */
  total_amount: z.string(),
  total_currency: currencySchema,
  slices: slicesSchema,
  conditions: conditionsSchema,
  passengers: z.array(z.object({ id: z.string() })).min(1),
};

export const wireOfferSchema = z.object({
  ...sold,
  expires_at: instantSchema,
  supported_passenger_identity_document_types: z.array(z.string()).catch([]),
});
export type WireOffer = z.infer<typeof wireOfferSchema>;

export const wireCancellationSchema = z.object({
  id: idSchema,
  order_id: z.string(),
  refund_amount: z.string().nullable(),
  refund_currency: currencySchema.nullable(),
  refund_to: z.string().nullish(),
  expires_at: instantSchema.nullish(),
  confirmed_at: z.string().nullish(),
});

export const wireOrderSchema = z.object({
  ...sold,
  booking_reference: z.string().min(1).max(200),
  created_at: instantSchema,
  synced_at: instantSchema.nullish(),
  cancelled_at: instantSchema.nullish(),
  cancellation: wireCancellationSchema.pick({ refund_amount: true, refund_currency: true }).nullish(),
  available_actions: z.array(z.string()).catch([]),
  metadata: z.object({ tripdesk_key: z.string(), from_city: z.string(), to_city: z.string() }),
});
export type WireOrder = z.infer<typeof wireOrderSchema>;

export const wireChangeOfferSchema = z.object({
  id: idSchema,
  /** What is charged in all; below zero it is paid back. */
  change_total_amount: z.string(),
  change_total_currency: currencySchema,
  slices: z.object({ add: slicesSchema }),
  conditions: conditionsSchema,
});

export const wireChangeSchema = wireChangeOfferSchema.extend({
  order_id: z.string(),
  penalty_total_amount: z.string().nullish(),
  penalty_total_currency: currencySchema.nullish(),
  refund_to: z.string().nullish(),
  expires_at: instantSchema,
  confirmed_at: z.string().nullish(),
});

export function moneyOf(amount: string, currency: string): Money {
  const money = Money.parse(amount, currency);
  if (!money) throw new Unreadable();
  return money;
}
