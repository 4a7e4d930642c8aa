import { z } from 'zod';
import { breachSchema, clauseSchema, localDateSchema, moneySchema, wordsSchema } from '#travel';

/** Of a rate table, or of a policy in YAML or JSON. */
export const POLICY_FILE_MB = 5;

export const policyQuerySchema = z.object({ q: z.string().trim().max(500).default('') });

/** The policy in force, as it binds the reader. */
export const ownPolicySchema = z.object({
  name: wordsSchema,
  version: z.int(),
  effective: localDateSchema.nullable(),
  /** Null when the policy lacks the reader's grade, which `answer` then says. */
  grade: wordsSchema.nullable(),
  /** The figures for the city that the search names. */
  answer: wordsSchema.nullable(),
  clauses: z.array(
    z.object({
      clause: clauseSchema,
      text: wordsSchema,
      /** The first of the reader's rates, and how many are not listed. */
      rates: z.array(z.object({ where: wordsSchema, amount: wordsSchema })),
      moreRates: z.int(),
    }),
  ),
  mayEdit: z.boolean(),
});
export type OwnPolicy = z.infer<typeof ownPolicySchema>;

export const policyVersionSchema = z.object({
  version: z.int(),
  effective: localDateSchema,
  status: z.enum(['scheduled', 'in_force', 'superseded']),
  note: z.string(),
  /** Null for the sample that an install starts with. */
  publisher: z.string().nullable(),
  publishedAt: z.iso.datetime(),
});
export type PolicyVersion = z.infer<typeof policyVersionSchema>;

/** docs/reference/policy-format.md describes the rest. */
export const policyDocumentSchema = z.record(z.string(), z.unknown());
export const policyYamlSchema = z.object({ yaml: z.string() });

export const policyDraftSchema = z.object({
  /** Send it with every write. */
  revision: z.int(),
  /** Null while the draft is just a copy of the latest version. */
  saved: z.object({ by: z.string(), at: z.iso.datetime() }).nullable(),
  document: policyDocumentSchema,
});
export type PolicyDraft = z.infer<typeof policyDraftSchema>;

export const draftRevisionSchema = z.object({ revision: z.int32().min(0) });
const policyExampleSchema = z.enum(['china', 'international']);
export type PolicyExample = z.infer<typeof policyExampleSchema>;
export const startDraftSchema = draftRevisionSchema.extend({
  /** An example, or a version's number. */
  from: z.union([policyExampleSchema, z.int32().min(1)]),
});
export const publishDraftSchema = draftRevisionSchema.extend({
  /** Today when left out. */
  effective: localDateSchema.optional(),
  note: z.string().trim().max(500).default(''),
});
export type PublishDraft = z.infer<typeof publishDraftSchema>;

export const policyProblemsSchema = z.object({
  problems: z.array(z.object({ path: z.array(z.union([z.string(), z.int()])), text: wordsSchema })),
});
export type PolicyProblem = z.infer<typeof policyProblemsSchema>['problems'][number];

/** One field of the admin's form. */
export const policyFieldSchema = z.object({
  key: z.string(),
  label: wordsSchema,
  control: z.enum([
    ...(['text', 'words', 'number', 'date', 'switch', 'choice', 'names', 'amounts'] as const),
    // Choices among the draft's own grades and tiers.
    ...(['grade', 'grades', 'tier'] as const),
    ...(['group', 'list', 'map', 'kinds'] as const),
  ]),
  /** How an empty field is written, where it may be empty. */
  empty: z.enum(['absent', 'null']).optional(),
  initial: z.unknown().optional(),
  options: z.array(z.object({ value: z.string(), label: wordsSchema })).optional(),
  /** A group's parts, the one item of a list or map, or a group for each kind of rule. */
  get fields() {
    return z.array(policyFieldSchema).optional();
  },
});
export type PolicyField = z.infer<typeof policyFieldSchema>;

