import { addDays, daysBetween, TRIP_LIMITS, type LocalDate, type TripBrief, type Words } from '#travel';
import { ask, dayChoices, dayWords, TOO_MANY, type Blank, type DayAnswer } from '../questions.js';
import { endDate, returnLeg, startDate } from '../route.js';
import { firstOf, soon, type Check } from './check.js';

interface StatedDay {
  date: LocalDate | null;
  blank: Blank;
  answer: DayAnswer;
  name: Words;
}

/** Meetings come first, because the days of travel may have been assumed from them. */
function daysOf(brief: TripBrief): StatedDay[] {
  const { legs, meetings, openStay } = brief;
  const days = [
    ...meetings.map(({ date }, index): StatedDay => ({
      date,
      blank: { part: 'meeting', index },
      answer: 'meet',
      name: { zh: '会议', en: 'meeting' },
    })),
    ...legs.map((leg, index): StatedDay => {
      const blank: Blank = { part: 'leg', index };
      if (leg === returnLeg(brief))
        return { date: leg.date, blank, answer: 'back', name: { zh: '返程', en: 'return' } };
      return {
        date: leg.date,
        blank,
        answer: index === 0 ? 'leave' : 'bare',
        name: { zh: '出发', en: 'departure' },
      };
    }),
  ];
  if (!openStay) return days;
  return [
    ...days,
    {
      date: openStay.checkIn,
      blank: { part: 'check_in' },
      answer: 'check_in',
      name: { zh: '入住', en: 'check-in' },
    },
    {
      date: openStay.checkOut,
      blank: { part: 'check_out' },
      answer: 'check_out',
      name: { zh: '退房', en: 'check-out' },
    },
  ];
}

export const outOfReach: Check = (brief, today) =>
  firstOf(daysOf(brief), ({ date, blank, answer, name }) => {
    if (!date) return null;
    const day = dayWords(date);
    const booked = blank.part === 'leg' && brief.legs[blank.index]?.booked;
    if (date < today && !booked) {
      const now = dayWords(today);
      const start = answer === 'back' || answer === 'check_out' ? startDate(brief) : null;
      const question = ask(
        `${name.zh}日期 ${day.zh} 已经过去了（今天是 ${now.zh}）。要改到哪天？`,
        `The ${name.en} date, ${day.en}, is in the past (today is ${now.en}). Which day should it be?`,
        dayChoices(answer, soon(start ?? today), today),
      );
      return { question, blank };
    }
    if (daysBetween(today, date) <= TRIP_LIMITS.daysAhead) return null;
    const question = ask(
      `${name.zh}日期 ${date} 太远了，最多只能提前 ${TRIP_LIMITS.daysAhead} 天规划。要改到哪天？`,
      `The ${name.en} date, ${date}, is too far off: I can plan up to ${TRIP_LIMITS.daysAhead} days ahead. Which day should it be?`,
    );
    return { question, blank };
  });

export const missingDay: Check = (brief, today) => {
  const { legs, openStay } = brief;
  const gap = firstOf(legs, (leg, index) => {
    if (leg.date) return null;
    const blank: Blank = { part: 'leg', index };
    const previous = legs[index - 1]?.date;
    const days = previous ? [1, 2, 0].map((count) => addDays(previous, count)) : soon(today);
    if (leg === returnLeg(brief)) {
      const choices = [...dayChoices('back', days, today), { zh: '单程', en: 'One way' }];
      return { question: ask('哪天回来？', 'Which day are you coming back?', choices), blank };
    }
    const { zh, en } = leg.to?.name ?? { zh: '', en: '' };
    return {
      question: ask(
        `哪天去${zh}？`,
        `Which day are you going to ${en}?`,
        dayChoices(previous ? 'bare' : 'leave', days, today),
      ),
      blank,
    };
  });
  if (gap || !openStay || openStay.checkIn) return gap;
  const question = ask(
    '哪天入住？',
    'Which day do you check in?',
    dayChoices('check_in', soon(today), today),
  );
  return { question, blank: { part: 'check_in' } };
};

export const outOfOrder: Check = (brief, today) => {
  const gap = firstOf(brief.legs, (leg, index) => {
    const previous = brief.legs[index - 1]?.date;
    if (!leg.date || !previous || leg.date >= previous) return null;
    const [day, before] = [dayWords(leg.date), dayWords(previous)];
    const days = [1, 2, 0].map((count) => addDays(previous, count));
    const question =
      leg === returnLeg(brief)
        ? ask(
            `返程日期 ${day.zh} 早于出发日期 ${before.zh}。哪天回来？`,
            `The return, ${day.en}, is before the departure, ${before.en}. Which day are you coming back?`,
            dayChoices('back', days, today),
          )
        : ask(
            `第 ${index + 1} 段的日期 ${day.zh} 早于上一段的 ${before.zh}。这一段哪天走？`,
            `Leg ${index + 1}, on ${day.en}, is before the leg ahead of it, on ${before.en}. Which day should it be?`,
            dayChoices('bare', days, today),
          );
    return { question, blank: { part: 'leg', index } };
  });
  const { checkIn, checkOut } = brief.openStay ?? {};
  if (gap || !checkIn || !checkOut || checkOut > checkIn) return gap;
  const [out, into] = [dayWords(checkOut), dayWords(checkIn)];
  const question = ask(
    `退房日期 ${out.zh} 不在入住日期 ${into.zh} 之后。哪天退房？`,
    `The check-out, ${out.en}, is not after the check-in, ${into.en}. Which day do you check out?`,
    dayChoices('check_out', [addDays(checkIn, 1), addDays(checkIn, 2)], today),
  );
  return { question, blank: { part: 'check_out' } };
};

export const tooLong: Check = (brief) => {
  const [start, end] = [startDate(brief), endDate(brief) ?? brief.legs.at(-1)?.date];
  if (!start || !end || daysBetween(start, end) < TRIP_LIMITS.days) return null;
  return {
    question: TOO_MANY.days,
    blank: brief.openStay ? { part: 'check_out' } : { part: 'leg', index: brief.legs.length - 1 },
  };
};
