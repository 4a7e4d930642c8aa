import type { Grid } from '#tables';
import { countriesWith, countryNamed, isKnownArea, regionsNamed } from '../places/areas.js';
import { decimalMarkOf, looksLikeAmount, soleCurrencyOf } from './amount-cells.js';
import { gather, namesSeason, share, type Evidence } from './column-evidence.js';
import { currencyMentioned } from './currency-cells.js';
import { keyRoleOf, labelOf } from './header-words.js';
import { headingsOf, layoutOf } from './header.js';
import { isExpense, type ColumnRole, type Mapping } from './mapping.js';
import { isTier, looksLikePlaces, readPlaces, tidyName } from './place-cells.js';
import { dateOrderOf } from './season-cells.js';

/** Of several columns of places, the one that holds countries or provinces encloses the one that holds cities. */
function rankPlaces(columns: Evidence[]): void {
  const shareOf = ({ sample }: Evidence, test: (name: string) => boolean): number =>
    share(sample.map(tidyName), test);
  const named = columns.filter(
    ({ column }) => ['country', 'region', 'places'].includes(column.role) && !column.peak,
  );
  // Tier numbers and sales regions only group the places beside them.
  const onlyGroups = (each: Evidence): boolean =>
    each.column.role === 'places' &&
    shareOf(each, (name) => !isTier(name) && looksLikePlaces(name)) <= 0.1 &&
    (each !== named.at(-1) || shareOf(each, isTier) >= 0.5);
  const useful = named.filter((each) => !onlyGroups(each));
  const [sole, second] = useful;
  if (!sole) return;
  for (const each of named) if (!useful.includes(each)) each.column.role = 'ignore';
  if (!second) sole.column.role = 'places';

  const widestFirst = useful
    .filter(({ column }) => column.role === 'places')
    .sort((a, b) => shareOf(b, isKnownArea) - shareOf(a, isKnownArea));
  for (const each of widestFirst.slice(0, -1).filter((wider) => shareOf(wider, isKnownArea) > 0.6)) {
    each.column.role = shareOf(each, (name) => regionsNamed(name).length > 0) > 0.5 ? 'region' : 'country';
  }
}

/** A start with no end, or a column of single dates, says when a rate took effect rather than its season. */
function dropEffectiveDates(columns: Evidence[]): void {
  const ends = columns.some(({ column }) => column.role === 'season_end');
  const isDate = (cell: string): boolean => /^(?:\d{4}\D\d\d?\D\d\d?日?|\d\d?\D\d\d?\D\d{4})$/.test(cell);
  for (const { column, sample } of columns) {
    const effective =
      column.role === 'season'
        ? sample.every(isDate)
        : column.role === 'season_start' && !ends && sample.every(isDate);
    if (effective) column.role = 'ignore';
  }
}

/** A role that takes one column keeps its first. A season's own dates come before its name. */
function dropRepeats(columns: Evidence[]): void {
  const dated = columns.some(({ column }) => column.role === 'season_start');
  const seen = new Set<string>();
  const datesFirst = columns.toSorted(
    (a, b) =>
      Number(b.column.role === 'season' && b.sample.some(namesSeason)) -
      Number(a.column.role === 'season' && a.sample.some(namesSeason)),
  );
  for (const { column } of datesFirst.filter(({ column }) => !isExpense(column.role))) {
    const key = `${column.role} ${String(column.peak)}`;
    if (seen.has(key) || (dated && column.role === 'season')) column.role = 'ignore';
    seen.add(key);
  }
}

