import { distanceKm, type City } from '#travel';
import { airlinesAt, CITY_AIRPORTS, reachOf } from './airlines.js';
import { Dice, inTurn } from './dice.js';
import { airportsOf, type Airport } from './geography.js';
import { departures, roundTo, type Service } from './service.js';

const REGIONAL_KM = 4600;
/** About as far as a full airliner goes from China or Europe. */
const LONGEST_KM = 13_500;
const SHORT_HAUL_KM = 2200;
const CRUISE_KMH = 840;
const JET_STREAM_KMH = 65;
const TAXI_AND_CLIMB_MINUTES = 50;

function reachOfCity(city: City): number {
  return Math.max(...airportsOf(city).map(({ code }) => reachOf(city, code)));
}

/** Flights a day each way; 0 where a traveller would have to change, or take the train. */
function frequency(from: City, to: City, km: number, hasTrains: boolean): number {
  if (km < (hasTrains ? 330 : 150) || km > LONGEST_KM) return 0;
  const [one, other] = [reachOfCity(from), reachOfCity(to)];
  const reach = one + other;
  if (from.country === to.country) {
    if (hasTrains && km < 550 && from.country === 'CN') return reach >= 4 ? 2 : 0;
    return [0, 1, 2, 4, 8, 12, 18][reach] ?? 0;
  }
  if (Math.min(one, other) === 0) return 0;
  if (km <= REGIONAL_KM) return [0, 0, 0, km < 2000 ? 1 : 0, 2, 5, 8][reach] ?? 0;
  return [0, 0, 0, 0, 0, km < 11_500 ? 1 : 0, 4][reach] ?? 0;
}

/** Main airport first. Long flights abroad leave only from the airports that reach furthest. */
function airportsFor(city: City, abroad: boolean, km: number): Airport[] {
  const all = airportsOf(city);
  if (!abroad) return all;
  const reach = reachOfCity(city);
  const fit = all.filter(
    ({ code }) => !CITY_AIRPORTS.includes(code) && (km < SHORT_HAUL_KM || reachOf(city, code) === reach),
  );
  return fit.length > 0 ? fit : all;
}

/** Gate to gate. The wind blows from the west, so the way east is quicker. */
function blockMinutes(from: City, to: City, km: number): number {
  const degreesEast = ((to.at.lon - from.at.lon + 540) % 360) - 180;
  const eastward = degreesEast / Math.hypot(degreesEast, to.at.lat - from.at.lat);
  return TAXI_AND_CLIMB_MINUTES + (km * 1.04 * 60) / (CRUISE_KMH + JET_STREAM_KMH * eastward);
}

export function usualEconomyFare(from: City, to: City, km: number): number {
  if (from.country === 'CN' && to.country === 'CN') return 330 + 0.48 * km;
  return 650 + 0.62 * Math.min(km, REGIONAL_KM) + 0.3 * Math.max(0, km - REGIONAL_KM);
}

export function flightsBetween(from: City, to: City, hasTrains: boolean): Service[] {
  if (airportsOf(from).length === 0 || airportsOf(to).length === 0) return [];
  const dice = new Dice('flights', from.id, to.id);
  const km = distanceKm(from.at, to.at);
  const abroad = from.country !== to.country;
  const longHaul = km > REGIONAL_KM;
  const count = frequency(from, to, km, hasTrains);
  const [origins, destinations] = [airportsFor(from, abroad, km), airportsFor(to, abroad, km)];
  const firstNumber = abroad ? dice.whole(50, 460) * 2 : dice.whole(550, 4400) * 2;
  const [firstHour, lastHour] = longHaul ? [10, 23.5] : [count > 4 ? 6.5 : 8, 22.5];

  return departures(dice, count, firstHour, lastHour).flatMap((leaves, slot): Service[] => {
    // Every third flight uses a second airport, where there is one.
    const origin = inTurn(origins, slot % 3 === 2 ? 1 : 0);
    const destination = inTurn(destinations, slot % 4 === 2 ? 1 : 0);
    const [home, away] = [airlinesAt(from, origin.code), airlinesAt(to, destination.code)];
    const airlines = (slot % 2 === 0 && home.length > 0) || away.length === 0 ? home : away;
    if (airlines.length === 0 || origin.code === destination.code) return [];
    const carrier = longHaul ? inTurn(airlines, Math.floor(slot / 2)) : dice.pick(airlines);
    const unsociable = leaves < 7.5 * 60 || leaves > 20.5 * 60;
    const economy = usualEconomyFare(from, to, km) * dice.between(0.85, 1.25) * (unsociable ? 0.72 : 1);
    return [
      {
        mode: 'flight',
        number: `${carrier}${firstNumber + slot * 2 + (from.id < to.id ? 1 : 0)}`,
        carrier,
        from: origin.hub,
        to: destination.hub,
        leaves: roundTo(5, leaves),
        minutes: roundTo(5, blockMinutes(from, to, km) + dice.between(-5, 10)),
        fares: {
          economy,
          ...(longHaul && { premium_economy: economy * 1.9 }),
          business: economy * (longHaul ? 4.4 : 3.1),
          ...(longHaul && slot === 0 && { first: economy * 9 }),
        },
      },
    ];
  });
}
