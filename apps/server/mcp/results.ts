import { z } from 'zod';
import {
  itemName,
  outlineOf,
  routeWords,
  type BookedItem,
  type ConfirmationCard,
  type Listing,
  type MyTrip,
  type MyTripDetail,
  type PresentedPlan,
} from '#contracts';
import { sourceSchema, type Language, type Money, type Proposal } from '#travel';

// What an assistant gets: the figures of the portal's cards, in one language, without what only a page needs.

const MOST_OFFERS = 10;

const moneySchema = z.object({ amount: z.string(), currency: z.string() });
const textsSchema = z.array(z.string());
const sandboxSchema = z.boolean().describe('True when the offers are invented, for trying TripDesk out');
const plain = (money: Money): z.infer<typeof moneySchema> => moneySchema.parse(money.toJSON());

const quoteSchema = z.object({
  price: moneySchema,
  source: sourceSchema
    .pick({
      supplier: true,
      searchOnly: true,
      unofficial: true,
      indicative: true,
      staleMinutes: true,
      salesOpenOn: true,
    })
    .describe('Tell the person when a price is indicative, stale or unofficial'),
}).shape;

const optionSchema = z.object({
  option: z.int().describe('Its number, for prepare_booking'),
  labels: textsSchema,
  reason: z.string(),
  total: moneySchema.describe('Tickets and rooms, for all travellers'),
  doorToDoorMinutes: z.int(),
  legs: z.array(
    z.object({
      ...{ mode: z.string(), number: z.string(), class: z.string(), from: z.string(), to: z.string() },
      ...{ depart: z.string(), arrive: z.string(), ...quoteSchema },
      booked: z.boolean().optional().describe('Held already, and not in the total'),
    }),
  ),
  stays: z.array(
    z.object({
      ...{ city: z.string(), name: z.string(), room: z.string() },
      ...{ checkIn: z.string(), checkOut: z.string(), ...quoteSchema },
    }),
  ),
  verdict: z.string().describe('Of the review: pass, warning or fail'),
  findings: textsSchema,
});

export const planResultSchema = z.object({
  id: z.string().nullable(),
  status: z.string().describe('planned, infeasible or needs_input'),
  options: z.array(optionSchema),
  relaxations: textsSchema.describe('When nothing fits, what would'),
  notices: textsSchema,
  sandbox: sandboxSchema,
});

function optionOf(proposal: Proposal, place: number, language: Language): z.infer<typeof optionSchema> {
  const { labels, reason, total, doorToDoorMinutes, legs, stays, review } = proposal;
  return optionSchema.parse({
    ...{ option: place + 1, labels, reason: reason[language], total: plain(total), doorToDoorMinutes },
    legs: legs.map((leg) => ({ ...leg, price: plain(leg.price) })),
    stays: stays.map((stay) => ({ ...stay, price: plain(stay.price) })),
    verdict: review.verdict,
    findings: review.dimensions.flatMap(({ findings }) => findings.map(({ text }) => text[language])),
  });
}

export function planResult(plan: PresentedPlan, language: Language): z.infer<typeof planResultSchema> {
  const { id, status, proposals, relaxations, notices, changes, sandbox } = plan;
  return {
    ...{ id, status, sandbox },
    options: proposals.map((proposal, place) => optionOf(proposal, place, language)),
    relaxations: relaxations.map(({ text }) => text[language]),
    notices: [...(changes ? [changes.text] : []), ...notices].map((text) => text[language]),
  };
}

export const offersResultSchema = z.object({
  found: z.int(),
  best: z.array(z.object({ what: z.string(), price: moneySchema, breaches: textsSchema })),
  notices: textsSchema,
  sandbox: sandboxSchema,
});

export function offersResult(listing: Listing, language: Language): z.infer<typeof offersResultSchema> {
  const { items, found, notices, sandbox } = listing;
  const best = items.slice(0, MOST_OFFERS).map(({ offers, price, breaches }) => ({
    what: offers
      .map((offer) =>
        offer.kind === 'room'
          ? `${offer.hotel.name}, ${offer.room}`
          : `${offer.number} ${offer.from.name} ${offer.depart} → ${offer.to.name} ${offer.arrive}, ${offer.class}`,
      )
      .join('; '),
    price: plain(price),
    breaches: breaches.map(({ text }) => text[language]),
  }));
  return { found, best, notices: notices.map((text) => text[language]), sandbox };
}

const itemSchema = z.object({
  name: z.string(),
  start: z.string(),
  end: z.string(),
  price: moneySchema.nullable().describe('Null when it is not known'),
});

function itemOf(item: BookedItem, price: Money | null, language: Language): z.infer<typeof itemSchema> {
  const { startDate, endDate } = outlineOf(item);
  const [start, end] = item.kind === 'leg' ? [item.depart, item.arrive] : [];
  const name = itemName(item)[language];
  return { name, start: start ?? startDate, end: end ?? endDate, price: price && plain(price) };
}

export const cardResultSchema = z.object({
  id: z.string(),
  title: z.string(),
  total: moneySchema,
  items: z.array(itemSchema.extend({ action: z.string() })),
  payers: z.array(z.object({ payer: z.string(), amount: moneySchema })),
  notices: textsSchema,
  expiresAt: z.string(),
  sandbox: sandboxSchema,
});

/** Without the travellers' documents, which the card shows masked. */
export function cardResult(card: ConfirmationCard, language: Language): z.infer<typeof cardResultSchema> {
  const { id, title, total, items, payers, notices, expiresAt, sandbox } = card;
  return {
    ...{ id, title: title[language], total: plain(total), expiresAt, sandbox },
    items: items.map(({ action, item, price }) => ({ action, ...itemOf(item, price, language) })),
    payers: payers.map(({ payer, amount }) => ({ payer, amount: plain(amount) })),
    notices: notices.map((text) => text[language]),
  };
}

export const tripResultSchema = z.object({
  id: z.string(),
  route: z.string(),
  startDate: z.string(),
  endDate: z.string(),
  stage: z.string().describe('planned, submitted, approved, rejected, withdrawn or booked'),
  purpose: z.string().nullable(),
  cost: moneySchema.nullable(),
  confirmed: z.int().describe('Legs and stays that are confirmed'),
  sandbox: sandboxSchema,
  url: z.string(),
});
type TripResult = z.infer<typeof tripResultSchema>;

export function tripResult(trip: MyTrip, language: Language, origin: string): TripResult {
  const { id, startDate, endDate, stage, purpose, cost, confirmed, sandbox } = trip;
  return {
    ...{ id, route: routeWords(trip)[language], startDate, endDate, stage, purpose },
    ...{ cost: cost && plain(cost), confirmed, sandbox, url: `${origin}/trips/${id}` },
  };
}

export const tripDetailResultSchema = tripResultSchema.extend({
  items: z.array(itemSchema.extend({ state: z.string() })),
  conversationId: z.string().nullable(),
});

export function tripDetailResult(
  trip: MyTripDetail,
  language: Language,
  origin: string,
): z.infer<typeof tripDetailResultSchema> {
  const items = trip.items.map(({ item, price, state }) => ({ ...itemOf(item, price, language), state }));
  return { ...tripResult(trip, language, origin), items, conversationId: trip.conversationId };
}
