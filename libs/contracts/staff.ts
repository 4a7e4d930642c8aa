import { z } from 'zod';
import { citySchema, wordsSchema } from '#travel';
import { pageQuerySchema } from './http.js';
import { roleSchema } from './people.js';

const text = (most: number): z.ZodString => z.string().trim().min(1).max(most);
const colleagueSchema = z.object({ id: z.string(), name: z.string(), email: z.string() });

export const STAFF_LIMITS = { name: 100, staffNumber: 50, department: 200, costCentre: 50 } as const;
export const workEmailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.html5Email, 'is not an email address');

export const staffMemberSchema = colleagueSchema.extend({
  staffNumber: z.string().nullable(),
  roles: z.array(roleSchema),
  /** Null takes the policy's default. */
  grade: z.string().nullable(),
  baseCity: citySchema.nullable(),
  department: z.string().nullable(),
  costCentre: z.string().nullable(),
  manager: colleagueSchema.nullable(),
  active: z.boolean(),
  /** Nothing personal is left, and they cannot be changed or reactivated. */
  erased: z.boolean(),
  sample: z.boolean(),
  /** Rises with every change. */
  revision: z.int(),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffDetailSchema = staffMemberSchema.extend({
  /** Those who may book for them. */
  arrangers: z.array(colleagueSchema),
  /** What would pass to someone else if they left. */
  duties: z.object({ reports: z.int(), costCentres: z.int(), approvals: z.int() }),
});
export type StaffDetail = z.infer<typeof staffDetailSchema>;

export const staffQuerySchema = pageQuerySchema.extend({
  /** Words that must all occur in the name, address, staff number or department. */
  q: z.string().trim().max(100).optional(),
  status: z.enum(['active', 'deactivated', 'all']).default('active'),
  role: roleSchema.optional(),
  department: z.string().max(STAFF_LIMITS.department).optional(),
  managerId: z.guid().optional(),
});
export type StaffQuery = z.infer<typeof staffQuerySchema>;

const staffFieldsSchema = z.strictObject({
  email: workEmailSchema,
  name: text(STAFF_LIMITS.name),
  staffNumber: text(STAFF_LIMITS.staffNumber).nullable(),
  /** Everyone is an `employee`, whether or not it is listed. */
  roles: z.array(roleSchema).max(4),
  grade: text(200).nullable(),
  /** A city's name or id. */
  baseCity: text(100).nullable(),
  department: text(STAFF_LIMITS.department).nullable(),
  costCentre: text(STAFF_LIMITS.costCentre).nullable(),
  managerId: z.guid().toLowerCase().nullable(),
  arrangerIds: z.array(z.guid().toLowerCase()).max(100),
});
export type StaffFields = Partial<z.infer<typeof staffFieldsSchema>>;

export const newStaffMemberSchema = staffFieldsSchema.partial().required({ email: true, name: true });
export type NewStaffMember = z.infer<typeof newStaffMemberSchema>;

export const staffRevisionSchema = z.strictObject({ revision: z.int() });

export const staffChangeSchema = staffFieldsSchema.partial().extend(staffRevisionSchema.shape);
export type StaffChange = z.infer<typeof staffChangeSchema>;

export const deactivationSchema = staffRevisionSchema.extend({
  /** Takes over their reports and cost centres. By default, their manager does. */
  successorId: z.guid().toLowerCase().optional(),
});
export type Deactivation = z.infer<typeof deactivationSchema>;

export const departmentSchema = z.object({ name: z.string(), people: z.int() });
export type Department = z.infer<typeof departmentSchema>;

export const departmentRenameSchema = z.strictObject({
  from: text(STAFF_LIMITS.department),
  to: text(STAFF_LIMITS.department),
});
export type DepartmentRename = z.infer<typeof departmentRenameSchema>;

export const staffGradeSchema = z.object({ id: z.string(), name: wordsSchema });
export type StaffGrade = z.infer<typeof staffGradeSchema>;

export const setupStepSchema = z.object({
  id: z.enum(['people', 'policy', 'suppliers', 'mail', 'sign-on', 'database']),
  done: z.boolean(),
  /** How things stand and, if it is not done, what to do. */
  text: wordsSchema,
});
export type SetupStep = z.infer<typeof setupStepSchema>;
