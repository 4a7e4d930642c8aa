import { clockOf, dateOf, epochMinutes, type ReadyLeg, type TransportOffer } from '#travel';
import type { Setting } from './candidate.js';
import { shortage, type Cause } from './causes.js';
import type { LegPlace, Passage } from './passage.js';
import { isHub } from './places.js';

export function isService(asked: string, { number }: TransportOffer): boolean {
  const plain = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  return plain(asked) === plain(number);
}

/** China Railway numbers its high-speed trains G, D and C. */
function isConventional({ number }: TransportOffer): boolean {
  return /^[ZTKYL]?\d+$/i.test(number);
}

function outsideHours({ date, departAfter, departBefore }: ReadyLeg, { depart }: TransportOffer): boolean {
  const clock = clockOf(depart);
  // The hours asked for are those of the leg's own day, and say nothing of the evening before.
  return dateOf(depart) === date && (clock < (departAfter ?? clock) || clock > (departBefore ?? clock));
}

export function unwanted({ rides, first, last }: Passage, place: LegPlace, { brief }: Setting): Cause | null {
  const { leg, deadline } = place;
  const { service, fromHub, toHub } = leg;
  if (service && !rides.some((ride) => isService(service, ride))) return 'other_service';
  if (leg.mode && rides.some(({ mode }) => mode !== leg.mode)) return 'other_mode';
  if (leg.mode === 'train' && leg.highSpeed && leg.from.country === 'CN' && rides.some(isConventional))
    return 'slow_train';
  if (leg.class && rides.some((ride) => ride.class !== leg.class)) return 'other_class';
  if ((fromHub && !isHub(fromHub, first.from)) || (toHub && !isHub(toHub, last.to))) return 'other_hub';
  if (leg.booked) return null;
  if (outsideHours(leg, first)) return 'departure_time';
  if (deadline && epochMinutes(last.arrive) > epochMinutes(deadline)) return 'arrival_time';
  return rides.some(({ id }) => brief.declined.includes(id)) ? 'declined' : null;
}

/** What nobody can override. */
export function unworkable(passage: Passage, { leg, before }: LegPlace, setting: Setting): Cause | null {
  const { rides, first, departsBy, accessMinutes, spareBefore, spareAfter } = passage;
  const { brief, now, authorisation } = setting;
  const day = dateOf(first.depart);
  if (!leg.booked && departsBy - (before ? 0 : accessMinutes) < epochMinutes(now)) return 'departed';
  if (day < leg.date && day < (authorisation?.startDate ?? day)) return 'outside_request';
  if (spareBefore < 0) return 'misses_meeting';
  if (spareAfter < 0) return 'during_meeting';
  if (leg.booked) return null;
  return rides.map(({ seatsLeft }) => shortage(seatsLeft, brief.travellers)).find(Boolean) ?? null;
}

export function clashes(passage: Passage, { commitments }: Setting): boolean {
  const from = passage.departsBy - passage.accessMinutes;
  const until = passage.arrivesAt + passage.egressMinutes;
  return commitments.some(({ start, end }) => from < epochMinutes(end.at) && epochMinutes(start.at) < until);
}
