import { allowances, type DaysInCity } from '#policy';
import { addDays, dateOf, Money, nightsBetween, plural, type Estimate } from '#travel';
import type { Facts } from '../facts.js';
import { partiesOf } from '../review/breaches.js';
import { inPolicyCurrency } from '../review/cost.js';
import { visitsOf, type Trip } from '../review/trip.js';
import type { Taxi } from './timeline.js';

/** A rough meter for a large Chinese city, in yuan. Fares elsewhere are unknown, and left unpriced. */
const METER = { country: 'CN', flagFall: 14, includedKm: 3, perKm: 2.7, seats: 3 };

function taxiEstimate(taxis: Taxi[], facts: Facts): Estimate[] {
  const distances = taxis.flatMap(({ city, km }) =>
    city.country === METER.country && km !== null ? km : [],
  );
  if (distances.length === 0) return [];
  const cars = Math.ceil(facts.brief.travellers / METER.seats);
  const yuan = distances.reduce(
    (sum, km) => sum + METER.flagFall + Math.max(0, km - METER.includedKm) * METER.perKm,
    0,
  );
  const fares = Money.of(Math.round(yuan / 5) * 5 * cars, 'CNY');
  const unpriced = taxis.length - distances.length;
  const text = {
    zh: `打车${distances.length}趟${cars > 1 ? `，每趟${cars}辆` : ''}，按距离估算${unpriced ? `（另有${unpriced}趟无法估价）` : ''}`,
    en: `${plural(distances.length, 'taxi ride')}${cars > 1 ? ` in ${cars} cars` : ''}, estimated from distance${unpriced ? ` (${unpriced} more could not be priced)` : ''}`,
  };
  return [{ kind: 'transfers', text, price: inPolicyCurrency(fares, facts) ?? fares }];
}

/** From the day of setting out for a city to the day of leaving it. The way home counts with the last city. */
function daysAway(trip: Trip, { brief }: Facts): DaysInCity[] {
  const visits = visitsOf(trip);
  return visits.flatMap(({ index, city, onward, arrival, departure, stay, meetings }) => {
    const home = !onward && index > 0 && city.id === brief.legs[0]?.from.id;
    const moments = [trip.legs[index]?.[0]?.depart, arrival?.arrive, departure?.depart, meetings.at(-1)?.end];
    const dates = [
      ...moments.flatMap((moment) => (moment ? dateOf(moment) : [])),
      ...(stay ? [stay.checkOut] : []),
    ].sort();
    const first = arrival ? dates[0] : stay?.checkIn;
    const last = dates.at(-1);
    if (!first || !last) return [];
    return {
      city: (home ? visits[index - 1]?.city : null) ?? city,
      dates: nightsBetween(first, addDays(last, 1)),
    };
  });
}

function allowanceEstimates(trip: Trip, facts: Facts): Estimate[] {
  const days = daysAway(trip, facts);
  return partiesOf(facts).flatMap(({ grade, count }) =>
    allowances(facts.policy, grade, days).map(({ kind, text, price }) => ({
      kind,
      text:
        facts.brief.travellers > 1
          ? { zh: `${text.zh} × ${count} 人`, en: `${text.en}, for ${plural(count, 'traveller')}` }
          : text,
      price: price.times(count),
    })),
  );
}

/** What the trip costs beyond tickets and rooms. */
export function estimatesFor(trip: Trip, taxis: Taxi[], facts: Facts): Estimate[] {
  return [...taxiEstimate(taxis, facts), ...allowanceEstimates(trip, facts)];
}
