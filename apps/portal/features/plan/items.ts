import {
  className,
  type Label,
  type Language,
  type Offer,
  type PlannedLeg,
  type PlannedStay,
  type Proposal,
  type TripBrief,
} from '#travel';
import { roomWords, words } from './words.js';

export type Item = PlannedLeg | PlannedStay;

export function isLeg(item: Item): item is PlannedLeg {
  return 'leg' in item;
}

/** In the order of travel: stay `i` follows leg `i`. */
export function itemsOf({ legs, stays }: Proposal): Item[] {
  const place = (item: Item): number => (isLeg(item) ? item.leg : item.stop + 0.5);
  return [...legs, ...stays].sort((a, b) => place(a) - place(b));
}

/** A hotel may serve two stops of one trip. */
export function itemKey(item: Item): string {
  return `${isLeg(item) ? item.leg : item.stop}:${item.offerId}`;
}

export function isSandbox(proposal: Proposal): boolean {
  return itemsOf(proposal).some(({ source }) => source.sandbox);
}

/** `preferred` says nothing beside another label when no preference played a part. */
export function labelsOf({ labels, preferences }: Proposal): Label[] {
  return labels.length > 1 && preferences.length === 0
    ? labels.filter((label) => label !== 'preferred')
    : labels;
}

export function hotelName(
  { name, nameEn }: Pick<PlannedStay, 'name' | 'nameEn'>,
  language: Language,
): string {
  return language === 'en' ? (nameEn ?? name) : name;
}

export function roomName(room: string, language: Language): string {
  return roomWords[room]?.[language] ?? room;
}

/** `G1 second class`, or a hotel and its room. */
export function offersName(offers: Offer[], language: Language): string {
  const nameOf = (offer: Offer): string =>
    offer.kind === 'room'
      ? `${hotelName(offer.hotel, language)} ${roomName(offer.room, language)}`
      : `${offer.number} ${className(offer.mode, offer.class)[language]}`;
  return offers.map(nameOf).join(' + ');
}

export function dotted(parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** `G1 · second class`, `king room · 2 nights · with breakfast`. */
export function describeItem(item: Item, language: Language): string {
  const several = item.quantity > 1;
  if (isLeg(item)) {
    return dotted([
      item.number,
      className(item.mode, item.class)[language],
      several && words.travellers(item.quantity)[language],
      item.booked && words.booked[language],
    ]);
  }
  return dotted([
    roomName(item.room, language),
    several && words.rooms(item.quantity)[language],
    words.nights(item.nights.length)[language],
    item.breakfast !== null && (item.breakfast ? words.breakfast : words.noBreakfast)[language],
  ]);
}

/** `Beijing ⇄ Shanghai`, or each city in turn. */
export function routeName({ legs, openStay }: TripBrief, language: Language): string {
  const cities = [...legs.flatMap(({ from, to }) => [from, to]), openStay?.city]
    .filter((city) => city !== null && city !== undefined)
    .filter((city, index, all) => city.id !== all[index - 1]?.id);
  const names = cities.map(({ name }) => name[language]);
  return cities.length === 3 && cities[0]?.id === cities[2]?.id
    ? names.slice(0, 2).join(' ⇄ ')
    : names.join(' → ');
}
