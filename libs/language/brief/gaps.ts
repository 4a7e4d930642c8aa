import { findCity } from '#gazetteer';
import {
  addDays,
  dateOf,
  daysBetween,
  TRIP_LIMITS,
  type City,
  type LocalDate,
  type TripBrief,
  type Words,
} from '#travel';
import { dayInWeek, weekdayOf } from '../sentence/calendar.js';
import type { Setting } from '../setting.js';
import {
  ask,
  dayChoices,
  dayWords,
  fromChoice,
  toChoice,
  TOO_MANY,
  type Blank,
  type DayAnswer,
  type Gap,
} from './questions.js';
import { citiesOf, endDate, returnLeg, sameCity, startDate } from './route.js';

type Check = (brief: TripBrief, today: LocalDate, baseCity: City | null) => Gap | null;

const USUAL_CITIES = ['上海', '北京', '深圳', '广州'];

function suggestCities(word: (city: City) => Words, taken: (City | null)[]): Words[] {
  return USUAL_CITIES.flatMap((name) => findCity(name) ?? [])
    .filter((city) => !taken.some((other) => sameCity(city, other)))
    .slice(0, 3)
    .map(word);
}

function nextWorkday(date: LocalDate): LocalDate {
  return weekdayOf(date) >= 5 ? dayInWeek(date, 1, 1) : addDays(date, 1);
}

function soon(today: LocalDate): LocalDate[] {
  const first = nextWorkday(today);
  return [first, nextWorkday(first), dayInWeek(first, 1, 1)];
}

function firstOf<Item>(items: Item[], check: (item: Item, index: number) => Gap | null): Gap | null {
  return items.map(check).find((gap) => gap !== null) ?? null;
}

const tooLarge: Check = ({ legs, meetings, travellers }) => {
  if (legs.length > TRIP_LIMITS.legs) return { question: TOO_MANY.legs, blank: null };
  if (meetings.length > TRIP_LIMITS.meetings) return { question: TOO_MANY.meetings, blank: null };
  return travellers > TRIP_LIMITS.travellers ? { question: TOO_MANY.travellers, blank: null } : null;
};

const missingCity: Check = (brief, _today, baseCity) => {
  const { legs, openStay } = brief;
  const taken = [baseCity, ...citiesOf(brief)];
  if (legs.length === 0 && openStay) {
    if (openStay.city) return null;
    const choices = suggestCities(({ name }) => name, taken);
    return {
      question: ask('要在哪个城市订酒店？', 'In which city do you need a hotel?', choices),
      blank: { part: 'check_in' },
    };
  }
  const index = legs.length === 0 ? 0 : legs.findIndex((leg) => !leg.to && leg !== returnLeg(brief));
  if (index >= 0) {
    const question = ask(
      '这次要去哪个城市？',
      'Which city are you going to?',
      suggestCities(toChoice, taken),
    );
    return { question, blank: { part: 'leg', index, end: 'to' } };
  }
  if (legs[0]?.from) return null;
  const question = ask(
    '从哪个城市出发？',
    'Which city are you leaving from?',
    suggestCities(fromChoice, taken),
  );
  return { question, blank: { part: 'leg', index: 0, end: 'from' } };
};

const goesNowhere: Check = (brief) =>
  firstOf(brief.legs, ({ from, to }, index) => {
    if (!to || !sameCity(from, to)) return null;
    const { zh, en } = to.name;
    if (brief.assumptions.some(({ field }) => field === `legs.${index}.from`)) {
      const question = ask(
        `目的地${zh}就是你的常驻地。这次从哪个城市出发？`,
        `${en} is both the destination and your base city. Which city are you leaving from?`,
        suggestCities(fromChoice, [to]),
      );
      return { question, blank: { part: 'leg', index, end: 'from' } };
    }
    const question = ask(
      `出发地和目的地都是${zh}。要去哪个城市？`,
      `The journey starts and ends in ${en}. Which city are you going to?`,
      suggestCities(toChoice, [to]),
    );
    return { question, blank: { part: 'leg', index, end: 'to' } };
  });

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

