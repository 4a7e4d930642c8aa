import { setTimeout as sleep } from 'node:timers/promises';
import type { Book } from '../book/book.js';
import type { Fault, Operation } from '../book/records.js';

/** The fault that strikes this call, if any. One that is counted is used up once, whichever process asks. */
async function takeFault(book: Book, operation: Operation, offerId?: string): Promise<Fault | undefined> {
  const fits = (fault: Fault): boolean => fault.offerId === null || fault.offerId === offerId;
  const seen = (await book.pages.get('faults', operation))?.find(fits);
  if (!seen?.times) return seen;
  return book.write(async (pages) => {
    const faults = (await pages.get('faults', operation)) ?? [];
    const fault = faults.find(fits);
    if (fault?.times) fault.times -= 1;
    await pages.put(
      'faults',
      operation,
      faults.filter(({ times }) => times !== 0),
    );
    return fault;
  });
}

/** Acts, through whatever fault a test has laid. As at a real supplier, a caller who gives up stops nothing. */
export async function throughFaults<T>(
  book: Book,
  call: { operation: Operation; offerId?: string; closing: AbortSignal },
  act: () => Promise<T>,
): Promise<T> {
  const fault = await takeFault(book, call.operation, call.offerId);
  if (!fault) return act();
  await sleep(fault.beforeMs, null, { signal: call.closing });
  if (fault.loses === 'request') throw new Error('The connection was lost.');
  const outcome = await act();
  await sleep(fault.afterMs, null, { signal: call.closing });
  if (fault.loses === 'answer') throw new Error('The connection was lost.');
  return outcome;
}
