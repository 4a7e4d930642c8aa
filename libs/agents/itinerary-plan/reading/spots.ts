import { locate } from '#gazetteer';
import type { Setting } from '#language';
import type { Supplier } from '#suppliers';
import type { City, Spot, TripBrief } from '#travel';

/** The traveller's own places come first, then the supplier's, whose stations and hotels are on the same map. */
export async function locateSpots(
  brief: TripBrief,
  supplier: Supplier,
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
    return { name, at: at ?? null };
  };
  const meetings = brief.meetings.map(async (meeting) => ({
    ...meeting,
    venue: await located(meeting.venue, meeting.city),
  }));
  const near = located(brief.lodging.near, brief.openStay?.city ?? brief.legs[0]?.to);
  return { ...brief, meetings: await Promise.all(meetings), lodging: { ...brief.lodging, near: await near } };
}