/** Where several columns hold one expense, their headers say whose, where or when each is. */
function labelAmounts(columns: Evidence[]): void {
  const has = (...roles: ColumnRole[]): boolean => columns.some(({ column }) => roles.includes(column.role));
  const amounts = columns.filter(({ column }) => isExpense(column.role));
  const placesInHeader = !has('places', 'region', 'country');
  for (const { column, headings } of amounts) {
    const kin = amounts.filter((other) => other.column.role === column.role);
    const alike = kin.filter((other) => other.column.peak === column.peak);
    const inUsual = (label: string): boolean =>
      kin.some((other) => !other.column.peak && other.headings.map(labelOf).includes(label));
    for (const heading of headings) {
      const label = labelOf(heading);
      // A heading that all of them share sets none apart; a lone peak column may still name one grade.
      const setsApart =
        alike.some((other) => !other.headings.includes(heading)) ||
        (column.peak && kin.length > 2 && alike.length === 1 && inUsual(label));
      if (namesSeason(label)) column.season = label;
      else if (!label || !setsApart) continue;
      else if (placesInHeader && (looksLikePlaces(label) || has('grade'))) column.places = label;
      else if (!has('grade')) column.grade = label;
    }
  }
  // With places across the top, the rows are grades whatever their header says; otherwise they are places.
  const unused = columns.find(
    ({ column, sample, header }) =>
      column.role === 'ignore' &&
      keyRoleOf(header) !== 'ignore' &&
      share(sample, (cell) => !looksLikeAmount(cell)) > 0.5,
  );
  const across = amounts.some(({ column }) => column.places !== null);
  if (unused && placesInHeader && !has('grade')) unused.column.role = across ? 'grade' : 'places';
}

/** The country that nearly all of the table's provinces or states lie in. Cities alone settle it only for China. */
function countryOf(columns: Evidence[]): string | null {
  const sampleOf = (role: ColumnRole): string[] =>
    columns.find(({ column }) => column.role === role)?.sample ?? [];
  if (sampleOf('country').length > 0) return null;
  const regional = sampleOf('region').length > 0;
  const cells = regional
    ? sampleOf('region')
    : [...sampleOf('places'), ...columns.flatMap(({ column }) => column.places ?? [])];
  const names = cells.flatMap((cell) => readPlaces(cell, new Map()).names);
  const homes = names
    .map((name) => [...countriesWith(name), ...(regional ? [] : [countryNamed(name) ?? []].flat())])
    .filter((countries) => countries.some((country) => !['HK', 'MO', 'TW'].includes(country)));
  const [best] = [...new Set(homes.flat())]
    .map((country) => ({ country, count: homes.filter((each) => each.includes(country)).length }))
    .sort((a, b) => b.count - a.count);
  if (!best || best.count < homes.length * (regional ? 0.9 : 1)) return null;
  return regional || best.country === 'CN' ? best.country : null;
}

export function inferMapping({ rows, sheet }: Grid, givenCurrency: string | null): Mapping {
  const { titles, header, body } = layoutOf(rows);
  const columns = gather(headingsOf(header, rows[0]?.cells.length ?? 0), body);
  rankPlaces(columns);
  dropEffectiveDates(columns);
  dropRepeats(columns);
  labelAmounts(columns);

  const cellsOf = (test: (role: ColumnRole) => boolean): string[] =>
    columns.filter(({ column }) => test(column.role)).flatMap(({ cells }) => cells);
  const country = countryOf(columns);
  const stated = [...header, ...titles]
    .flatMap(({ cells }) => cells)
    .map((cell) => currencyMentioned(cell, givenCurrency))
    .find(Boolean);
  const dates = cellsOf((role) => role.startsWith('season'));
  const chinese = header.some(({ cells }) => cells.some((cell) => /\p{Script=Han}/u.test(cell)));
  return {
    sheet,
    firstRow: body[0]?.number ?? 1,
    columns: columns.map(({ column }) => column),
    currency:
      stated ??
      givenCurrency ??
      soleCurrencyOf(cellsOf(isExpense)) ??
      (country === 'CN' && chinese ? 'CNY' : null),
    country,
    decimalMark: decimalMarkOf(cellsOf(isExpense)),
    dateOrder: dateOrderOf(dates) ?? (chinese ? 'month_first' : null),
  };
}
