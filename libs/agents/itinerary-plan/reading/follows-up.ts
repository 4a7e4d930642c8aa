import { isDeepStrictEqual } from 'node:util';
import { completeBrief, reviseBrief, type Revision, type Setting, type Understanding } from '#language';
import { dateOf, type TripBrief } from '#travel';
import type { Desk } from '../../desk.js';
import type { Errand } from '../../errand.js';
import { datesOf } from '../travel-request.js';
import { spelledOut } from './choice.js';
import { addressesIn } from './companions.js';
import { settingOf } from './reading.js';

/** 多待一天 and "change my hotel" read as changes to a booking, but there may be only a plan to change. */
function reworks(before: TripBrief, { brief, newTrip, asks }: Revision, setting: Setting): boolean {
  const moved = !isDeepStrictEqual(datesOf(before), datesOf(completeBrief(brief, setting).brief));
  const swapped = asks.some(({ kind }) => kind === 'other_hotel' || kind === 'other_leg');
  return !newTrip && brief.unread.length === 0 && (moved || swapped);
}

async function isBooked(brief: TripBrief, { trips }: Desk): Promise<boolean> {
  const dates = datesOf(brief);
  return (await trips.commitments()).some(
    ({ booked, start, end }) =>
      booked &&
      dates.some((date) => date <= dateOf(end.at)) &&
      dates.some((date) => date >= dateOf(start.at)),
  );
}

export async function followsUp(
  errand: Errand,
  { intent, confident }: Understanding,
): Promise<'yes' | 'maybe' | 'no'> {
  if (confident && intent !== 'plan' && intent !== 'other' && intent !== 'book') return 'no';
  const setting = await settingOf(errand);
  const { addresses, rest } = addressesIn(await spelledOut(errand, setting));
  const trip = await errand.desk.trips.current();
  const revision = reviseBrief(trip?.brief ?? null, rest, setting);
  if (intent === 'book' && confident) {
    return trip && reworks(trip.brief, revision, setting) && !(await isBooked(trip.brief, errand.desk))
      ? 'yes'
      : 'no';
  }
  // Routing reads without the person's own places, so it cannot know that one of them is a destination.
  const ownPlace = setting.places?.some(({ name }) => rest.toLowerCase().includes(name.toLowerCase()));
  if (!(trip ?? ownPlace) || !(revision.changed || addresses.length > 0)) return 'no';
  // A model, where there is one, weighs a train against a flight better than two lines of figures.
  const weighing = revision.asks.some(({ kind }) => kind === 'compare_modes');
  return revision.brief.unread.length === 0 && !weighing ? 'yes' : 'maybe';
}