const policyChangeSchema = z.object({
  kind: z.enum(['added', 'removed', 'changed']),
  /** Null for the policy's general terms. */
  clauseId: z.string().nullable(),
  subject: wordsSchema,
  before: wordsSchema.nullable(),
  after: wordsSchema.nullable(),
});
export type PolicyChange = z.infer<typeof policyChangeSchema>;

/** The first of them, and how many there are. */
export const policyChangesSchema = z.object({ items: z.array(policyChangeSchema), total: z.int() });
export type PolicyChanges = z.infer<typeof policyChangesSchema>;

export const draftReviewSchema = draftRevisionSchema.extend({
  /** The number that it would get, and that of the version in force. */
  version: z.int(),
  against: z.int(),
  changes: policyChangesSchema,
  /** Why it cannot be published. */
  obstacle: wordsSchema.nullable(),
  /** The earliest effective date. */
  today: localDateSchema,
  scheduled: z.array(policyVersionSchema),
});
export type DraftReview = z.infer<typeof draftReviewSchema>;

export const backTestSchema = z.object({
  /** How many trips were replayed. */
  trips: z.int(),
  /** What the draft would have held back beyond what the current policy does; negative when it is looser. */
  saving: moneySchema,
  /** Largest saving first. */
  people: z.array(z.object({ id: z.string(), name: z.string(), trips: z.int(), saving: moneySchema })),
  /** The trips that the two policies judge differently, largest saving first. */
  affected: z.array(
    z.object({
      tripId: z.string(),
      travellerId: z.string(),
      /** Breaches under the draft only, and under the current policy only. */
      gained: z.array(breachSchema),
      lost: z.array(breachSchema),
      saving: moneySchema,
    }),
  ),
  /** Trips that could not be replayed, and are in none of the figures. */
  skipped: z.array(z.object({ tripId: z.string(), why: wordsSchema })),
});
export type BackTest = z.infer<typeof backTestSchema>;

export const backTestQuerySchema = z.object({ months: z.coerce.number().int().min(1).max(36).default(12) });
export const draftBackTestSchema = backTestSchema.extend({
  revision: z.int(),
  since: localDateSchema,
  /** How many of the trips are samples or sandbox bookings. */
  samples: z.int(),
  /** There were too many trips, so the oldest were left out. */
  partial: z.boolean(),
  /** Where and when each affected or skipped trip went, by its id. */
  titles: z.record(z.string(), wordsSchema),
});
export type DraftBackTest = z.infer<typeof draftBackTestSchema>;

const tableMappingSchema = z.object({
  sheet: z.string().nullable(),
  firstRow: z.int(),
  columns: z.array(
    z.object({
      role: z.string(),
      peak: z.boolean(),
      grade: z.string().nullable(),
      places: z.string().nullable(),
      season: z.string().nullable(),
    }),
  ),
  currency: z.string().nullable(),
  country: z.string().nullable(),
  decimalMark: z.string().nullable(),
  dateOrder: z.string().nullable(),
});
export type TableMapping = z.infer<typeof tableMappingSchema>;

/** How every column and row of a rate table was read. */
export const tablePreviewSchema = z.object({
  sheets: z.array(z.string()),
  mapping: tableMappingSchema,
  headers: z.array(z.string()),
  /** Each grade of the table, with the id of the draft's grade of that name. */
  grades: z.array(z.object({ name: z.string(), match: z.string().nullable() })),
  unknownPlaces: z.array(z.string()),
  rows: z.array(
    z.object({
      number: z.int(),
      cells: z.array(z.string()),
      kind: z.enum(['title', 'header', 'rates', 'note', 'unread']),
      rates: z.array(z.object({ expense: z.string(), rate: policyDocumentSchema })),
    }),
  ),
  problems: z.array(
    z.object({
      severity: z.enum(['error', 'notice']),
      row: z.int().nullable(),
      column: z.int().nullable(),
      text: wordsSchema,
    }),
  ),
});
export type TablePreview = z.infer<typeof tablePreviewSchema>;
