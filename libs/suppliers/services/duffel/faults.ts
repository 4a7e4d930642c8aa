import { z } from 'zod';
import type { Words } from '#travel';
import type { Refused, Unconfirmed, Unsent } from '../../ordering/outcomes.js';
import { BadStatus, failureOf, Refusal, type Failure } from '../failures.js';
import { NotSent, type Line } from '../service.js';

export const DUFFEL: Words = { zh: 'Duffel', en: 'Duffel' };

/** What the SDK throws for an answer that is no success. Its own `message` is empty. */
const sdkErrorSchema = z.object({
  status: z.int(),
  errors: z.array(z.object({ code: z.string(), message: z.string().catch('') })).catch([]),
});

/** Duffel's status, and its first error's code. A gateway in between gives no code. */
export function faultOf(error: unknown): { status: number; code: string | null; message: string } | null {
  const fault = sdkErrorSchema.safeParse(error).data;
  const [first] = fault?.errors ?? [];
  return fault ? { status: fault.status, code: first?.code ?? null, message: first?.message ?? '' } : null;
}

export function failure(line: Line, error: unknown): Failure {
  const fault = faultOf(error);
  if (!fault) return failureOf(DUFFEL, line, error);
  const { status, code, message } = fault;
  const explained = code !== null && status < 500 && ![401, 403, 429].includes(status);
  return failureOf(DUFFEL, line, explained ? new Refusal(`${message} (${code})`) : new BadStatus(status));
}

export function unconfirmed(line: Line, error: unknown): Unconfirmed {
  return { kind: 'unconfirmed', reason: failure(line, error).notice };
}

export function unsent(line: Line, error: unknown): Unsent {
  const { retryable, notice } = failure(line, error);
  return { kind: 'not_sent', retryable, reason: notice };
}

export function isGone(error: unknown): boolean {
  return ['offer_expired', 'offer_no_longer_available'].includes(faultOf(error)?.code ?? '');
}

/** Whether a call that moves money is known to have moved none. */
function didNothing(error: unknown): boolean {
  if (error instanceof NotSent) return true;
  const { status = 0, code = null } = faultOf(error) ?? {};
  if (code === 'order_creation_already_attempted') return false;
  if (status === 502) return code === 'order_not_created';
  if (status === 503 || status === 504) return code !== null;
  return status >= 400 && status < 500 && status !== 408;
}

/** Duffel did not take the request up, and asks for it later. */
export function isForLater(error: unknown): boolean {
  return (
    didNothing(error) && (error instanceof NotSent || [429, 503, 504].includes(faultOf(error)?.status ?? 0))
  );
}

/** The outcome of an order, a change or a cancellation that threw. */
export function afterSending(line: Line, error: unknown): Refused | Unconfirmed {
  return { kind: didNothing(error) ? 'refused' : 'unconfirmed', reason: failure(line, error).notice };
}

/** Duffel has not read a request that it answers with 429. The line holds the second back until the limit resets. */
export async function pastRateLimit<T>(send: () => Promise<T>): Promise<T> {
  try {
    return await send();
  } catch (error) {
    if (faultOf(error)?.status !== 429) throw error;
    return send();
  }
}
