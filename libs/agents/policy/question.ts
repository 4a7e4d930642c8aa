import { readPolicyQuestion, type PolicyQuestion } from '#language';
import { dateOf, type City, type LocalDate, type TripBrief } from '#travel';
import type { Errand } from '../errand.js';

export const AGENT_NAME = 'policy';
const FOR_A_STAY = /一共|总共|合计|总[价额]|[两二三四五六七八九十2-9]\s*个?晚|\b(?:total|nights)\b/i;
const FOR_A_NIGHT = /每晚|一晚|\/晚|\b(?:a|per) night\b/i;
const WHAT_ABOUT = /^(?:那么?.{1,12}|.{1,12}呢|(?:and|what about|how about)\b.{1,30})$/i;
const PLANNING = /[订改换就吧回]|安排|出发|规划|\b(?:plan|book|go|leave|back|return|instead)\b/i;

export interface Asked extends Pick<PolicyQuestion, 'city' | 'amount' | 'doubt'> {
  /** The words that give the topic. */
  text: string;
  date: LocalDate;
  grade: string | null;
}

function read(text: string, { now, desk }: Errand): PolicyQuestion {
  return readPolicyQuestion(text, { now, baseCity: desk.traveller.baseCity });
}

/** "What about Beijing?", "12月20日呢", or a city alone: the last question again, for another place, day or topic. */
export function isFollowUp(text: string, errand: Errand): boolean {
  const { topic, city, date } = read(text, errand);
  const bare = text.replace(/[?？。.!！]/g, '').trim();
  const names = city ? [city.name.zh, city.name.en.toLowerCase()] : [];
  const pointed = topic !== 'general' || (city ?? date) !== null;
  return pointed && (names.includes(bare.toLowerCase()) || (WHAT_ABOUT.test(bare) && !PLANNING.test(bare)));
}

/** Where the trip stops, and from which day. The way home is no stop. */
function stopsOf({ legs, openStay }: TripBrief): { city: City; date: LocalDate | null }[] {
  const stops = [
    ...legs.filter(({ to }) => to?.id !== legs[0]?.from?.id).map(({ to, date }) => ({ city: to, date })),
    { city: openStay?.city, date: openStay?.checkIn ?? null },
  ];
  return stops.flatMap(({ city, date }) => (city ? { city, date } : []));
}

/** What the message leaves out comes from the question that it follows, then from the current trip. */
export async function questionOf(errand: Errand): Promise<Asked> {
  const { desk, now } = errand;
  const earlier =
    (await desk.conversation.activeAgent()) === AGENT_NAME ? await desk.conversation.history() : [];
  const said = [...earlier.map(({ text }) => text), errand.text];
  const start = said.findLastIndex((text) => !isFollowUp(text, errand));
  const thread = said.slice(Math.max(start, 0));
  const readings = thread.map((text) => read(text, errand));
  const { amount, doubt } = read(errand.text, errand);
  const city = readings.findLast((each) => each.city)?.city;
  const date = readings.findLast((each) => each.date)?.date;

  const trip = doubt ? null : await desk.trips.current();
  const stops = trip ? stopsOf(trip.brief) : [];
  const stop = city
    ? stops.find((each) => each.city.id === city.id)
    : (stops.findLast((each) => date && each.date && each.date <= date) ?? stops[0]);
  return {
    text: thread.findLast((_, at) => at === 0 || readings[at]?.topic !== 'general') ?? errand.text,
    grade: desk.traveller.grade,
    city: city ?? stop?.city ?? null,
    date: date ?? stop?.date ?? dateOf(now),
    amount: FOR_A_STAY.test(errand.text) && !FOR_A_NIGHT.test(errand.text) ? null : amount,
    doubt,
  };
}
