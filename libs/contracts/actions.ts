import { z } from 'zod';
import { aftersalesActions } from './aftersales.js';
import { bookingActions } from './confirmations.js';
import { planningActions } from './planning.js';
import { myTripsActions } from './my-trips.js';

/** What a button or a form asks for, beside the message's words, which are then only shown. */
export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('plan_again') }),
  /** The message's words are a question about the policy, whatever else they might read as. */
  z.object({ type: z.literal('ask_policy') }),
  ...planningActions,
  ...myTripsActions,
  ...bookingActions,
  ...aftersalesActions,
]);
export type Action = z.infer<typeof actionSchema>;
