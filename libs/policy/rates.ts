import { z } from 'zod';
import { findCities } from '#gazetteer';
import { currencySchema, listed, type City, type LocalDate, type Money } from '#travel';
import { moneyOf } from './amounts.js';
import { PolicyError } from './error.js';
import { whereaboutsNamed, type NamedPlace } from './places/by-name.js';
import { placeKey } from './places/names.js';
import { REACH, reachOf, whereaboutsOf, type Area, type Whereabouts } from './places/whereabouts.js';
import {
  amountFor,
  countrySchema,
  gradedAmountSchema,
  nameSchema,
  POLICY_LIMITS,
  type Grade,
  type Terms,
} from './terms.js';
import { refusal } from './wording.js';

const LEAP_YEAR = 2024;
const monthDaySchema = z
  .string()
  .refine(
    (day) => z.iso.date().safeParse(`${LEAP_YEAR}-${day}`).success,
    refusal({ zh: '应为“07-01”这样的月和日', en: 'must be a month and day such as 07-01' }),
  );

/** Both days count, every year. It wraps the year when `to` is before `from`. */
const seasonSchema = z.strictObject({ from: monthDaySchema, to: monthDaySchema });
export type Season = z.infer<typeof seasonSchema>;

/** With no place, tier, region or country, a rate applies wherever no other does. */
export const rateSchema = z.strictObject({
  country: countrySchema.optional(),
  abroad: z.boolean().optional(),
  region: nameSchema.optional(),
  places: z.array(nameSchema).min(1).max(500).optional(),
  except: z.array(nameSchema).min(1).max(500).optional(),
  tier: nameSchema.optional(),
  seasons: z.array(seasonSchema).min(1).max(12).optional(),
  currency: currencySchema.optional(),
  amount: gradedAmountSchema,
});
export type Rate = z.infer<typeof rateSchema>;
export const ratesSchema = z.array(rateSchema).min(1).max(POLICY_LIMITS.rates);

function inSeason(seasons: readonly Season[], monthDay: string): boolean {
  return seasons.some(({ from, to }) =>
    from <= to ? from <= monthDay && monthDay <= to : from <= monthDay || monthDay <= to,
  );
}

interface Match {
  rate: Rate;
  reach: number;
}

/** A rule's rates, indexed by place. */
export class RateBook {
  private static readonly books = new WeakMap<Terms, WeakMap<Rate[], RateBook>>();
  private readonly entries: { rate: Rate; area: Area; reach: (place: Whereabouts) => number }[];
  private readonly matchesByCity = new Map<string, Match[]>();

  private constructor(
    rates: Rate[],
    private readonly terms: Terms,
  ) {
    this.entries = rates.map((rate) => {
      const tier = rate.tier === undefined ? undefined : terms.tiers[rate.tier];
      const area = { ...rate, places: tier ? [...tier, ...(rate.places ?? [])] : rate.places };
      return { rate, area, reach: reachOf(area, terms.country) };
    });
  }

  /** Built once for each policy object, which must not be changed afterwards. */
  static of(rates: Rate[], terms: Terms): RateBook {
    const books = RateBook.books.get(terms) ?? new WeakMap<Rate[], RateBook>();
    const book = books.get(rates) ?? new RateBook(rates, terms);
    RateBook.books.set(terms, books.set(rates, book));
    return book;
  }

  /** The rate that names the place most narrowly; among those, one in season before one for all year. */
  amountOn(place: City | string, grade: Grade, date: LocalDate): Money | null {
    for (const { rate } of typeof place === 'string' ? this.matchesForName(place) : this.matchesIn(place)) {
      const amount = amountFor(rate.amount, grade);
      if (amount !== undefined && (!rate.seasons || inSeason(rate.seasons, date.slice(5)))) {
        return amount === null ? null : moneyOf(amount, rate.currency ?? this.terms.currency);
      }
    }
    return null;
  }

  /** Whether the gazetteer or the rates can say where a place of this name is. */
  locates(text: string): boolean {
    const named = whereaboutsNamed(text, this.terms.country);
    return (
      findCities(text).length > 0 ||
      named.country !== null ||
      this.listedPlace(named) !== undefined ||
      this.matches(named).some(({ reach }) => reach < REACH.country)
    );
  }

  private matchesIn(city: City): Match[] {
    const matches = this.matchesByCity.get(city.id) ?? this.matches(whereaboutsOf(city));
    this.matchesByCity.set(city.id, matches);
    return matches;
  }

  private matches(place: Whereabouts): Match[] {
    const allYear = ({ rate }: Match): number => (rate.seasons ? 0 : 1);
    return this.entries
      .map(({ rate, reach }) => ({ rate, reach: reach(place) }))
      .filter(({ reach }) => reach < Infinity)
      .sort((a, b) => a.reach - b.reach || allYear(a) - allYear(b));
  }

  /** Of the places with this name, the one that the rates list comes first, in the gazetteer or not. */
  private matchesForName(text: string): Match[] {
    const known = findCities(text).map((city) => this.matchesIn(city));
    const covering = (reach: number): Match[] | undefined =>
      known.find(([nearest]) => nearest && nearest.reach < reach);
    const listedCity = covering(REACH.region);
    if (listedCity) return listedCity;
    const named = whereaboutsNamed(text, this.terms.country);
    const place = this.listedPlace(named);
    return place
      ? this.matches(place)
      : (covering(REACH.abroad) ??
          known[0] ??
          this.matches({ ...named, country: named.country ?? this.terms.country }));
  }

  /** A town as the rates themselves locate it. */
  private listedPlace({ name, local, region: given, country: within }: NamedPlace): Whereabouts | undefined {
    const key = local[0]?.[0];
    const found = new Map<string, Whereabouts>();
    for (const { area } of this.entries) {
      const { places, region, country = null } = area;
      const around = region === undefined ? given : [placeKey(region)];
      if (!places?.some((each) => placeKey(each) === key)) continue;
      if (
        (within && country && country !== within) ||
        (given.length > 0 && !around.some((each) => given.includes(each)))
      )
        continue;
      found.set(region ?? country ?? '', { local, region: around, country: country ?? within });
    }
    if (found.size <= 1) return [...found.values()][0];
    const choices = listed([...found.keys()].map((around) => `“${name}, ${around}”`));
    throw new PolicyError({
      zh: `政策中有多个“${name}”，请写明是哪一个：${choices.zh}。`,
      en: `The policy lists more than one ${name}. Say which: ${choices.en}.`,
    });
  }
}
