import { formatDate, stopsOf, type Drop, type ReadyBrief, type Words } from '#travel';
import { CAUSES } from '../scoring/causes.js';
import type { Candidates } from '../scoring/score.js';
import type { SlotCount } from '../scoring/tally.js';

const CAUSES_NAMED = 3;

export interface Obstacle {
  constraint: string;
  text: Words;
}

function subjectOf({ slot }: SlotCount, brief: ReadyBrief): Words {
  const leg = slot.kind === 'leg' ? brief.legs[slot.index] : undefined;
  if (!leg) {
    const { zh, en } = stopsOf(brief)[slot.index]?.city.name ?? { zh: '', en: '' };
    return { zh: `${zh}的房间`, en: `room in ${en}` };
  }
  const kind = { train: { zh: '火车', en: 'train' }, flight: { zh: '航班', en: 'flight' } };
  const { zh, en } = leg.mode ? kind[leg.mode] : { zh: '火车或航班', en: 'train or flight' };
  return {
    zh: `${formatDate(leg.date, 'zh')}从${leg.from.name.zh}到${leg.to.name.zh}的${zh}`,
    en: `${en} from ${leg.from.name.en} to ${leg.to.name.en} on ${formatDate(leg.date, 'en')}`,
  };
}

function emptySlot(count: SlotCount, brief: ReadyBrief): Obstacle {
  const subject = subjectOf(count, brief);
  const causes = count.causes.slice(0, CAUSES_NAMED);
  const [commonest] = causes;
  if (!commonest) {
    return {
      constraint: 'no_offers',
      text: { zh: `没有查到${subject.zh}。`, en: `No ${subject.en} was found.` },
    };
  }
  const leg = count.slot.kind === 'leg' ? brief.legs[count.slot.index] : undefined;
  if (leg?.booked && leg.service && causes.length === 1 && commonest[0] === 'other_service') {
    return {
      constraint: 'other_service',
      text: {
        zh: `在${subject.zh}中查不到你已订的 ${leg.service}。请核对班次和日期；也可以另起一个行程，只安排酒店和其余的路程。`,
        en: `Your booked ${leg.service} is not listed as a ${subject.en}. Check its number and day, or start a new trip for just the hotel and the rest of the way.`,
      },
    };
  }
  const zh = causes.map(([cause, offers]) => `${offers} 项${CAUSES[cause].zh}`).join('，');
  const en = causes.map(([cause, offers]) => `${CAUSES[cause].en} (${offers})`).join(', or ');
  return {
    constraint: commonest[0],
    text: { zh: `${subject.zh}都不可用：${zh}。`, en: `No ${subject.en} will do: each ${en}.` },
  };
}

/** What stands in the way of any trip, the budget aside. */
export function obstacleOf({ counts }: Candidates, brief: ReadyBrief, drops: readonly Drop[]): Obstacle {
  const empty = counts.filter(({ usable }) => usable === 0);
  const slot = empty.find((count) => count.slot.kind === 'leg') ?? empty[0];
  if (slot) return emptySlot(slot, brief);
  const failure = drops.findLast(({ verdict }) => verdict === 'fail');
  if (failure) {
    const { zh, en } = failure.text;
    return {
      constraint: failure.dimension,
      text: {
        zh: `可选的方案都没有通过审核，例如：${zh}。`,
        en: `Every possible trip failed the review. For example: ${en}.`,
      },
    };
  }
  return {
    constraint: 'no_combination',
    text: {
      zh: '每一段都有可选的班次，但前后时间或住宿接不上。',
      en: 'Each leg has services, but their times or the nights between them do not fit together.',
    },
  };
}
