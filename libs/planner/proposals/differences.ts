import { Money, type Proposal, type Words } from '#travel';
import { en, zh } from '../review/wording.js';

export type Figures = Pick<Proposal, 'total' | 'doorToDoorMinutes'>;

/** `省 ¥120，但路上多花2小时`, `¥120 less but 2 h slower`. Null when price and time are the same. */
export function differenceFrom(other: Figures, { total, doorToDoorMinutes }: Figures): Words | null {
  const dearer = total.currency === other.total.currency ? total.minor - other.total.minor : 0;
  const slower = doorToDoorMinutes - other.doorToDoorMinutes;
  const amount = new Money(Math.abs(dearer), total.currency);
  const minutes = Math.abs(slower);
  const price = dearer !== 0 && {
    zh: `${dearer > 0 ? '贵' : '省'} ${amount.format('zh')}`,
    en: `${amount.format('en')} ${dearer > 0 ? 'dearer' : 'cheaper'}`,
  };
  const time = slower !== 0 && {
    zh: `路上${slower > 0 ? '多' : '少'}花${zh.minutes(minutes)}`,
    en: `${en.minutes(minutes)} ${slower > 0 ? 'slower' : 'quicker'}`,
  };
  if (!price || !time) return price || time || null;
  const tradeOff = dearer * slower < 0;
  return {
    zh: `${price.zh}，${tradeOff ? '但' : ''}${time.zh}`,
    en: `${price.en} ${tradeOff ? 'but' : 'and'} ${time.en}`,
  };
}
