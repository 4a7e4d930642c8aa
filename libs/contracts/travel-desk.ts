import { z } from 'zod';
import { instantSchema, moneySchema, wordsSchema } from '#travel';
import { bookedItemSchema } from './booked-items.js';
import { pageQuerySchema } from './http.js';
import { namedPersonSchema } from './requests.js';

/** `employee` is the one who confirmed the booking. */
export const deskPayerSchema = z.enum(['company', 'employee']);
export type DeskPayer = z.infer<typeof deskPayerSchema>;

export const deskResolutionSchema = z.object({
  /** `done`: it was bought, cancelled or put right. `not_done`: it was not, and will not be. */
  outcome: z.enum(['done', 'not_done']),
  /** The ticket or hotel confirmation number. */
  reference: z.string().trim().min(1).max(200).nullish(),
  /** What was really paid, for all travellers and nights. */
  price: moneySchema.nullish(),
  /** What the supplier kept for a cancellation or a change. */
  fee: moneySchema.nullish(),
  /** For a `change`: who paid the difference and the fee. The company, unless it is stated. */
  paidBy: deskPayerSchema.nullish(),
  note: z.string().trim().min(1).max(2000).nullish(),
});
export type DeskResolution = z.infer<typeof deskResolutionSchema>;

const deskFieldSchema = z.enum(['reference', 'price', 'fee', 'note']);
export type DeskField = z.infer<typeof deskFieldSchema>;

const deskStatusSchema = z.enum(['open', 'closed']);

/** Something that no supplier could do or confirm, and that a person now has to. */
export const deskTaskSchema = z.object({
  id: z.string(),
  /** `book`, `verify` or `cancel`, among others. */
  kind: z.string(),
  status: deskStatusSchema,
  title: wordsSchema,
  /** What happened, and what to do. */
  detail: wordsSchema,
  /** What closing it as `done` must state. */
  needs: z.array(deskFieldSchema),
  bookingId: z.string().nullable(),
  item: bookedItemSchema.nullable(),
  travellers: z.array(namedPersonSchema),
  /** The sum at stake, such as the confirmed price. A price or fee is entered in its currency. */
  amount: moneySchema.nullable(),
  /** Null while the company has no admin. */
  owner: namedPersonSchema.nullable(),
  dueAt: instantSchema,
  overdue: z.boolean(),
  sandbox: z.boolean(),
  resolution: deskResolutionSchema.nullable(),
  /** Null while it is open, and when it settled itself. */
  closedBy: namedPersonSchema.nullable(),
  closedAt: instantSchema.nullable(),
  createdAt: instantSchema,
});
export type DeskTask = z.infer<typeof deskTaskSchema>;

/** Without an owner, the caller takes the task. */
export const deskTakeoverSchema = z.object({ ownerId: z.string().max(100).optional() });
export type DeskTakeover = z.infer<typeof deskTakeoverSchema>;

export const deskTasksQuerySchema = pageQuerySchema.extend({ status: deskStatusSchema.default('open') });
export type DeskTasksQuery = z.infer<typeof deskTasksQuerySchema>;
