import type { BookingMove } from '#bookings';
import type { Account, LedgerEntry } from '#contracts';
import { netOf } from '#payments';
import { Money } from '#travel';

const ACCOUNTS = { company: 'company_account', employee: 'owed_to_employee' } as const;

/** Who pays what a step costs: as the travel desk says, or else whoever paid for the order. */
export function payerOf({ paidBy, booking }: BookingMove, posted: LedgerEntry[]): Account {
  if (paidBy) return ACCOUNTS[paidBy];
  const charge = posted.find(({ kind }) => kind === 'charge');
  return charge?.credit ?? (booking.paymentLink ? ACCOUNTS.employee : ACCOUNTS.company);
}

/**
 * Who gets what a supplier pays back. When both have paid towards the price, the company gets its part first, so
 * that the employee is never taken to have had money that went elsewhere.
 */
export function payeesOf(back: Money, posted: LedgerEntry[]): { companyFirst: Money; rest: Account } {
  const ofPrice = posted.filter(({ kind }) => kind === 'charge' || kind === 'change');
  const partOf = (account: Account): number => Math.max(0, -netOf(ofPrice, account));
  if (partOf(ACCOUNTS.employee) === 0) return { companyFirst: back.times(0), rest: ACCOUNTS.company };
  const companyFirst = new Money(Math.min(back.minor, partOf(ACCOUNTS.company)), back.currency);
  return { companyFirst, rest: ACCOUNTS.employee };
}
