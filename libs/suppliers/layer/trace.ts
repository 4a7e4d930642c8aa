import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { Enquiry, RecordedCall } from './calls.js';

type Trace = Pick<RecordedCall, 'traceId' | 'enquiry'>;
type Unnumbered<Each> = Each extends Enquiry ? Omit<Each, 'id'> : never;

const traces = new AsyncLocalStorage<Trace>();

export function currentTrace(): Trace {
  return traces.getStore() ?? { traceId: null, enquiry: null };
}

/** Every call that `work` makes on any line is logged under this id. */
export function traced<Result>(traceId: string, work: () => Result): Result {
  return traces.run({ traceId, enquiry: null }, work);
}

/** Logs the calls of `work` with what the adapter was asked, which makes them replayable. */
export function enquiring<Result>(asked: Unnumbered<Enquiry>, work: () => Result): Result {
  return traces.run({ ...currentTrace(), enquiry: { ...asked, id: randomUUID() } }, work);
}
