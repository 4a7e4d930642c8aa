import { z } from 'zod';
import { citySchema } from '#travel';
import { signOnSchema } from './sign-on.js';

export const roleSchema = z.enum(['employee', 'approver', 'finance', 'admin']);
export type Role = z.infer<typeof roleSchema>;

export const loginSchema = z.object({
  email: z.string().trim().min(1).max(254),
  password: z.string().min(1).max(200),
});
export const tokenSchema = z.object({ token: z.string() });

export const meSchema = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  roles: z.array(roleSchema),
  grade: z.string().nullable(),
  baseCity: citySchema.nullable(),
  /** An account of the demo company. */
  sample: z.boolean(),
});
export type Me = z.infer<typeof meSchema>;

/** What this install runs on, for the portal to say. */
export const installSchema = z.object({
  /** Null when the agents run on playbooks alone. */
  model: z.string().nullable(),
  sandbox: z.boolean(),
  /** The sample accounts' addresses; empty on a real install. */
  sampleAccounts: z.array(z.string()),
  signOn: signOnSchema,
});
export type Install = z.infer<typeof installSchema>;
