import { z } from 'zod';
import { instantSchema, localDateSchema, wordsSchema } from '#travel';
import { pageQuerySchema, problemSchema } from './http.js';
import {
  approvalStatusSchema,
  chainStepSchema,
  conflictSchema,
  namedPersonSchema,
  REQUEST_LIMITS,
  requestStatusSchema,
  requestTermsSchema,
} from './requests.js';

export const MAX_APPROVED_AT_ONCE = 50;

const comment = z.string().trim().max(REQUEST_LIMITS.characters).nullish();
/** The one that the approver saw. If the request has changed since, the decision is refused. */
const revision = z.int().positive().optional();

/** Rejecting needs a comment. */
export const decisionSchema = z.object({ decision: z.enum(['approve', 'reject']), comment, revision });
export type Decision = z.infer<typeof decisionSchema>;

export const batchApprovalSchema = z.object({
  requests: z
    .array(z.object({ id: z.string().max(100), revision }))
    .min(1)
    .max(MAX_APPROVED_AT_ONCE),
  comment,
});
export type BatchApproval = z.infer<typeof batchApprovalSchema>;

/** Each has its request's new status, or else the problem that stopped it. */
export const batchOutcomeSchema = z.object({
  items: z.array(
    z.object({ id: z.string(), status: requestStatusSchema.nullable(), problem: problemSchema.nullable() }),
  ),
});
export type BatchOutcome = z.infer<typeof batchOutcomeSchema>;

/** What an approver is shown. It is fixed when they are asked, and kept with their decision. */
export const dossierSchema = z.object({
  terms: requestTermsSchema,
  /** Why a request that was approved is asked again. */
  changes: z.array(wordsSchema),
  conflicts: z.array(conflictSchema),
});
export type Dossier = z.infer<typeof dossierSchema>;

/** One person's say on one revision of a request. */
export const approvalSchema = z.object({
  ...chainStepSchema.shape,
  ...dossierSchema.shape,
  id: z.string(),
  requestId: z.string(),
  revision: z.int(),
  status: approvalStatusSchema,
  owner: namedPersonSchema.extend({ department: z.string().nullable() }),
  policyVersion: z.int(),
  bookedFirst: z.boolean(),
  askedAt: instantSchema,
  reminded: z.boolean(),
  /** Who was asked first, when it has gone over their head. */
  escalatedFrom: namedPersonSchema.nullable(),
  decidedBy: namedPersonSchema.nullable(),
  decidedAt: instantSchema.nullable(),
  comment: z.string().nullable(),
});
export type Approval = z.infer<typeof approvalSchema>;

export const approvalsQuerySchema = pageQuerySchema.extend({
  state: z.enum(['waiting', 'decided']).default('waiting'),
  requestId: z.guid().optional(),
});
export type ApprovalsQuery = z.infer<typeof approvalsQuerySchema>;

/** Both days are included, on the calendar of the approver's base city. */
export const newDelegationSchema = z.object({
  delegateId: z.string().max(100),
  startDate: localDateSchema,
  endDate: localDateSchema,
});
export type NewDelegation = z.infer<typeof newDelegationSchema>;

export const delegationSchema = z.object({
  /** Null when there is none, or it has ended. */
  delegation: z
    .object({ delegate: namedPersonSchema, startDate: localDateSchema, endDate: localDateSchema })
    .nullable(),
  /** Who can stand in. */
  candidates: z.array(namedPersonSchema),
});
export type Delegation = z.infer<typeof delegationSchema>;

const requestInBrief = requestTermsSchema
  .omit({ selection: true })
  .extend({ requestId: z.string(), tripId: z.string().nullable() });

export const approvalEventSchemas = {
  /** The last word on a request. After `change_rejected`, the terms are those approved before, which hold. */
  'request.decided': requestInBrief.extend({
    outcome: z.enum(['approved', 'rejected', 'change_rejected']),
    by: namedPersonSchema,
    comment: z.string().nullable(),
    /** The proposal that the terms were submitted with. */
    proposal: z.object({ planId: z.string(), label: z.string() }).nullable(),
  }),
  /** To an approver: a request has waited too long for them, or for someone under them. */
  'approval.overdue': requestInBrief.extend({ owner: namedPersonSchema, escalated: z.boolean() }),
};
