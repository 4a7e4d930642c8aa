import { itemName, type BookedLeg, type DisruptionKind } from '#contracts';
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
export const BE_EARLY: Words = {
  zh: '请按新的时间到机场；赶不上的话，可以在对话里要求改签。预订没有任何改动。',
  en: 'Be at the airport for the new time. If you cannot, ask here for another flight. Your booking is unchanged.',
};
export const FOR_THE_DESK: Words = {
  zh: '请向航空公司核实，与出行人商定替代办法，并记下处理结果。',
  en: 'Check with the airline, agree on a way forward with the traveller, and note what was done.',
};

function when(instant: Instant): Words {
  return inBoth((language) => `${formatDate(dateOf(instant), language)} ${clockOf(instant)}`);
}

export function titleOf(leg: BookedLeg, { status }: Report, kind: DisruptionKind): Words {
  const { zh, en } = itemName(leg);
  if (kind === 'cancelled') return { zh: `${zh} 据报已取消`, en: `${en} is reported cancelled` };
  if (kind === 'diverted') return { zh: `${zh} 据报备降或返航`, en: `${en} is reported diverted` };
  if (kind === 'brought_forward') {
    const early = minutesBetween(status.depart, leg.depart ?? status.depart);
    return {
      zh: `${zh} 提前 ${formatMinutes(early, 'zh')}起飞`,
      en: `${en} now leaves ${formatMinutes(early, 'en')} earlier`,
    };
  }
  const late = minutesBetween(leg.arrive ?? status.arrive, status.arrive);
  return {
    zh: `${zh} 延误约 ${formatMinutes(late, 'zh')}`,
    en: `${en} is about ${formatMinutes(late, 'en')} late`,
  };
}

/** A cancellation or a diversion is passed on in the source's own word. */
export function reportText({ date }: BookedLeg, { status, source }: Report, kind: DisruptionKind): Words {
  const { said } = status;
  if (kind === 'cancelled' || kind === 'diverted') {
    return {
      zh: `${source.zh}显示 ${formatDate(date, 'zh')}的这个航班${said ? `状态为「${said}」` : kind === 'cancelled' ? '已取消' : '已备降'}，请以航空公司的通知为准。`,
      en: `${source.en} lists this flight on ${formatDate(date, 'en')} as ${said ? `“${said}” (${kind})` : kind}. The airline has the last word.`,
    };
  }
  const [depart, arrive] = [when(status.depart), when(status.arrive)];
  const expected =
    kind === 'delayed'
      ? { zh: '预计不早于', en: 'will not leave before' }
      : { zh: '改为', en: 'now leaves at' };
  const leaves = hasLeft(status) ? { zh: '已于', en: 'left at' } : expected;
  return {
    zh: `根据${source.zh}的数据，航班${leaves.zh} ${depart.zh} 起飞，约 ${arrive.zh} 到达（均为当地时间）。`,
    en: `Going by ${source.en}, it ${leaves.en} ${depart.en} and arrives at about ${arrive.en}, in local times.`,
  };
}

export function readyText({ number, date, depart }: BookedLeg): Words {
  const { zh, en } = depart ? when(depart) : inBoth((language) => formatDate(date, language));
  return {
    zh: `已备好改乘 ${number}（${zh}）的方案，确认之前预订不会有任何改动。`,
    en: `A change to ${number} (${en}) is ready to confirm. Nothing changes until then.`,
  };
}
