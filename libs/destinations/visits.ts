import type { MapPin } from '#contracts';
import { hubName, locate } from '#gazetteer';
import {
  dateOf,
  distanceKm,
  distinctBy,
  stopsOf,
  type Coordinates,
  type Hotel,
  type Offer,
  type Proposal,
  type ReadyBrief,
  type RoomOffer,
  type Stop,
  type Words,
} from '#travel';
import type { Visit } from './visit.js';

const MOST_OTHER_HOTELS = 15;

type Unlocated = Omit<MapPin, 'at'> & { at: Coordinates | null | undefined };

const asSpelled = (name: string): Words => ({ zh: name, en: name });
const nameOf = ({ name, nameEn }: Pick<Hotel, 'name' | 'nameEn'>): Words => ({
  zh: name,
  en: nameEn ?? name,
});

function hubPins({ index, city }: Stop, { legs }: Proposal, offers: Offer[]): Unlocated[] {
  const ends = [
    [legs.findLast(({ leg }) => leg === index), 'to'],
    [legs.find(({ leg }) => leg === index + 1), 'from'],
  ] as const;
  return ends.flatMap(([ride, end]) => {
    if (!ride) return [];
    const offer = offers.find(({ id }) => id === ride.offerId);
    return {
      kind: ride.mode === 'flight' ? 'airport' : 'station',
      name: hubName(ride[end]),
      at: (offer?.kind === 'transport' ? offer[end].at : null) ?? locate(city, ride[end])?.at,
      sandbox: false,
    };
  });
}

/** The proposal's hotel, and the nearest of the others that were on offer. */
function hotelPins({ index, city }: Stop, { stays }: Proposal, offers: Offer[]): Unlocated[] {
  const stay = stays.find(({ stop }) => stop === index);
  if (!stay) return [];
  const rooms = offers.filter((offer): offer is RoomOffer => offer.kind === 'room');
  const at = rooms.find(({ id }) => id === stay.offerId)?.hotel.at;
  const others = distinctBy(rooms, ({ hotel }) => hotel.id)
    .flatMap(({ hotel, source: { sandbox } }): MapPin[] =>
      hotel.at && hotel.cityId === city.id && hotel.id !== stay.hotelId
        ? [{ kind: 'other_hotel', name: nameOf(hotel), at: hotel.at, sandbox }]
        : [],
    )
    .sort((a, b) => distanceKm(a.at, at ?? city.at) - distanceKm(b.at, at ?? city.at));
  return [
    { kind: 'hotel', name: nameOf(stay), at, sandbox: stay.source.sandbox },
    ...others.slice(0, MOST_OTHER_HOTELS),
  ];
}

function visitAt(stop: Stop, brief: ReadyBrief, proposal: Proposal | undefined, offers: Offer[]): Visit[] {
  const { index, city, inbound, onward, meetings, lodging } = stop;
  const stay = proposal?.stays.find((each) => each.stop === index) ?? lodging;
  const arrival = proposal?.legs.findLast(({ leg }) => leg === index)?.arrive;
  const from = arrival ? dateOf(arrival) : (inbound?.date ?? stay?.checkIn);
  if (!from) return [];
  const lastDays = [from, onward?.date, stay?.checkOut, ...meetings.map(({ end }) => dateOf(end))];
  const all: Unlocated[] = [
    ...meetings.flatMap(({ venue }) =>
      venue ? { kind: 'venue' as const, name: asSpelled(venue.name), at: venue.at, sandbox: false } : [],
    ),
    ...(proposal ? [...hubPins(stop, proposal, offers), ...hotelPins(stop, proposal, offers)] : []),
  ];
  const distinct = distinctBy(all, ({ kind, name }) => `${kind} ${name.zh}`);
  return [
    {
      ...{ city, from, travellers: brief.travellers, home: brief.legs[0]?.from.country ?? null },
      to:
        lastDays
          .flatMap((day) => day ?? [])
          .sort()
          .at(-1) ?? from,
      pins: distinct.flatMap(({ at, ...pin }) => (at ? { ...pin, at } : [])),
      unplaced: distinct.flatMap(({ at, name }) => (at ? [] : name.zh)),
    },
  ];
}

/** Each stop of a trip but the one back at home. `offers` are those that it was planned from. */
export function visitsIn(brief: ReadyBrief, proposal: Proposal | undefined, offers: Offer[]): Visit[] {
  return stopsOf(brief)
    .filter(({ city, onward }) => onward ?? city.id !== brief.legs[0]?.from.id)
    .flatMap((stop) => visitAt(stop, brief, proposal, offers));
}
