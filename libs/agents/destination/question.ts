import type { Visit } from '#destinations';
import { readDestinationQuestion, type DestinationQuestion } from '#language';
import { addDays, dateOf, inZone } from '#travel';
import type { Errand } from '../errand.js';
import { isFollowUp } from '../policy/question.js';
import { visitsOf } from './briefs.js';

export const AGENT_NAME = 'destination';
/** With no dates, a question is about today and this many days after. */
const DAYS_AHEAD = 2;
const WHAT_ABOUT = /^(?:那么?去?.{1,8}|.{1,8}呢|(?:and|what about|how about) .{1,20})[?？]?$/i;

function read(text: string, { now, desk }: Errand): DestinationQuestion {
  return readDestinationQuestion(text, { now, baseCity: desk.traveller.baseCity });
}

/** 那北京呢, "what about Friday?", or a city alone. */
export function asksAgain(text: string, errand: Errand): boolean {
  const { city, country, from } = read(text, errand);
  if (country) return WHAT_ABOUT.test(text.trim());
  return (city ?? from) !== null && isFollowUp(text, errand);
}

/** News, food and sights with no place in sight may be any small talk. */
export async function isAboutAPlace(errand: Errand): Promise<boolean> {
  const { topics, city } = read(errand.text, errand);
  if (topics.length === 0) return false;
  const { desk } = errand;
  if (city || (topics !== 'all' && topics.includes('entry'))) return true;
  return (await desk.conversation.activeAgent()) === AGENT_NAME || (await desk.trips.current()) !== null;
}

/** What the message leaves out comes from the question that it follows. */
export async function questionOf(errand: Errand): Promise<DestinationQuestion> {
  const { desk, text } = errand;
  const asked = read(text, errand);
  if ((await desk.conversation.activeAgent()) !== AGENT_NAME) return asked;
  const earlier = (await desk.conversation.history()).map((exchange) => exchange.text);
  const isOurs = (said: string): boolean => read(said, errand).topics.length > 0 || asksAgain(said, errand);
  const thread = earlier.slice(earlier.findLastIndex((said) => !isOurs(said)) + 1);
  const readings = [...thread.map((said) => read(said, errand)), asked];
  const { city, country } = readings.findLast((each) => each.city) ?? asked;
  if (!asksAgain(text, errand)) return { ...asked, city, country };
  const { topics } = readings.findLast((each) => each.topics.length > 0) ?? asked;
  const { from, to } = readings.findLast((each) => each.from) ?? asked;
  return { ...asked, topics, city, country, from, to };
}

/** The stops of the current trip that are meant, or else the city that was named. None means that we must ask. */
export async function visitsAsked(asked: DestinationQuestion, { desk, now }: Errand): Promise<Visit[]> {
  const { city, country, from, to } = asked;
  const trip = await desk.trips.current();
  const plan = trip && (await desk.plans.latest(trip.id));
  const proposal = plan?.revision === trip?.revision ? plan?.proposals[0] : undefined;
  const stops = trip ? await visitsOf({ tripId: trip.id, brief: trip.brief }, proposal, desk) : [];
  const there = stops.filter((stop) =>
    country ? stop.city.country === country : !city || stop.city.id === city.id,
  );
  const then = there.filter((stop) => from && stop.from <= (to ?? from) && from <= stop.to);
  const visits = then.length > 0 ? then : there;
  const named = city ?? trip?.brief.legs[0]?.to;
  if (visits.length === 0 && named) {
    const today = dateOf(inZone(now, named.zone));
    const home = desk.traveller.baseCity?.country ?? null;
    visits.push({
      city: named,
      from: today,
      to: addDays(today, DAYS_AHEAD),
      travellers: 1,
      home,
      pins: [],
      unplaced: [],
    });
  }
  return visits.map((visit) => ({
    ...visit,
    ...(from && { from, to: to ?? from }),
    travellers: asked.travellers ?? visit.travellers,
  }));
}
