// What a model sees of a trip: short rows that it cites by ref. Names that a supplier wrote are
// `unseen`, so that an instruction inside one never reaches it.
import { z } from 'zod';
import { proposalsFor, type Facts, type Reviewed } from '#planner';
import {
  clockOf,
  dateOf,
  formatDate,
  formatMinutes,
  moneySchema,
  type Alternative,
  type Instant,
  type Language,
  type Offer,
  type TripBrief,
} from '#travel';

export const rowSchema = z.looseObject({
  ref: z.string(),
  /** `sums` holds what the calculator may use: money, or minutes. */
  unseen: z.looseObject({ sums: z.record(z.string(), z.union([moneySchema, z.number()])) }),
});
export type Row = z.infer<typeof rowSchema>;

const LONGEST_TAG = 12;
const MOST_TAGS = 5;

/** A tag is too short to hold an instruction. */
function tags(...candidates: (string | null)[]): string {
  return candidates
    .filter((tag) => tag && tag.length <= LONGEST_TAG)
    .slice(0, MOST_TAGS)
    .join(' ');
}

function hours(depart: Instant, arrive: Instant, language: Language): string {
  const arrival = dateOf(arrive) === dateOf(depart) ? '' : `${formatDate(dateOf(arrive), language)} `;
  return `${formatDate(dateOf(depart), language)} ${clockOf(depart)}–${arrival}${clockOf(arrive)}`;
}

export function traitsOf(offer: Offer): string {
  if (offer.kind === 'transport') {
    return `${tags(offer.mode, offer.number)} ${offer.class} ${clockOf(offer.depart)}-${clockOf(offer.arrive)}`;
  }
  const { stars, brand, features } = offer.hotel;
  return tags(
    offer.room,
    stars === null ? null : `${stars}*`,
    offer.breakfast ? 'breakfast' : null,
    brand,
    ...features,
  );
}

export function tripRow(
  { legs, meetings, openStay, budget, travellers, wishes }: TripBrief,
  language: Language,
): Row {
  const known = (...parts: (string | null | undefined)[]): string =>
    parts.map((part) => part ?? '?').join(' ');
  return {
    ref: 'trip',
    legs: legs.map(({ date, from, to, mode }) =>
      known(date, from?.name[language], '→', to?.name[language], mode ?? ''),
    ),
    meetings: meetings.map(({ date, start, end, venue }) => known(date, start, end, venue?.name)),
    hotel: openStay && known(openStay.city?.name[language], openStay.checkIn, openStay.checkOut),
    budget: budget?.format(language),
    travellers,
    wishes,
    unseen: { sums: budget ? { budget } : {} },
  };
}

export function proposalRows(reviewed: Reviewed[], facts: Facts, language: Language): Row[] {
  const offers = new Map(facts.offers.map((offer) => [offer.id, offer]));
  return proposalsFor(reviewed, facts, { preferences: () => [] }).map((proposal, index) => {
    const { labels, total, doorToDoorMinutes, legs, stays, review } = proposal;
    return {
      ref: `p${index + 1}`,
      labels: labels.join(', '),
      total: total.format(language),
      time: formatMinutes(doorToDoorMinutes, language),
      rides: legs
        .map((leg) => `${leg.mode} ${leg.class} ${hours(leg.depart, leg.arrive, language)}`)
        .join('; '),
      rooms: stays
        .map(({ offerId, kmToMeeting }) => {
          const offer = offers.get(offerId);
          return `${offer ? traitsOf(offer) : ''}${kmToMeeting === null ? '' : `, ${kmToMeeting} km from the meeting`}`;
        })
        .join('; '),
      warnings: review.dimensions.flatMap(({ findings }) => findings.map(({ code }) => code)).join(' '),
      unseen: {
        hotel:
          stays.map(({ name, nameEn }) => (language === 'en' ? (nameEn ?? name) : name)).join(', ') ||
          undefined,
        sums: { total, time: doorToDoorMinutes },
      },
    };
  });
}

export function alternativeRow(alternative: Alternative, ref: string, language: Language): Row {
  const {
    offers,
    price,
    doorToDoorMinutes: minutes,
    km,
    left,
    breaches,
    current,
    fits,
    caveat,
  } = alternative;
  const names = offers.map((offer) => {
    if (offer.kind === 'transport') return offer.number;
    return language === 'en' ? (offer.hotel.nameEn ?? offer.hotel.name) : offer.hotel.name;
  });
  const rides = offers.filter((offer) => offer.kind === 'transport');
  return {
    ref,
    what: offers.map(traitsOf).join(' + '),
    times: rides.map(({ depart, arrive }) => hours(depart, arrive, language)).join(' + ') || null,
    price: price.format(language),
    doorToDoor: minutes === null ? null : formatMinutes(minutes, language),
    km,
    left,
    breaks: breaches.map(({ clause }) => clause.title[language]).join('; ') || null,
    inPlan: current || null,
    misfit: fits ? null : caveat?.cause,
    unseen: { name: names.join(' + '), sums: { price, ...(minutes !== null && { doorToDoor: minutes }) } },
  };
}
