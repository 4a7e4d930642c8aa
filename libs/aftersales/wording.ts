import { itemName, type BookedItem } from '#contracts';
import { amount } from '#purchases';
import type { ChangeQuote } from '#suppliers';
import { clockOf, formatDate, inBoth, Money, sentences, type Words } from '#travel';
import type { Step } from './steps.js';

export const STANDS: Words = { zh: '原预订保持不变。', en: 'The booking stands as it was.' };

/** `G1 北京 → 上海 (3月9日 07:00)`, or a hotel with its days. */
export function dated(item: BookedItem): Words {
  return inBoth((language) => {
    const when =
      item.kind === 'stay'
        ? `${formatDate(item.checkIn, language)} – ${formatDate(item.checkOut, language)}`
        : [formatDate(item.date, language), item.depart && clockOf(item.depart)].filter(Boolean).join(' ');
    const name = itemName(item)[language];
    return language === 'zh' ? `${name}（${when}）` : `${name} (${when})`;
  });
}

export function about(item: BookedItem, ...said: Words[]): Words {
  const [name, text] = [itemName(item), sentences(...said)];
  return { zh: `${name.zh}：${text.zh}`, en: `${name.en}: ${text.en}` };
}

/** What a change pays back; null when it pays back nothing. */
export function refundOf({ due }: Pick<ChangeQuote, 'due'>): Money | null {
  return due.minor < 0 ? new Money(-due.minor, due.currency) : null;
}

export function changedText(to: BookedItem, fee: Money, due: Money | null): Words {
  const [name, kept, refund] = [dated(to), amount(fee), due && refundOf({ due })];
  const sum = amount(refund ?? due);
  return {
    zh: `已改为 ${name.zh}，手续费 ${kept.zh}，${refund ? '退回' : '共补'} ${sum.zh}。`,
    en: `Changed to ${name.en}, with a fee of ${kept.en}; ${sum.en} ${refund ? 'is paid back' : 'is charged in all'}.`,
  };
}

export function otherFigures(quote: NonNullable<Step['quote']>): Words {
  const fee = amount(quote.fee);
  const price = 'price' in quote ? amount(quote.price) : null;
  return {
    zh: `费用已有变动，现在手续费为 ${fee.zh}${price ? `，价格为 ${price.zh}` : ''}。如仍需要，请重新发起。`,
    en: `The figures have changed: the fee is now ${fee.en}${price ? `, and the price ${price.en}` : ''}. Ask again if you still want it.`,
  };
}