const outOfReach: Check = (brief, today) =>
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

const missingDay: Check = (brief, today) => {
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

const outOfOrder: Check = (brief, today) => {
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

const tooLong: Check = (brief) => {
  const [start, end] = [startDate(brief), endDate(brief) ?? brief.legs.at(-1)?.date];
  if (!start || !end || daysBetween(start, end) < TRIP_LIMITS.days) return null;
  return {
    question: TOO_MANY.days,
    blank: brief.openStay ? { part: 'check_out' } : { part: 'leg', index: brief.legs.length - 1 },
  };
};

const strayMeeting: Check = (brief, today) =>
  firstOf(brief.meetings, ({ city, date, start, end }, index) => {
    const blank: Blank = { part: 'meeting', index };
    if (!date)
      return {
        question: ask('会议在哪天？', 'Which day is the meeting?', dayChoices('meet', soon(today), today)),
        blank,
      };
    if (!city || !start || !end) return null;
    if (end <= start) {
      return {
        question: ask(
          `会议的结束时间 ${end} 不在开始时间 ${start} 之后。会议几点到几点？`,
          `The meeting ends at ${end}, which is not after its start at ${start}. What are its hours?`,
        ),
        blank,
      };
    }
    const { legs, openStay } = brief;
    const stops = legs.flatMap((leg, at) => {
      const onward = legs[at + 1];
      if (leg === returnLeg(brief) || !(sameCity(leg.to, city) || sameCity(onward?.from, city))) return [];
      return [{ from: leg.date ?? date, to: onward?.date ?? openStay?.checkOut ?? null, leg }];
    });
    if (legs.length === 0 && sameCity(openStay?.city, city)) return null;
    const [stop] = stops;
    if (!stop) {
      const { zh, en } = city.name;
      const there = (legs[0]?.to ?? openStay?.city ?? city).name;
      const choices = [
        { zh: `会议在${there.zh}`, en: `The meeting is in ${there.en}` },
        ...(sameCity(city, legs[0]?.from) ? [] : [{ zh: `改去${zh}`, en: `Go to ${en} instead` }]),
      ];
      return {
        question: ask(
          `会议在${zh}，但${zh}不是这次行程的目的地。要改哪一个？`,
          `The meeting is in ${en}, which is not a stop on this trip. Which should change?`,
          choices,
        ),
        blank,
      };
    }
    if (stops.some(({ from, to }) => from <= date && date <= (to ?? date))) return null;
    const early = date < stop.from;
    const limit = early ? stop.from : (stop.to ?? date);
    const [day, other] = [dayWords(date), dayWords(limit)];
    const simple = early ? stop.leg === legs[0] : legs.at(-2) === stop.leg && returnLeg(brief) !== null;
    const question = ask(
      `会议在 ${day.zh}，${early ? '早于出发' : '晚于离开'}的 ${other.zh}。要改哪一个？`,
      `The meeting on ${day.en} is ${early ? 'before you travel' : 'after you leave'} on ${other.en}. Which should change?`,
      [
        ...dayChoices(early ? 'leave' : 'back', simple ? [date] : [], today),
        ...dayChoices('meet', [limit], today),
      ],
    );
    return { question, blank };
  });

const CHECKS = [
  tooLarge,
  missingCity,
  goesNowhere,
  outOfReach,
  missingDay,
  outOfOrder,
  tooLong,
  strayMeeting,
];

/** The first thing that stands between a brief, with its assumptions made, and a search. */
export function firstGap(brief: TripBrief, { now, baseCity }: Setting): Gap | null {
  for (const check of CHECKS) {
    const gap = check(brief, dateOf(now), baseCity);
    if (gap) return gap;
  }
  return null;
}
