import type { BookingRecord } from '#bookings';
import { itemName } from '#contracts';
import type { OrderOutcome } from '#suppliers';
import { inBoth, listed, sentences, type Money, type Words } from '#travel';

/** The supplier bought nothing. */
export type Loss = Extract<OrderOutcome, { kind: 'sold_out' | 'repriced' | 'refused' }>;

export function amount(money: Money | null): Words {
  return inBoth((language) => money?.format(language) ?? (language === 'zh' ? '未知金额' : 'an unknown sum'));
}

export function lostText(name: Words, confirmed: Money | null, loss: Loss): Words {
  if (loss.kind === 'sold_out') return { zh: `${name.zh} 已售罄。`, en: `${name.en} has sold out.` };
  if (loss.kind === 'refused') {
    return sentences({ zh: `${name.zh} 未能订上`, en: `${name.en} could not be booked` }, loss.reason);
  }
  const [was, now] = [amount(confirmed), amount(loss.price)];
  return {
    zh: `${name.zh} 的价格已从 ${was.zh} 变为 ${now.zh}。`,
    en: `${name.en} has gone from ${was.en} to ${now.en}.`,
  };
}

export function cancelledText(fee: Money, refund: Money | null): Words {
  const [kept, back] = [amount(fee), amount(refund)];
  return {
    zh: `已取消，手续费 ${kept.zh}，退回 ${back.zh}。`,
    en: `Cancelled, with a fee of ${kept.en} and a refund of ${back.en}.`,
  };
}

/** `lead` followed by the bookings' names; nothing when there are none. */
export function naming(lead: Words, bookings: BookingRecord[]): Words[] {
  const names = listed(bookings.map(({ item }) => itemName(item)));
  return bookings.length > 0 ? [{ zh: `${lead.zh}：${names.zh}`, en: `${lead.en}: ${names.en}` }] : [];
}
