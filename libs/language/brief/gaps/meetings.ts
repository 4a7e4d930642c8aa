import { ask, dayChoices, dayWords, type Blank } from '../questions.js';
import { returnLeg, sameCity } from '../route.js';
import { firstOf, soon, type Check } from './check.js';

export const strayMeeting: Check = (brief, today) =>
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
