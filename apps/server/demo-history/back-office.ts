import { randomUUID } from 'node:crypto';
import type { BookingRecord } from '#bookings';
import { itemName } from '#contracts';
import type { EntryRecord } from '#payments';
import { formatDate, Money } from '#travel';
import type { NewTask } from '#travel-desk';

const CHANGE_FEE = Money.of(120, 'CNY');
const UNBOOKED_FEE = Money.of(50, 'CNY');
/** One flight in so many was changed, a day after it was bought. */
const CHANGED_EVERY = 9;
const DAY_MS = 86_400_000;

const isFlight = ({ item }: BookingRecord): boolean => item.kind === 'leg' && item.mode === 'flight';

/** What the ledger would hold for these. As sandbox money, so that no balance adds it to the company's own. */
export function entriesOf(bought: BookingRecord[]): EntryRecord[] {
  const entry = (booking: BookingRecord, kind: 'charge' | 'fee', amount: Money | null): EntryRecord[] => {
    const { id, item, travellers, costCentre, createdAt } = booking;
    const [{ zh, en }, [person]] = [itemName(item), travellers];
    if (!amount || !person) return [];
    return [
      {
        ...{ id: randomUUID(), cause: `sample:${id}:${kind}`, kind, bookingId: id, person, costCentre },
        ...{ debit: 'travel_expense', credit: 'company_account', sandbox: true },
        ...{
          minor: amount.minor,
          currency: amount.currency,
          text: { zh: `${zh}（示例）`, en: `${en} (sample)` },
        },
        at: new Date(createdAt.getTime() + (kind === 'fee' ? DAY_MS : 0)),
      },
    ];
  };
  const changed = bought.filter(isFlight).filter((_, turn) => turn % CHANGED_EVERY === 1);
  return [
    ...bought.flatMap((booking) => entry(booking, 'charge', booking.price)),
    ...changed.flatMap((booking) => entry(booking, 'fee', CHANGE_FEE)),
  ];
}

/** Of kinds that a note closes, so that trying them out moves no money. The latest bookings come first. */
export function tasksOf(bookings: BookingRecord[], today: string): NewTask[] {
  const about = ({
    id,
    travellers,
  }: BookingRecord): Omit<NewTask, 'kind' | 'title' | 'detail' | 'item' | 'amount'> => ({
    ...{ subject: `sample:${id}`, bookingId: id, travellers },
    ...{ conversationId: null, neededAt: null, sandbox: true },
  });
  const tasks: NewTask[] = [];
  const ahead = bookings.find((booking) => isFlight(booking) && booking.startDate > today);
  if (ahead) {
    const { zh, en } = itemName(ahead.item);
    tasks.push({
      ...{ ...about(ahead), kind: 'disruption', item: ahead.item, amount: ahead.price },
      title: {
        zh: `${zh} 已取消，${formatDate(ahead.startDate, 'zh')}（示例）`,
        en: `${en} is cancelled, ${formatDate(ahead.startDate, 'en')} (sample)`,
      },
      detail: {
        zh: '航空公司取消了返程航班，当天没有可改签的航班。请联系出行人另行安排，并写明结果。',
        en: 'The airline cancelled the flight home, and no other is on sale that day. Arrange another way with the traveller, and note which.',
      },
    });
  }
  const paid = bookings.find((booking) => isFlight(booking) && booking.supplier !== null);
  if (paid?.price) {
    const [{ zh, en }, kept] = [itemName(paid.item), paid.price.plus(UNBOOKED_FEE)];
    tasks.push({
      ...{ ...about(paid), kind: 'reconcile', item: null, amount: UNBOOKED_FEE },
      title: {
        zh: `对账差异：${UNBOOKED_FEE.format('zh')}（示例）`,
        en: `Difference in the books: ${UNBOOKED_FEE.format('en')} (sample)`,
      },
      detail: {
        zh: `${zh}：供应商实收 ${kept.format('zh')}，账本中为 ${paid.price.format('zh')}。`,
        en: `${en}: the supplier has kept ${kept.format('en')}, and the ledger has ${paid.price.format('en')}.`,
      },
    });
  }
  return tasks;
}
