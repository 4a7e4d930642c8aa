import type { z } from 'zod';
import type { Instant, Words } from '#travel';
import type { OfferSource } from '../supplier.js';
import type { DestinationAbilities } from './destination.js';
import type { FlightQuery, FlightStatus } from './flight-status.js';

/** What an outside service said. `notice` is a sentence that a person or a model can act on. */
export type Answer<Value> =
  | { status: 'ok'; value: Value }
  | { status: 'partial'; value: Value; notice: Words }
  | { status: 'empty'; notice: Words | null }
  | { status: 'failed'; retryable: boolean; notice: Words };

/** Calls allowed to one account. */
export interface Quota {
  perMinute: number;
  perDay: number;
  /** The part of `perDay` that searches may not use. */
  keptForBooking: number;
}

/** `booking` is a reprice, an order or anything done to one: it may use the calls that are kept back. */
export type Purpose = 'search' | 'booking';

/** Thrown by a line that sent nothing, because of the quota or an open breaker. */
export class NotSent extends Error {
  constructor(readonly notice: Words) {
    super(notice.en);
  }
}

/** One account at one service, and an adapter's only way out. */
export interface Line<Options = unknown> {
  /** The base address, without a final slash. */
  address: string;
  key: string | null;
  options: Options;
  /** A `fetch` that is counted against the quota, guarded by the breaker, logged and replayable. It never retries. */
  fetchFor(purpose: Purpose): typeof fetch;
  now(): Instant;
}

/** What a connected service can be asked. A failure is an answer, not a throw. */
export interface Adapter extends DestinationAbilities {
  /** The cheapest real call that proves the address and key. Its value says what was found. */
  test(signal: AbortSignal): Promise<Answer<Words>>;
  supplier?: OfferSource;
  /** `empty` when the source does not list the flight, which is no sign that it is cancelled. */
  flightStatus?: (flight: FlightQuery, signal?: AbortSignal) => Promise<Answer<FlightStatus>>;
  close?(): Promise<void>;
}

/** An outside service that an admin can connect. */
export interface Service<Options = unknown> {
  /** Stored with connections, offers and bookings, so it never changes. */
  name: string;
  title: Words;
  /** What it is for, and on what terms. */
  about: Words;
  /** The vendor's address; null when the admin must give one. */
  address: string | null;
  /** `personal`: the account may be an employee's own, whose key then serves them in place of the company's. */
  key: 'none' | 'optional' | 'company' | 'personal';
  /** Settings that are not secret. Each field's `.meta({ zh, en })` labels it in the portal. */
  options: z.ZodType<Options>;
  quota: Quota | null;
  /** Not run or endorsed by the owner of the data. */
  unofficial?: true;
  /** An admin may connect it more than once, under different names. */
  several?: true;
  open(line: Line<Options>): Adapter;
}
