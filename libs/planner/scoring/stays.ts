import {
  distinctBy,
  groupBy,
  nightsBetween,
  rideMinutes,
  type LocalDate,
  type RoomOffer,
  type Stop,
} from '#travel';
import { nightsKey, nightsOf, type Nights, type StayOption, type StopOptions } from '../engine/chain.js';
import { pinOf, type SetAside, type Setting } from './candidate.js';
import { shortage } from './causes.js';
import { scorer, withoutRoom, type StayCandidate, type StopEnds } from './rooms.js';

export interface ScoredStop {
  /** Those over the nights asked for come first. */
  candidates: StayCandidate[];
  setAside: SetAside[];
  options: StopOptions;
}

function spansOf({ lodging }: Stop, { arrivals, departures }: StopEnds): Nights[] {
  const leavings = distinctBy(departures, ({ date, smallHours }) => `${date} ${smallHours}`);
  const spans = distinctBy(arrivals, ({ firstNight }) => firstNight ?? '').flatMap((arrival) =>
    leavings.flatMap((departure) => nightsOf(arrival, departure) ?? []),
  );
  const asked = lodging && lodging.checkIn < lodging.checkOut ? [lodging] : [];
  return distinctBy([...asked, ...spans], nightsKey);
}

/** One quote prices a whole stay: the shortest that has every night and, if any does, enough rooms. */
function quoteFor(quotes: RoomOffer[], dates: LocalDate[], travellers: number): RoomOffer | undefined {
  const covering = quotes
    .filter(({ nights }) => {
      const quoted = new Set(nights.map(({ date }) => date));
      return dates.every((date) => quoted.has(date));
    })
    .sort((a, b) => a.nights.length - b.nights.length);
  return covering.find(({ roomsLeft }) => !shortage(roomsLeft, travellers)) ?? covering[0];
}

/** Scores each room over each span of nights that some arrival and departure would need. */
export function scoreStop(stop: Stop, ends: StopEnds, rooms: RoomOffer[], setting: Setting): ScoredStop {
  const here = rooms.filter(({ hotel }) => hotel.cityId === stop.city.id);
  const quotesByRoom = [...groupBy(here, ({ id }) => id).values()];
  const spans = spansOf(stop, ends);
  const scoreOver = scorer(stop, ends, setting);
  const candidates: StayCandidate[] = [];
  const unpriced = new Map<string, SetAside>();
  const roomPinned = spans.length > 0 && pinOf(setting, { kind: 'stay', index: stop.index });
  const stays: StopOptions['stays'] = {
    [nightsKey(null)]: roomPinned ? [] : [withoutRoom(stop, ends, setting)],
  };

  for (const nights of spans) {
    const dates = nightsBetween(nights.checkIn, nights.checkOut);
    const score = scoreOver(nights);
    const options: StayOption[] = (stays[nightsKey(nights)] = []);
    for (const quotes of quotesByRoom) {
      const offer = quoteFor(quotes, dates, setting.brief.travellers);
      const candidate = offer && score(offer);
      if (candidate) candidates.push(candidate);
      else if (offer) unpriced.set(offer.id, { offer, cause: 'no_exchange_rate' });
      if (candidate?.excluded === null) options.push(candidate.option);
    }
  }
  const { arrivalHubs, departureHubs } = ends;
  const crossings = (arrivalHubs?.places ?? [null]).map((from) =>
    (departureHubs?.places ?? [null]).map((to) => (arrivalHubs && departureHubs ? rideMinutes(from, to) : 0)),
  );
  return { candidates, setAside: [...unpriced.values()], options: { crossings, stays } };
}
