import type { BookedLeg } from '#contracts';
import { reviewChoice, type Facts } from '#planner';
import { dateOf, isReady, tripBriefSchema, type Dimension, type TransportOffer, type Words } from '#travel';

/** The change's card has the policy's breaches and the travel request's amendment already. */
const ON_THE_CARD: Dimension[] = ['policy', 'authorisation'];
/** The review sets out from the centre of town, but a stranded traveller may be at the airport. */
const ONLY_WARNS = 'too_late_to_board';

export interface LegSetting extends Pick<Facts, 'travellers' | 'policy' | 'commitments' | 'now'> {
  held: BookedLeg;
  seats: number;
}

/** A plan's review of a ride in place of `held`, as a trip of that one leg: its warnings, or null when it fails. */
export function reviewLeg(
  offer: TransportOffer,
  { held, seats, ...circumstances }: LegSetting,
): Words[] | null {
  const leg = { from: held.from, to: held.to, date: dateOf(offer.depart), mode: held.mode };
  const brief = tripBriefSchema.parse({ legs: [leg], oneWay: true, travellers: seats });
  if (!isReady(brief)) return null;
  const { dimensions } = reviewChoice(
    { legs: [[offer.id]], stays: [] },
    { ...circumstances, brief, offers: [offer], authorisation: null, wishScores: {} },
  );
  const all = dimensions.flatMap(({ findings }) => findings);
  if (all.some(({ verdict, code }) => verdict === 'fail' && code !== ONLY_WARNS)) return null;
  return dimensions.flatMap(({ name, findings }) =>
    ON_THE_CARD.includes(name) ? [] : findings.map(({ text }) => text),
  );
}
