import type { Action } from '#contracts';
import { cityById } from '#gazetteer';
import type { City, TripBrief } from '#travel';
import type { Desk, Trip } from '../../desk.js';
import { readingOf, type Reading } from './reading.js';

export type TripEdit = Extract<Action, { type: 'edit_brief' | 'set_pins' }>;

export function isTripEdit(action: Action | null): action is TripEdit {
  return action?.type === 'edit_brief' || action?.type === 'set_pins';
}

/** A form's cities and colleagues count only by id: a city's region decides its nightly cap. */
async function vetted(brief: TripBrief, { colleagues }: Desk): Promise<TripBrief> {
  const known = (city: City | null): City | null => city && cityById(city.id);
  const people = await colleagues.find(brief.companions.map(({ id }) => id));
  return {
    ...brief,
    legs: brief.legs.map((leg) => ({ ...leg, from: known(leg.from), to: known(leg.to) })),
    meetings: brief.meetings.map((meeting) => ({ ...meeting, city: known(meeting.city) })),
    openStay: brief.openStay && { ...brief.openStay, city: known(brief.openStay.city) },
    companions: people.slice(0, brief.travellers - 1).map(({ id, name }) => ({ id, name })),
    weights:
      brief.weights && Object.values(brief.weights).some((weight) => weight > 0) ? brief.weights : null,
    unread: [],
  };
}

export async function readEdit(edit: TripEdit, { brief }: Trip, desk: Desk): Promise<Reading> {
  return readingOf(
    edit.type === 'edit_brief' ? await vetted(edit.brief, desk) : { ...brief, pins: edit.pins, unread: [] },
  );
}
