import {
  PROVENANCE_NAMES,
  WHEREABOUTS_NAMES,
  type ApprovalTimes,
  type Compliance,
  type ComplianceReport,
  type ModelUse,
  type Provenance,
  type ReportGroup,
  type Savings,
  type Spend,
  type WhereaboutsReport,
} from '#contracts';
import type { Cell, Table } from '#tables';
import { inBoth, type Words } from '#travel';
import { words } from './words.js';

export type Contents = Omit<Table, 'title'>;

/** A group has a row for each currency and provenance, and another for what is in no sum. */
type Layout<Figures> = (heading: Words, groups: (ReportGroup & Figures)[]) => Contents;

const SPEND_PARTS = ['net', 'purchases', 'changes', 'fees', 'refunds', 'shares', 'elsewhere'] as const;
const SAVINGS_PARTS = ['missed', 'fares', 'tickets', 'dearer'] as const;
const TOKEN_PARTS = ['tokens', 'input', 'cached', 'output', 'unpricedTokens'] as const;

function named(provenances: Provenance[]): Words {
  return inBoth((language) => provenances.map((each) => PROVENANCE_NAMES[each][language]).join(' + '));
}

function unknownRow(name: Words, parts: readonly string[], count: number): Cell[][] {
  return count > 0 ? [[name, null, null, words.unknown, ...parts.slice(1).map(() => null), count]] : [];
}

export const spendTable: Layout<Spend> = (heading, groups) => ({
  columns: [
    heading,
    words.provenance,
    words.currency,
    ...SPEND_PARTS.map((part) => words[part]),
    words.unpriced,
  ],
  rows: groups.flatMap(({ name, sums, unpriced }) => [
    ...sums.map((sum) => [
      name,
      named([sum.provenance]),
      sum.net.currency,
      ...SPEND_PARTS.map((part) => sum[part]),
      null,
    ]),
    ...unknownRow(name, SPEND_PARTS, unpriced),
  ]),
});

export const savingsTable: Layout<Savings> = (heading, groups) => ({
  columns: [
    heading,
    words.provenance,
    words.currency,
    ...SAVINGS_PARTS.map((part) => words[part]),
    words.uncompared,
  ],
  rows: groups.flatMap(({ name, sums, uncompared }) => [
    ...sums.map((sum) => [
      name,
      named([sum.provenance]),
      sum.missed.currency,
      ...SAVINGS_PARTS.map((part) => sum[part]),
      null,
    ]),
    ...unknownRow(name, SAVINGS_PARTS, uncompared),
  ]),
});

export const complianceTable: Layout<Compliance> = (heading, groups) => ({
  columns: [heading, words.provenance, words.rate, words.checked, words.compliant, words.unchecked],
  rows: groups
    .filter(({ checked, unchecked }) => checked + unchecked > 0)
    .map(({ name, provenances, rate, checked, compliant, unchecked }) => [
      ...[name, named(provenances), rate === null ? words.unknown : { rate }],
      ...[checked, compliant, unchecked],
    ]),
});

/** The id stays beside the title, since Excel would read `4.10` alone as 4.1. */
export function clausesTable({ clauses }: ComplianceReport): Contents {
  return {
    columns: [words.clause, words.provenance, words.bookings],
    rows: clauses.map(({ clause: { id, title }, provenances, bookings }) => [
      inBoth((language) => `${id} ${title[language]}`),
      named(provenances),
      bookings,
    ]),
  };
}

export const approvalsTable: Layout<ApprovalTimes> = (heading, groups) => ({
  columns: [heading, words.provenance, words.decisions, words.rejected, words.median, words.p90],
  rows: groups
    .filter(({ decisions }) => decisions > 0)
    .map((row) => [
      row.name,
      named(row.provenances),
      row.decisions,
      row.rejected,
      row.medianMinutes,
      row.p90Minutes,
    ]),
});

/** Tokens stand on a group's first row alone, so that their columns can be summed. */
export const modelsTable: Layout<ModelUse> = (heading, groups) => ({
  columns: [heading, words.currency, words.cost, ...TOKEN_PARTS.map((part) => words[part])],
  rows: groups
    .filter(({ tokens }) => tokens > 0)
    .flatMap((group) =>
      (group.costs.length > 0 ? group.costs : [null]).map((cost, at) => [
        ...[group.name, cost?.currency ?? null, cost ?? words.unknown],
        ...TOKEN_PARTS.map((part) => (at === 0 ? group[part] : null)),
      ]),
    ),
});

export function whereaboutsTable({ day, people }: WhereaboutsReport): Contents {
  const columns = ['day', 'person', 'department', 'place', 'basis', 'detail', 'until', 'provenance'] as const;
  return {
    columns: columns.map((column) => words[column]),
    rows: people.map(({ person, place, basis, detail, until, provenance }) => [
      ...[day, person.name, person.department, place],
      ...[WHEREABOUTS_NAMES[basis], detail, until, named([provenance])],
    ]),
  };
}
