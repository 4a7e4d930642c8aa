import { z } from 'zod';

export const policyExampleSchema = z.enum(['china', 'international']);
export type PolicyExample = z.infer<typeof policyExampleSchema>;
