import { itemName } from '#contracts';
import {
  alightingMinutes,
  boardingMinutes,
  clockOf,
  connectionMinutes,
  dateOf,
  formatDate,
  minutesBetween,
  rideMinutes,
  type Instant,
  type TransportOffer,
  type Words,
} from '#travel';
import { isAbroad, type RideSetting } from './rides.js';

/** A held ride among the rest of its trip. An offer is null when too little was recorded. */
export interface Onward extends Pick<RideSetting, 'held' | 'after' | 'meetings'> {
  offer: TransportOffer | null;
  nextOffer: TransportOffer | null;
}

/** The meetings that the ticket's own arrival made, and this one does not. */
function meetingsAtRisk(arrive: Instant, { held, offer, meetings }: Onward): Words[] {
  return meetings.flatMap(({ city, venue, start }) => {
    const toDoor =
      alightingMinutes(held.mode, isAbroad(held)) + rideMinutes(offer?.to.at ?? null, venue?.at ?? city.at);
    // A ticket that was tight already, but landed before the start, is only made worse.
    const wasFor = city.id === held.to.id && held.arrive !== null && minutesBetween(held.arrive, start) > 0;
    if (!wasFor || minutesBetween(arrive, start) >= toDoor) return [];
    return {
      zh: `可能赶不上 ${formatDate(dateOf(start), 'zh')} ${clockOf(start)} 在${city.name.zh}的会议。`,
      en: `You may miss the start of the meeting in ${city.name.en} on ${formatDate(dateOf(start), 'en')} at ${clockOf(start)}.`,
    };
  });
}

function connectionAtRisk(arrive: Instant, { held, after, offer, nextOffer }: Onward): Words[] {
  if (!after?.depart) return [];
  const needed =
    offer && nextOffer
      ? connectionMinutes(offer, nextOffer, isAbroad(held) || isAbroad(after))
      : alightingMinutes(held.mode, isAbroad(held)) + boardingMinutes(after.mode, isAbroad(after));
  if (minutesBetween(arrive, after.depart) >= needed) return [];
  const [{ zh, en }, leaves] = [itemName(after), clockOf(after.depart)];
  return [
    { zh: `可能赶不上 ${leaves} 出发的 ${zh}。`, en: `You may miss ${en}, which leaves at ${leaves}.` },
  ];
}

/** What arriving then, rather than as ticketed, puts at risk. It allows the times that planning allows. */
export function risksOf(arrive: Instant, onward: Onward): Words[] {
  const { arrive: ticketed } = onward.held;
  if (!ticketed || minutesBetween(ticketed, arrive) <= 0) return [];
  return [...meetingsAtRisk(arrive, onward), ...connectionAtRisk(arrive, onward)];
}
