import { sql } from './view.js';

/** Whole minor units of a stored `Money`, whose amount always has its currency's number of decimals. */
export function minorOf(money: string): string {
  return `replace(${money} ->> 'amount', '.', '')::bigint`;
}

/** Pieces of SQL about the booking `b`. */
export const booking = {
  provenance: `CASE WHEN b.sample THEN 'sample' WHEN b.purchase_id IS NULL THEN 'real'
    WHEN b.offer #>> '{source,sandbox}' = 'true' THEN 'sandbox' ELSE 'real' END`,
  /** `from>to` for a ticket, and the city for a stay. */
  route: `coalesce(b.item #>> '{city,id}', (b.item #>> '{from,id}') || '>' || (b.item #>> '{to,id}'))`,
  /** When it was bought. One made elsewhere may be recorded long after, but was bought by the day that it began. */
  month: `CASE WHEN b.purchase_id IS NULL
    THEN least(${sql.monthAt('b.created_at')}, ${sql.monthOn('b.start_date')})
    ELSE ${sql.monthAt('b.created_at')} END`,
};

/** The bookings that were bought in the period and still stand, as `b`, with their owners as `p`. */
export const STANDING_BOOKINGS = `bookings b JOIN people p ON p.id = b.owner_id
  WHERE b.status = 'confirmed' AND ${sql.inPeriod(booking.month)}
    AND ${sql.visible('b.owner_id', booking.provenance)}`;
