import { Injectable } from '@nestjs/common';
import { Bookings, isSandbox, shownBooking, type BookingMove, type BookingRecord } from '#bookings';
import { itemName, shareRefund, type Account, type BookingStep, type NamedPerson } from '#contracts';
import { Ledger, netOf, Payments, type Posting } from '#payments';
import { People } from '#people';
import { Purchases, type PurchaseRecord } from '#purchases';
import { listed, Money, type Words } from '#travel';
import { payeesOf, payerOf } from './payers.js';

const PURCHASE = 'purchase';
const SETTLING: BookingStep[] = ['issued', 'changed', 'cancelled', 'failed', 'dropped'];

/** Debits the cost centre's expense, and credits `credit`; a negative amount does the reverse. */
type Spend = (kind: Posting['kind'], credit: Account, amount: Money) => Promise<void>;

/** What is left of a personal share after the step. */
function borne(share: Money, { step, booking: { price }, fee }: BookingMove): Money {
  if (step === 'issued' || step === 'changed') return share;
  return share.minus(step === 'cancelled' && fee && price ? shareRefund(share, price, fee) : share);
}

/** How the step moves the price that has been paid. */
function orderSum({ step, before, fee, refund }: BookingMove, price: Money): [Posting['kind'], Money] {
  if (step === 'changed') return ['change', price.minus(before?.price ?? price)];
  // The whole price comes back and the fee is charged, so that fees can be told apart.
  if (step === 'cancelled')
    return ['refund', (refund && fee ? refund.plus(fee) : (refund ?? price)).times(-1)];
  return ['charge', step === 'issued' ? price : price.times(0)];
}

function reasonFor({ step, booking }: BookingMove): Words {
  const { zh, en } = itemName(booking.item);
  if (step === 'changed') return { zh: `${zh} 已变更。`, en: `${en} was changed.` };
  if (step === 'cancelled') return { zh: `${zh} 已取消。`, en: `${en} was cancelled.` };
  return { zh: `${zh} 没有订成。`, en: `${en} was not booked.` };
}

/** Asks for personal shares, and posts each step of a booking in the transaction that records it. */
@Injectable()
export class Bookkeeping {
  constructor(
    private readonly bookings: Bookings,
    private readonly payments: Payments,
    private readonly ledger: Ledger,
    private readonly people: People,
    purchases: Purchases,
  ) {
    bookings.onMove((move) => this.post(move));
    purchases.collectSharesWith((purchase, shared) => this.collect(purchase, shared));
    payments.handle(PURCHASE, {
      paid: (id) => purchases.paid(id),
      unpaid: (id, why) => purchases.unpaid(id, why),
    });
  }

  /** A share that no channel can take does not stop the trip: it is posted as owed by the employee. */
  private async collect(
    { id, buyerId, conversationId }: PurchaseRecord,
    shared: BookingRecord[],
  ): Promise<'wait' | 'paid'> {
    const names = shared.map(({ item }) => itemName(item));
    const asked = await this.payments.ask({
      ...{ kind: PURCHASE, subject: id, conversationId, payer: await this.named(buyerId) },
      title: listed(names),
      costCentre: shared[0]?.costCentre ?? null,
      parts: shared.flatMap(({ id: bookingId, personalShare: amount }) =>
        amount ? { bookingId, amount } : [],
      ),
      sandbox: shared.every(isSandbox),
    });
    return asked ? 'wait' : 'paid';
  }

  private async post(move: BookingMove): Promise<void> {
    const { step, booking } = move;
    const { id, purchaseId, ownerId, buyerId, costCentre, item } = booking;
    // What was booked elsewhere was paid for elsewhere.
    if (!purchaseId || !SETTLING.includes(step)) return;
    const [detail] = await this.bookings.withHistory([shownBooking(booking)]);
    const spend: Spend = async (kind, credit, amount) =>
      this.ledger.post({
        cause: `booking:${id}:${detail?.history.length ?? 0}:${kind}:${credit}`,
        person: await this.named(credit === 'owed_to_employee' ? (buyerId ?? ownerId) : ownerId),
        ...{ kind, debit: 'travel_expense', credit, amount, costCentre, bookingId: id },
        ...{ text: itemName(item), sandbox: isSandbox(booking) },
      });
    await this.postOrder(move, spend);
    await this.postShare(move, spend);
  }

  private async postOrder(move: BookingMove, spend: Spend): Promise<void> {
    const { id, price } = move.booking;
    if (!price) return;
    const [kind, sum] = orderSum(move, price);
    const fee = move.fee ?? sum.times(0);
    const posted = await this.ledger.ofBooking(id);
    const back = sum.plus(fee).times(-1);
    const { companyFirst, rest } =
      back.minor > 0 ? payeesOf(back, posted) : { companyFirst: sum.times(0), rest: payerOf(move, posted) };
    await spend(kind, 'company_account', companyFirst.times(-1));
    await spend(kind, rest, sum.plus(companyFirst));
    await spend('fee', rest, fee);
  }

  /** Brings the ledger to what the person now bears: first from what they paid, and the rest as a debt. */
  private async postShare(move: BookingMove, spend: Spend): Promise<void> {
    const { id, personalShare } = move.booking;
    const share = personalShare ?? move.before?.personalShare?.times(0);
    if (!share) return;
    const due = borne(share, move);
    const paid = await this.payments.keepAtMost(id, due, reasonFor(move));
    const posted = (await this.ledger.ofBooking(id)).filter(({ kind }) => kind === 'share');
    for (const [account, target] of [
      ['shares_held', paid],
      ['owed_by_employee', due.minus(paid)],
    ] as const) {
      await spend('share', account, new Money(netOf(posted, account), share.currency).minus(target));
    }
  }

  private async named(id: string): Promise<NamedPerson> {
    const { name } = await this.people.get(id);
    return { id, name };
  }
}
