import { cityById, findCities } from '#gazetteer';
import {
  exchange,
  type Breach,
  type City,
  type Clause,
  type Effect,
  type LocalDate,
  type Money,
  type RoomOffer,
  type TransportOffer,
  type Words,
} from '#travel';
import { excessOver } from './amounts.js';
import { resolveGrade, type GradeName } from './grades.js';
import type { Policy } from './policy.js';
import { RateBook } from './rates.js';
import { kindOf, type Rule } from './rules/index.js';
import type { Fault, RideContext, TripFacts } from './rules/kind.js';
import { lowestLogical, USUAL_COMPARISON } from './rules/lowest-fare.js';
import { clauseOf, type Grade } from './terms.js';

export function isInternational({ country }: Policy, cities: readonly (City | null)[]): boolean {
  const countries = new Set([country, ...cities.map((city) => city?.country)].filter(Boolean));
  return countries.size > 1;
}

export function rulesFor(policy: Policy, grade: Grade): Rule[] {
  return policy.rules.filter(({ grades }) => !grades || grades.includes(grade.id));
}

export function bindsTrip(policy: Policy, { trips }: Rule, cities: readonly (City | null)[]): boolean {
  return !trips || (trips === 'international') === isInternational(policy, cities);
}

/** What cannot be checked or priced goes to an approver: it is neither blocked nor paid for. */
function effectOf(stated: Effect, { excess, unchecked }: Fault): Effect {
  return (stated === 'pay_excess' && !excess) || (stated === 'block' && unchecked) ? 'approval' : stated;
}

function breachOf(policy: Policy, rule: Rule, fault: Fault | null | undefined): Breach[] {
  if (!fault || !('effect' in rule)) return [];
  const { text, excess } = fault;
  return [{ clause: clauseOf(policy, rule), effect: effectOf(rule.effect, fault), text, excess }];
}

/** Prepares once for a leg. An excess is for one traveller, in the offer's currency. */
export function rideChecker(
  policy: Policy,
  grade: GradeName,
  context: RideContext,
): (offer: TransportOffer) => Breach[] {
  const setting = { terms: policy, grade: resolveGrade(policy, grade) };
  const checks = rulesFor(policy, setting.grade).flatMap((rule) => {
    const check = kindOf(rule).rides?.(rule, setting, context);
    return check ? [{ rule, check }] : [];
  });
  return (offer) => {
    const cities = [cityById(offer.from.cityId), cityById(offer.to.cityId)];
    return checks.flatMap(({ rule, check }) =>
      bindsTrip(policy, rule, cities) ? breachOf(policy, rule, check(offer)) : [],
    );
  };
}

/** For one offer. For all of a leg's offers, use `rideChecker`. */
export function rideBreaches(
  policy: Policy,
  grade: GradeName,
  offer: TransportOffer,
  context: RideContext,
): Breach[] {
  return rideChecker(policy, grade, context)(offer);
}

/**
 * For one traveller, in the offer's currency, and never above its own fare. The traveller's `lowest_fare` rule says
 * which fares are compared; its margin, which only decides what is a breach, plays no part.
 */
export function lowestLogicalFare(
  policy: Policy,
  grade: GradeName,
  offer: TransportOffer,
  context: RideContext,
): Money {
  const { mode, price, from, to } = offer;
  const cities = [cityById(from.cityId), cityById(to.cityId)];
  const rule = rulesFor(policy, resolveGrade(policy, grade))
    .filter((each) => each.kind === 'lowest_fare')
    .find((each) => each.mode === mode && bindsTrip(policy, each, cities));
  const lowest = lowestLogical(rule ?? { ...USUAL_COMPARISON, mode }, policy, context)(offer);
  const fare = lowest && exchange(lowest.price, price.currency, policy.exchangeRates);
  return fare && price.exceeds(fare) ? fare : price;
}

/** For one room on one of the offer's nights. Pass `city` when the gazetteer may lack the hotel's. */
export function nightBreaches(
  policy: Policy,
  grade: GradeName,
  offer: RoomOffer,
  date: LocalDate,
  city = cityById(offer.hotel.cityId),
): Breach[] {
  const price = offer.nights.find((night) => night.date === date)?.price;
  if (!price || !city) return [];
  const setting = { terms: policy, grade: resolveGrade(policy, grade) };
  return rulesFor(policy, setting.grade)
    .filter((rule) => bindsTrip(policy, rule, [city]))
    .flatMap((rule) =>
      breachOf(policy, rule, kindOf(rule).night?.(rule, setting, { offer, city, date, price })),
    );
}

export function tripBreaches(policy: Policy, trip: TripFacts & { grade: GradeName }): Breach[] {
  const setting = { terms: policy, grade: resolveGrade(policy, trip.grade) };
  return rulesFor(policy, setting.grade)
    .filter((rule) => bindsTrip(policy, rule, trip.cities))
    .flatMap((rule) => breachOf(policy, rule, kindOf(rule).trip?.(rule, setting, trip)));
}

export interface CapQuery {
  /** A name also finds a place that only the rates list. One that nobody knows counts as a town at home. */
  city: City | string;
  grade: GradeName;
  date: LocalDate;
}

export interface NightlyCap {
  cap: Money;
  clause: Clause;
  /** Present when the place's name was not known. */
  notice?: Words;
}

function unknownPlace(name: string): Words {
  return {
    zh: `不认识“${name}”，已按未单列的地区处理。`,
    en: `TripDesk does not know "${name}", and gives the cap for places that are not listed.`,
  };
}

/** The lowest, where several rules cap one night. Throws when a name could mean several listed places. */
export function nightlyCap(policy: Policy, { city, grade, date }: CapQuery): NightlyCap | null {
  const known = resolveGrade(policy, grade);
  const cities = typeof city === 'string' ? findCities(city).slice(0, 1) : [city];
  let lowest: NightlyCap | null = null;
  for (const rule of rulesFor(policy, known)) {
    if (rule.kind !== 'nightly_cap' || !bindsTrip(policy, rule, cities)) continue;
    const book = RateBook.of(rule.rates, policy);
    const cap = book.amountOn(city, known, date);
    if (!cap || (lowest && excessOver(cap, lowest.cap, policy) !== 'within')) continue;
    const guessed = typeof city === 'string' && !book.locates(city);
    lowest = { cap, clause: clauseOf(policy, rule), ...(guessed && { notice: unknownPlace(city) }) };
  }
  return lowest;
}
