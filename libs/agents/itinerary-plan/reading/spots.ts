import { geocoded, isStreetAddress } from '#destinations';
import { locate } from '#gazetteer';
import type { Setting } from '#language';
import type { City, Spot, TripBrief } from '#travel';
import type { Desk } from '../../desk.js';

/**
 * The traveller's own places come first, then the supplier's, whose stations and hotels are on the same map. A map
 * service is asked for the rest, and for a street address, of which the others know only the district.
 */
export async function locateSpots(
  brief: TripBrief,
  { supplier, destination: { guide } }: Desk,
  { places = [] }: Setting,
): Promise<TripBrief> {
  const located = async (spot: Spot | null, city: City | null | undefined): Promise<Spot | null> => {
    if (!spot || !city) return spot;
    const { name } = spot;
    const own = places.find(
      (place) => place.city.id === city.id && place.name.toLowerCase() === name.toLowerCase(),
    );
    if (own) return { name, at: own.at };
    const at = (await supplier.locate(city, name))?.at ?? spot.at ?? locate(city, name)?.at;
    const exact = !at || isStreetAddress(name) ? await geocoded(guide, city, name) : null;
    return { name, at: exact ?? at ?? null };
  };
  const meetings = brief.meetings.map(async (meeting) => ({
    ...meeting,
    venue: await located(meeting.venue, meeting.city),
  }));
  const near = located(brief.lodging.near, brief.openStay?.city ?? brief.legs[0]?.to);
  return { ...brief, meetings: await Promise.all(meetings), lodging: { ...brief.lodging, near: await near } };
}
