import { z } from 'zod';
import type { WorkKind } from '#platform';

const payload = z.object({ id: z.string() });

/** Opens a payment at its channel, and polls it until it is paid or closed. */
export const FOLLOW_PAYMENT: WorkKind<{ id: string }> = { name: 'follow-payment', payload };
/** One look at the channel, which a notification asked for. */
export const CHECK_PAYMENT: WorkKind<{ id: string }> = { name: 'check-payment', payload };
export const FOLLOW_REFUND: WorkKind<{ id: string }> = { name: 'follow-refund', payload };
export const CHECK_REFUND: WorkKind<{ id: string }> = { name: 'check-refund', payload };
