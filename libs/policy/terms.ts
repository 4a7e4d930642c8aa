import { z } from 'zod';
import { POLICY_FILE_MB } from '#contracts';
import {
  currencySchema,
  exchangeRatesSchema,
  localDateSchema,
  weightsSchema,
  wordsSchema,
  type Clause,
  type Words,
} from '#travel';
import { refusal } from './wording.js';

export const POLICY_LIMITS = {
  fileBytes: POLICY_FILE_MB * 1024 * 1024,
  unpackedBytes: 30 * 1024 * 1024,
  tableRows: 20_000,
  tableCells: 500_000,
  cellCharacters: 2000,
  sheetsTried: 5,
  grades: 50,
  rules: 200,
  /** In one rule, and in one imported table. */
  rates: 40_000,
  /** Hotels, or routes, in one rule. */
  negotiated: 20_000,
} as const;

export const nameSchema = z.string().trim().min(1).max(200);

/** One string stands for both languages. */
export const textSchema = z.preprocess(
  (text) => (typeof text === 'string' ? { zh: text, en: text } : text),
  wordsSchema.refine(
    ({ zh, en }) => zh.trim() !== '' && en.trim() !== '',
    refusal({ zh: '不能为空', en: 'must not be empty' }),
  ),
);

/** In whole units: 450, or 49.5. */
export const amountSchema = z.number().min(0).max(1e9);
export const hoursSchema = z
  .number()
  .min(0)
  .max(24 * 30);

export const countrySchema = z.string().regex(/^[A-Z]{2}$/, 'must be a two-letter country code such as CN');

/** One amount for everyone, or one for each grade's id. Null is no limit; of a grade left out it says nothing. */
export const gradedAmountSchema = z.union([
  amountSchema.nullable(),
  z.record(z.string(), amountSchema.nullable()),
]);
export type GradedAmount = z.infer<typeof gradedAmountSchema>;

export function amountFor(amount: GradedAmount, grade: Grade): number | null | undefined {
  if (amount === null || typeof amount === 'number') return amount;
  return Object.hasOwn(amount, grade.id) ? amount[grade.id] : undefined;
}

const gradeSchema = z.strictObject({
  id: nameSchema,
  name: textSchema,
  /** Other names that people and staff lists use for it. */
  aliases: z.array(nameSchema).max(50).default([]),
});
export type Grade = z.infer<typeof gradeSchema>;

/** What every citable part of a policy has. */
export const headingSchema = z.strictObject({
  id: nameSchema,
  title: textSchema,
  /** The company's own wording, quoted in answers. */
  text: textSchema.optional(),
});

const floorSchema = z.strictObject({
  /** The least that a night may cost. */
  room: z
    .strictObject({ amount: amountSchema, currency: currencySchema })
    .default({ amount: 100, currency: 'CNY' }),
  /** The longest ride on a hard seat, or standing. */
  hardSeatHours: hoursSchema.default(4),
});

/** The part of a policy that its rules are read against. */
export const termsSchema = z.strictObject({
  name: textSchema.prefault({ zh: '差旅政策', en: 'Travel policy' }),
  version: z.int().min(1).default(1),
  /** Null when it has always applied, as a bare rate table has. */
  effective: localDateSchema.nullable().default(null),
  currency: currencySchema,
  /** The company's home. Without it, a trip is international when it crosses a border. */
  country: countrySchema.nullable().default(null),
  grades: z
    .array(gradeSchema)
    .min(1)
    .max(POLICY_LIMITS.grades)
    .prefault([{ id: 'everyone', name: { zh: '全体员工', en: 'Everyone' } }]),
  /** Null takes the first grade. */
  defaultGrade: nameSchema.nullable().default(null),
  /** Named lists of places, for rates to refer to. */
  tiers: z.record(nameSchema, z.array(nameSchema).max(2000)).default({}),
  floor: floorSchema.prefault({}),
  weights: z.strictObject(weightsSchema.shape).default({ time: 30, price: 35, preference: 15, comfort: 20 }),
  exchangeRates: z.strictObject(exchangeRatesSchema.shape).nullable().default(null),
});
export type Terms = z.infer<typeof termsSchema>;

export function clauseOf(terms: Terms, { id, title }: { id: string; title: Words }): Clause {
  return { id, version: terms.version, title };
}
