import { itemName, type BookedLeg } from '#contracts';
import {
  clockOf,
  dateOf,
  formatDate,
  formatMinutes,
  inBoth,
  minutesBetween,
  type Instant,
  type Words,
} from '#travel';
import { hasLeft } from './rhythm.js';
import type { Report } from './work.js';

export const CARD_NOTICE: Words = {
  zh: '这是供应商现在的报价。航班取消或延误时，航空公司可能免费改签，确认前不妨先问一下。',
  en: 'This is the supplier’s quote as it stands. The airline may move you free of charge after a cancellation or delay, so consider asking it first.',
};
export const WITH_THE_DESK: Words = {
  zh: '没有找到可以直接改签的合适航班，已转交差旅服务台。预订没有任何改动。',
  en: 'No suitable flight can be changed to here, so the travel desk has the case. Your booking is unchanged.',
};
export const FOR_THE_DESK: Words = {
  zh: '请向航空公司核实，与出行人商定替代办法，并记下处理结果。',
  en: 'Check with the airline, agree on a way forward with the traveller, and note what was done.',
};

function when(instant: Instant): Words {
  return inBoth((language) => `${formatDate(dateOf(instant), language)} ${clockOf(instant)}`);
}

export function titleOf(leg: BookedLeg, { status }: Report): Words {
  const { zh, en } = itemName(leg);
  if (status.state === 'cancelled') return { zh: `${zh} 据报已取消`, en: `${en} is reported cancelled` };
  const late = minutesBetween(leg.arrive ?? status.arrive, status.arrive);
  return {
    zh: `${zh} 延误约 ${formatMinutes(late, 'zh')}`,
    en: `${en} is about ${formatMinutes(late, 'en')} late`,
  };
}

/** A cancellation is passed on in the source's own word. */
export function reportText({ date }: BookedLeg, { status, source }: Report): Words {
  const { state, said } = status;
  if (state === 'cancelled') {
    return {
      zh: `${source.zh}显示 ${formatDate(date, 'zh')}的这个航班${said ? `状态为「${said}」` : '已取消'}，请以航空公司的通知为准。`,
      en: `${source.en} lists this flight on ${formatDate(date, 'en')} as ${said ? `“${said}” (cancelled)` : 'cancelled'}. The airline has the last word.`,
    };
  }
  const [depart, arrive] = [when(status.depart), when(status.arrive)];
  return {
    zh: `根据${source.zh}的数据，航班${hasLeft(status) ? `已于 ${depart.zh} 起飞` : `预计不早于 ${depart.zh} 起飞`}，约 ${arrive.zh} 到达（均为当地时间）。`,
    en: `Going by ${source.en}, it ${hasLeft(status) ? 'left at' : 'will not leave before'} ${depart.en} and arrives at about ${arrive.en}, in local times.`,
  };
}

export function readyText({ number, date, depart }: BookedLeg): Words {
  const { zh, en } = depart ? when(depart) : inBoth((language) => formatDate(date, language));
  return {
    zh: `已备好改乘 ${number}（${zh}）的方案，确认之前预订不会有任何改动。`,
    en: `A change to ${number} (${en}) is ready to confirm. Nothing changes until then.`,
  };
}
