import type { BriefLeg, Meeting, TripBrief, Words } from '#travel';
import { dayWords } from './questions.js';
import { returnLeg } from './route.js';

/** The assumption as it would be worded for the field's present value; null when the field is empty. */
export function wordsFor(field: string, brief: TripBrief): Words | null {
  const [list, index, key] = field.split('.');
  if (list === 'legs') return legWords(brief.legs[Number(index)], key, brief);
  if (list === 'meetings') return meetingWords(brief.meetings[Number(index)], key);
  if (list === 'oneWay')
    return { zh: '没有提到返程，按单程安排', en: 'One way, since no return was mentioned' };
  const day = field === 'openStay.checkOut' && brief.openStay?.checkOut && dayWords(brief.openStay.checkOut);
  return day ? { zh: `${day.zh} 退房`, en: `Checking out on ${day.en}` } : null;
}

function legWords(leg: BriefLeg | undefined, key: string | undefined, brief: TripBrief): Words | null {
  if (key === 'from' && leg?.from) {
    return { zh: `从常驻地${leg.from.name.zh}出发`, en: `Leaving from ${leg.from.name.en}, your base city` };
  }
  if (key === 'eveningBefore' && leg?.eveningBefore) {
    return {
      zh: '为了准时到达，也考虑前一天晚上出发',
      en: 'The evening before is considered too, to arrive in time',
    };
  }
  if (key !== 'date' || !leg?.date) return null;
  const day = dayWords(leg.date);
  if (leg === returnLeg(brief)) return { zh: `${day.zh} 返程`, en: `Returning on ${day.en}` };
  return { zh: `${day.zh} 出发，按会议日期推定`, en: `Travelling on ${day.en}, to fit the meetings` };
}

function meetingWords(meeting: Meeting | undefined, key: string | undefined): Words | null {
  if (key === 'city' && meeting?.city) {
    return { zh: `会议在${meeting.city.name.zh}`, en: `The meeting is in ${meeting.city.name.en}` };
  }
  if (key === 'date' && meeting?.date) {
    const day = dayWords(meeting.date);
    return { zh: `会议在 ${day.zh}`, en: `The meeting is on ${day.en}` };
  }
  if (key === 'start' && meeting?.start)
    return { zh: `会议 ${meeting.start} 开始`, en: `The meeting starts at ${meeting.start}` };
  if (key === 'end' && meeting?.end)
    return { zh: `会议 ${meeting.end} 结束`, en: `The meeting ends at ${meeting.end}` };
  return null;
}

/** A copy with only what was stated. A value that a form or a model has since changed counts as stated. */
export function withoutAssumptions(original: TripBrief): TripBrief {
  const brief: TripBrief = {
    ...original,
    legs: original.legs.map((leg) => ({ ...leg })),
    meetings: original.meetings.map((meeting) => ({ ...meeting })),
    openStay: original.openStay && { ...original.openStay },
    lodging: { ...original.lodging },
    assumptions: [],
  };
  const home = returnLeg(brief);
  for (const { field, text } of original.assumptions) {
    if (wordsFor(field, original)?.en !== text.en) continue;
    const [list, index, key = ''] = field.split('.');
    const holder = list === 'legs' || list === 'meetings' ? brief[list][Number(index)] : undefined;
    if (key === 'date' && holder && holder === brief.legs.at(-1) && brief.openStay?.checkIn === holder.date)
      brief.openStay.checkIn = null;
    if (holder) Object.assign(holder, { [key]: key === 'eveningBefore' ? false : null });
    if (field === 'legs.0.from' && home) home.to = null;
    if (field === 'openStay.checkOut' && brief.openStay) brief.openStay.checkOut = null;
  }
  return brief;
}
