import type { Listing } from '#contracts';
import {
  className,
  clockOf,
  dateOf,
  daysBetween,
  formatDate,
  type Alternative,
  type Language,
  type Offer,
  type Words,
} from '#travel';
import { printable, SANDBOX, sourceNotes } from './describe-plan.js';

const MOST_LINES = 30;
const NOTHING: Words = { zh: '没有查到符合条件的结果。', en: 'Nothing was found.' };

function nameOf(offer: Offer, language: Language): string {
  if (offer.kind === 'room')
    return `${language === 'en' ? (offer.hotel.nameEn ?? offer.hotel.name) : offer.hotel.name} (${offer.room})`;
  const { number, from, to, depart, arrive } = offer;
  const days = daysBetween(dateOf(depart), dateOf(arrive));
  const arrives = clockOf(arrive) + (days ? ` (${days > 0 ? '+' : ''}${days})` : '');
  const ride = `${number} ${from.name} ${clockOf(depart)} → ${to.name} ${arrives}`;
  return `${formatDate(dateOf(depart), language)}  ${ride}  ${className(offer.mode, offer.class)[language]}`;
}

function lineOf({ offers, price, left, breaches, caveat }: Alternative, language: Language): string {
  const warnings = breaches.length > 0 ? breaches.map(({ text }) => text) : caveat ? [caveat.text] : [];
  return [
    offers.map((offer) => nameOf(offer, language)).join(' + '),
    price.format(language) +
      sourceNotes(
        offers.map(({ source }) => source),
        offers[0]?.kind === 'room' ? 'room' : 'seat',
        language,
      ),
    ...(left === null ? [] : [{ zh: `余 ${left}`, en: `${left} left` }[language]]),
    ...warnings.map((text) => `! ${text[language]}`),
  ].join('  ');
}

/** The best first. */
export function describeListing({ items, found, notices, sandbox }: Listing, language: Language): string {
  const more = found - MOST_LINES;
  const notes = [
    ...(found === 0 ? [NOTHING] : []),
    ...(more > 0
      ? [{ zh: `另有 ${more} 项，用 --json 查看。`, en: `${more} more; --json lists them.` }]
      : []),
    ...notices,
    ...(sandbox ? [SANDBOX] : []),
  ];
  return [
    ...items.slice(0, MOST_LINES).map((row) => lineOf(row, language)),
    ...notes.map((note) => note[language]),
  ]
    .map(printable)
    .join('\n');
}
