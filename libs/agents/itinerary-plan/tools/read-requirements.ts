import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { completeBrief, reviseBrief, type Question, type Setting } from '#language';
import type { Supplier } from '#suppliers';
import { dateOf, type Authorisation, type City, type Spot, type TripBrief } from '#travel';
import type { Trip } from '../../desk.js';
import { announce, tool } from '../../errand.js';
import { REQUIREMENTS } from '../results.js';
import { authorise, followRequest, goesTo } from '../travel-request.js';

import { onlyOnce } from '../worksheet.js';

const MOST_WISHES = 20;

const NO_REQUEST: Question = {
  text: {
    zh: '你目前没有已批准的出差申请。告诉我去哪里、哪天去，我照样可以先做方案。',
    en: 'You have no approved travel request at the moment. Tell me where and when, and I can plan without one.',
  },
  choices: [],
};

interface Reading {
  brief: TripBrief;
  newTrip: boolean;
  doubt: Question | null;
}

function read(current: Trip | null, text: string, setting: Setting, requests: Authorisation[]): Reading {
  const revision = reviseBrief(current?.brief ?? null, text, setting);
  if (revision.leaveRequest) return { ...revision, brief: { ...revision.brief, requestId: null } };
  if (!revision.followRequest) return revision;
  const said = reviseBrief(null, text, setting).brief;
  const request = requests.find((each) => goesTo(each, said)) ?? requests[0];
  if (!request) return { ...revision, doubt: said.legs[0]?.to ? revision.doubt : NO_REQUEST };
  // The meetings and wishes of a trip to the same place are kept; any other trip is left as it is.
  const kept = current && goesTo(request, current.brief) ? { ...revision.brief, legs: said.legs } : null;
  return {
    brief: followRequest(request, kept ?? said, dateOf(setting.now)),
    newTrip: !kept,
    doubt: revision.doubt,
  };
}

/** The supplier's position comes first, since its stations and hotels are on the same map. */
async function locateSpots(brief: TripBrief, supplier: Supplier): Promise<TripBrief> {
  const located = async (spot: Spot | null, city: City | null | undefined): Promise<Spot | null> =>
    spot && city ? { name: spot.name, at: (await supplier.locate(city, spot.name))?.at ?? spot.at } : spot;
  const meetings = brief.meetings.map(async (meeting) => ({
    ...meeting,
    venue: await located(meeting.venue, meeting.city),
  }));
  const near = located(brief.lodging.near, brief.openStay?.city ?? brief.legs[0]?.to);
  return { ...brief, meetings: await Promise.all(meetings), lodging: { ...brief.lodging, near: await near } };
}

function withWishes(brief: TripBrief, wishes: string[]): TripBrief {
  const overlaps = (words: string): boolean =>
    wishes.some((wish) => wish.includes(words) || words.includes(wish));
  const others = brief.wishes.filter((wish) => !overlaps(wish));
  const unread = brief.unread.filter((words) => !overlaps(words));
  return { ...brief, wishes: [...others, ...wishes].slice(-MOST_WISHES), unread };
}

function revised(current: Trip | null, brief: TripBrief): Trip {
  if (!current) return { id: randomUUID(), revision: 1, brief };
  return isDeepStrictEqual(current.brief, brief)
    ? current
    : { id: current.id, revision: current.revision + 1, brief };
}

export const readRequirements = tool({
  ...REQUIREMENTS,
  description: 'Reads the message and the approved travel request into the trip brief.',
  input: z.object({}),
  show: ({ question }) => ({ hasQuestion: question !== null }),
  async run(_, use) {
    // The message is applied once: "a day later", read twice, would move the trip two days.
    onlyOnce(use, REQUIREMENTS);
    const { text, wishes, now, desk } = use.context;
    const setting = { now, baseCity: desk.traveller.baseCity };
    const [current, requests] = await Promise.all([desk.trips.current(), desk.trips.authorisations()]);
    const reading = read(current, text, setting, requests);
    const { brief, question } = completeBrief(withWishes(reading.brief, wishes), setting);
    const trip = revised(reading.newTrip ? null : current, await locateSpots(brief, desk.supplier));
    if (trip !== current) {
      use.write(() => desk.trips.saveBrief(trip));
      announce(use, {
        type: 'brief.updated',
        data: { tripId: trip.id, revision: trip.revision, brief: trip.brief },
      });
    }
    return { trip, question: reading.doubt ?? question, ...authorise(trip.brief, requests) };
  },
});
