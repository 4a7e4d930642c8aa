import {
  addDays,
  formatDate,
  inBoth,
  TRIP_LIMITS,
  type City,
  type Language,
  type LocalDate,
  type Words,
} from '#travel';

export interface Question {
  text: Words;
  /** The suggested answer comes first. Each is a message that `reviseBrief` understands. */
  choices: Words[];
}

/** What a bare answer, such as a day or a city alone, would fill. */
export type Blank =
  | { part: 'leg'; index: number; end?: 'from' | 'to' }
  | { part: 'meeting'; index: number }
  | { part: 'check_in' | 'check_out' };

export interface Gap {
  question: Question;
  blank: Blank | null;
}

export function ask(zh: string, en: string, choices: Words[] = []): Question {
  return { text: { zh, en }, choices };
}

export function dayWords(date: LocalDate): Words {
  return inBoth((language) => formatDate(date, language));
}

/** A day as an answer: with its year where the reader would otherwise take another. */
function dayAnswer(date: LocalDate, today: LocalDate, language: Language): string {
  return date > addDays(today, 270) ? date : formatDate(date, language);
}

const ANSWERS = {
  leave: { zh: '#出发', en: 'Leave on #' },
  back: { zh: '#回', en: 'Back on #' },
  meet: { zh: '会议改到#', en: 'Move the meeting to #' },
  check_in: { zh: '#入住', en: 'Check in on #' },
  check_out: { zh: '#退房', en: 'Check out on #' },
  bare: { zh: '#', en: '#' },
} satisfies Record<string, Words>;
export type DayAnswer = keyof typeof ANSWERS;

export function dayChoices(kind: DayAnswer, dates: LocalDate[], today: LocalDate): Words[] {
  return [...new Set(dates)]
    .filter((date) => date >= today)
    .map((date) =>
      inBoth((language) => ANSWERS[kind][language].replace('#', dayAnswer(date, today, language))),
    );
}

export const fromChoice = ({ name }: City): Words => ({ zh: `从${name.zh}出发`, en: `From ${name.en}` });
export const toChoice = ({ name }: City): Words => ({ zh: `去${name.zh}`, en: `To ${name.en}` });

export const TOO_MANY = {
  legs: ask(
    `一次行程最多 ${TRIP_LIMITS.legs} 段交通，请分成两次规划。先安排哪几站？`,
    `A trip can have at most ${TRIP_LIMITS.legs} legs, so please split it in two. Which stops come first?`,
  ),
  meetings: ask(
    `一次行程最多 ${TRIP_LIMITS.meetings} 场会议。每天只告诉我最早和最晚的一场就够了。`,
    `A trip can have at most ${TRIP_LIMITS.meetings} meetings. The first and last of each day are enough.`,
  ),
  travellers: ask(
    `一次最多为 ${TRIP_LIMITS.travellers} 人规划，更多人请分批或联系差旅服务台。这一批几个人？`,
    `I can plan for at most ${TRIP_LIMITS.travellers} people at once; split a larger group or ask the travel desk. How many are in this one?`,
    [{ zh: `${TRIP_LIMITS.travellers}个人`, en: `${TRIP_LIMITS.travellers} people` }],
  ),
  days: ask(
    `一次行程最长 ${TRIP_LIMITS.days} 天，更长的请分段规划。这一段哪天结束？`,
    `A trip can last at most ${TRIP_LIMITS.days} days, so please plan a longer one in parts. When does this part end?`,
  ),
};
