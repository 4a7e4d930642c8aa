import type { Capabilities } from '#suppliers';
import { Money, type Instant } from '#travel';
import type { Book } from './book/book.js';
import type { Entry, Fault, Operation } from './book/records.js';
import { capabilitiesIn, entriesAfter } from './orders/entries.js';
import { alterStock } from './orders/market.js';
import { payByLink } from './orders/placing.js';

/** Which calls a fault strikes: by default the next one, whatever its offer. `times: null` is every one. */
type Aim = Partial<Pick<Fault, 'offerId' | 'times'>>;

/** How tests steer the sandbox. All of it is kept in the book, so it reaches every process; no tool leads here. */
export class SandboxControls {
  constructor(
    private readonly book: Book,
    private readonly clock: () => Instant,
  ) {}

  /** Puts each seat or night `yuan` above its usual price, or below it. 0 restores it. */
  reprice(offerId: string, yuan: number): Promise<void> {
    const surcharge = Money.of(yuan, 'CNY').minor;
    return this.book.write((pages) => alterStock(pages, offerId, () => ({ surcharge })));
  }

  sellOut(offerId: string, soldOut = true): Promise<void> {
    return this.book.write((pages) => alterStock(pages, offerId, () => ({ soldOut })));
  }

  /** Plays another kind of supplier from now on. */
  behave(capabilities: Partial<Capabilities>): Promise<void> {
    return this.book.write(async (pages) =>
      pages.put('capabilities', 'all', { ...(await capabilitiesIn(pages)), ...capabilities }),
    );
  }

  /** Waits before acting, or between acting and answering. */
  stall(operation: Operation, fault: Aim & Partial<Pick<Fault, 'beforeMs' | 'afterMs'>>): Promise<void> {
    return this.lay(operation, fault);
  }

  /** Acts, and then cuts the call. */
  dropAnswers(operation: Operation, aim: Aim = {}): Promise<void> {
    return this.lay(operation, { ...aim, loses: 'answer' });
  }

  /** Cuts the call without acting. The caller cannot tell this from a dropped answer. */
  dropRequests(operation: Operation, aim: Aim = {}): Promise<void> {
    return this.lay(operation, { ...aim, loses: 'request' });
  }

  clearFaults(operation: Operation): Promise<void> {
    return this.book.write((pages) => pages.put('faults', operation, []));
  }

  /** Pays at an order's link. False when it no longer waits for payment. */
  pay(orderId: string): Promise<boolean> {
    return this.book.write((pages) => payByLink(pages, orderId, this.clock()));
  }

  /** Every order, whatever the sandbox is playing, in no useful order. */
  async orders(): Promise<(Entry['order'] & Pick<Entry, 'sentKey' | 'travellers'>)[]> {
    const all: Entry[] = [];
    for (let after: string | null = ''; after !== null;) {
      const { entries, next } = await entriesAfter(this.book.pages, after, this.clock());
      all.push(...entries);
      after = next;
    }
    return all.map(({ order, sentKey, travellers }) => ({ ...order, sentKey, travellers }));
  }

  private lay(operation: Operation, given: Partial<Fault>): Promise<void> {
    const fault: Fault = { offerId: null, times: 1, beforeMs: 0, afterMs: 0, loses: null, ...given };
    // The newest first, so that a standing fault does not hide one laid after it.
    return this.book.write(async (pages) =>
      pages.put('faults', operation, [fault, ...((await pages.get('faults', operation)) ?? [])]),
    );
  }
}
