import { dateOf, clockOf, type Label, type Proposal, type Words } from '#travel';
import { furthestFrom } from '../review/route.js';
import { visitsOf, type Trip } from '../review/trip.js';
import { en, zh } from '../review/wording.js';
import { differenceFrom, type Figures } from './differences.js';

type Rival = Figures & Pick<Proposal, 'labels'> & { trip: Trip };

const CIVIL_HOURS = { from: '07:30', until: '23:00' };

const NAMES: Record<Label, Words> = {
  best: { zh: '推荐方案', en: 'the recommendation' },
  cheapest: { zh: '最省的方案', en: 'the cheapest' },
  fastest: { zh: '最快的方案', en: 'the fastest' },
  preferred: { zh: '最合偏好的方案', en: 'the closest to your preferences' },
};

/** The departures and arrivals that cost the traveller sleep. */
function unsocialHours({ legs }: Trip): Words[] {
  const unsocial = (time: string): boolean => time < CIVIL_HOURS.from || time > CIVIL_HOURS.until;
  return legs.flat().flatMap(({ depart, arrive }) => {
    const [leaves, arrives] = [clockOf(depart), clockOf(arrive)];
    if (unsocial(leaves)) return { zh: `不必 ${leaves} 出发`, en: `no ${leaves} departure` };
    return unsocial(arrives) ? { zh: `不必 ${arrives} 才到`, en: `no ${arrives} arrival` } : [];
  });
}

/** The recommendation answers to the cheapest, or else to the fastest; the others answer to it. */
function standing(proposal: Rival, all: Rival[]): Words | null {
  const has = (label: Label): boolean => proposal.labels.includes(label);
  const label = (['best', 'cheapest', 'fastest'] as const).find(
    (each) => !has(each) && all.some(({ labels }) => labels.includes(each)),
  );
  const rival = label && all.find(({ labels }) => labels.includes(label));
  const difference = rival && differenceFrom(rival, proposal);
  if (label && rival && difference) {
    const [spared] = unsocialHours(proposal.trip).length === 0 ? unsocialHours(rival.trip) : [];
    return {
      zh: `比${NAMES[label].zh}${difference.zh}${spared ? `，也${spared.zh}` : ''}`,
      en: `${difference.en} than ${NAMES[label].en}${spared ? `, with ${spared.en}` : ''}`,
    };
  }
  if (has('cheapest') && has('fastest'))
    return { zh: '最省钱，也最省时', en: 'both the cheapest and the quickest' };
  return label
    ? { zh: `价格和用时与${NAMES[label].zh}相同`, en: `the same price and time as ${NAMES[label].en}` }
    : null;
}

function highlights(trip: Trip): Words[] {
  const visits = visitsOf(trip);
  const [first] = visits;
  const parts: Words[] = [];
  if (first?.arrival) {
    const { arrive, number } = first.arrival;
    parts.push({
      zh: `乘 ${number} 于${zh.moment(arrive)} 到${first.city.name.zh}`,
      en: `${number} reaches ${first.city.name.en} at ${clockOf(arrive)} on ${en.date(dateOf(arrive))}`,
    });
  }
  const distances = visits.flatMap(
    ({ stay, meetings }) =>
      (stay &&
        furthestFrom(
          stay,
          meetings.map(({ venue }) => venue),
        )) ??
      [],
  );
  const [furthest] = distances.sort((a, b) => b.km - a.km);
  const [stay] = trip.stays;
  if (furthest && distances.length > 1) {
    parts.push({
      zh: `酒店都在会场${zh.km(furthest.km)}内`,
      en: `each hotel is within ${en.km(furthest.km)} of its meetings`,
    });
  } else if (furthest) {
    const { spot, km } = furthest;
    parts.push({ zh: `酒店距${spot.name}${zh.km(km)}`, en: `the hotel is ${en.km(km)} from ${spot.name}` });
  } else if (stay) {
    parts.push({ zh: `住${zh.hotel(stay.offer.hotel)}`, en: `you stay at ${en.hotel(stay.offer.hotel)}` });
  }
  return parts;
}

/** One sentence: how it stands against the others, then when it arrives and where the hotel is. */
export function reasonFor(proposal: Rival, all: Rival[]): Words {
  const lead = standing(proposal, all);
  const parts = highlights(proposal.trip);
  const english = [lead?.en, parts.map((part) => part.en).join(', and ')].filter(Boolean).join('; ');
  return {
    zh: `${[lead?.zh, parts.map((part) => part.zh).join('，')].filter(Boolean).join('；')}。`,
    en: `${english.charAt(0).toUpperCase()}${english.slice(1)}.`,
  };
}
