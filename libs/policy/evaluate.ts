import { cityById, findCities } from '#gazetteer';
import {
  type Breach,
  type City,
  type Clause,
  type Effect,
  type LocalDate,
  type Money,
  type RoomOffer,
  type TransportOffer,
} from '#travel';
import { excessOver } from './amounts.js';
import { resolveGrade, type GradeName } from './grades.js';
import type { Policy } from './policy.js';
import { RateBook } from './rates.js';
import { kindOf, type Rule } from './rules/index.js';
import type { Fault, RideContext, TripFacts } from './rules/kind.js';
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
  /** A name also finds a place that only the policy's own rates list. */
  city: City | string;
  grade: GradeName;
  date: LocalDate;
}

/** The lowest, where several rules cap one night. Throws when a name could mean several listed places. */
export function nightlyCap(
  policy: Policy,
  { city, grade, date }: CapQuery,
): { cap: Money; clause: Clause } | null {
  const known = resolveGrade(policy, grade);
  const cities = typeof city === 'string' ? findCities(city).slice(0, 1) : [city];
  const caps = rulesFor(policy, known).flatMap((rule) => {
    if (rule.kind !== 'nightly_cap' || !bindsTrip(policy, rule, cities)) return [];
    const cap = RateBook.of(rule.rates, policy).amountOn(city, known, date);
    return cap ? [{ cap, clause: clauseOf(policy, rule) }] : [];
  });
  const [first = null, ...others] = caps;
  return others.reduce(
    (lowest, each) => (lowest && excessOver(each.cap, lowest.cap, policy) === 'within' ? each : lowest),
    first,
  );
}
