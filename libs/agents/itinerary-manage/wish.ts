import type { RequestTerms, Wish } from '#contracts';
import { findCity } from '#gazetteer';
import { readManageRequest, reviseBrief, type ManageRequest, type Setting } from '#language';
import { addDays, daysBetween, tripBriefSchema, type TripBrief } from '#travel';

type Details = Wish['details'];
export type Blank = 'origin' | 'destination' | 'startDate' | 'endDate' | 'purpose' | 'item' | 'service';

const NOTHING_SAID: Details = {
  origin: null,
  destinations: [],
  startDate: null,
  endDate: null,
  purpose: null,
  travellers: null,
  costCentre: null,
  estimatedCost: null,
};

export function wishOf(read: Extract<ManageRequest, { action: Wish['action'] }>): Wish {
  const plain = { requestIds: [], details: NOTHING_SAID, shift: null, endIsWeekday: false, bought: null };
  switch (read.action) {
    case 'file':
      return { ...plain, action: 'file', details: read.details };
    case 'change':
      return {
        ...plain,
        action: 'change',
        details: read.details,
        shift: read.shift,
        endIsWeekday: read.endIsWeekday,
      };
    case 'withdraw':
      return { ...plain, action: 'withdraw' };
    case 'record': {
      const { item, service, times, hotel, details } = read;
      return {
        ...plain,
        action: 'record',
        details,
        bought: { item, service, class: read.class, times, hotel },
      };
    }
  }
}

/** What must still be said before there can be a draft. */
export function blanksOf({ action, details, bought }: Wish): Blank[] {
  if (action === 'change' || action === 'withdraw') return [];
  const ticket = bought?.item === 'train' || bought?.item === 'flight';
  const wanted: [Blank, boolean, unknown][] = [
    ['item', bought !== null, bought?.item],
    ['service', ticket, bought?.service],
    ['origin', !bought || ticket, details.origin],
    ['destination', true, details.destinations[0]],
    ['startDate', true, details.startDate],
    ['endDate', !bought || bought.item === 'hotel', details.endDate],
    ['purpose', !bought, details.purpose],
  ];
  return wanted.flatMap(([blank, needed, value]) => (needed && !value ? blank : []));
}

function over(known: Details, said: Details): Details {
  return {
    origin: said.origin ?? known.origin,
    destinations: said.destinations.length > 0 ? said.destinations : known.destinations,
    startDate: said.startDate ?? known.startDate,
    endDate: said.endDate ?? known.endDate,
    purpose: said.purpose ?? known.purpose,
    travellers: said.travellers ?? known.travellers,
    costCentre: said.costCentre ?? known.costCentre,
    estimatedCost: said.estimatedCost ?? known.estimatedCost,
  };
}

export function detailsOf(terms: RequestTerms): Details {
  const { origin, destinations, startDate, endDate, purpose, travellers, costCentre, cost } = terms;
  return { origin, destinations, startDate, endDate, purpose, travellers, costCentre, estimatedCost: cost };
}

/** The terms with the change that is wished for. A trip that is moved to another start keeps its length. */
export function applied(terms: RequestTerms, { details, shift, endIsWeekday }: Wish): Details {
  const after = over(detailsOf(terms), details);
  if (details.endDate) {
    if (!endIsWeekday || details.startDate) return after;
    // "Until Friday" was read before the request was known. It means the Friday nearest to its last day.
    const nearest = addDays(details.endDate, 7 * Math.round(daysBetween(details.endDate, terms.endDate) / 7));
    return { ...after, endDate: nearest < terms.startDate ? addDays(nearest, 7) : nearest };
  }
  const days = details.startDate ? daysBetween(terms.startDate, details.startDate) : (shift?.days ?? 0);
  const startDate = shift?.endOnly ? after.startDate : addDays(terms.startDate, days);
  return { ...after, startDate, endDate: addDays(terms.endDate, days) };
}

function briefOf({ origin, destinations, startDate, endDate }: Details): TripBrief {
  const route = [origin, ...(destinations.length > 0 ? destinations : [null]), origin];
  const dates = { 0: startDate, [route.length - 2]: endDate };
  const legs = route.slice(1).map((to, index) => ({ from: route[index], to, date: dates[index] }));
  return tripBriefSchema.parse({ legs });
}

/** Cities and days are read as an edit to a trip, so that 周四回 counts from the day of leaving. */
function journeyAfter(known: Details, text: string, setting: Setting): Details {
  const { legs, nights } = reviseBrief(briefOf(known), text, setting).brief;
  const [first] = legs;
  const origin = first?.from ?? known.origin;
  const last = legs.length > 1 ? legs.at(-1) : undefined;
  const home = last && (!last.to || last.to.id === origin?.id) ? last : undefined;
  const startDate = first?.date ?? known.startDate;
  const byLength = startDate && nights !== null ? addDays(startDate, nights) : null;
  const destinations = legs.flatMap((leg) => (leg === home ? [] : (leg.to ?? [])));
  const endDate = byLength ?? home?.date ?? null;
  // A start that is moved past the end takes the end along.
  const overtaken =
    startDate && known.startDate && endDate && endDate === known.endDate && endDate < startDate;
  const moved = overtaken ? addDays(endDate, daysBetween(known.startDate ?? startDate, startDate)) : endDate;
  return { ...NOTHING_SAID, origin, destinations, startDate, endDate: moved };
}

/** An answer that is only a list of cities, such as "Shanghai then Hangzhou"; otherwise empty. */
function citiesListed(text: string): Details['destinations'] {
  const names = text
    .replace(/^先去?|[.。]$/g, '')
    .split(/、|[，,]?(?:和|然后去?|再去?|,? (?:and then|then|and) )/i);
  const cities = names.flatMap((name) => findCity(name.trim()) ?? []);
  return cities.length > 1 && cities.length === names.length ? cities : [];
}

/** The wish with what a further message adds or corrects. It is the same wish when the message says nothing. */
export function amended(wish: Wish, text: string, setting: Setting): Wish {
  const destinations =
    wish.action === 'file' && wish.details.destinations.length === 0 ? citiesListed(text) : [];
  if (destinations.length > 0) return { ...wish, details: { ...wish.details, destinations } };
  const read = readManageRequest(text, setting, wish.action === 'record' ? 'record' : 'file');
  if (!('details' in read)) return wish;
  const said = wishOf(read);
  const { purpose, travellers, costCentre, estimatedCost } = said.details;
  const wholeRoute = wish.details.destinations.length === 0 && said.details.destinations.length > 1;
  const journey = wholeRoute ? said.details : journeyAfter(wish.details, text, setting);
  const details = over(wish.details, { ...journey, purpose, travellers, costCentre, estimatedCost });
  const bought = wish.bought && {
    item: said.bought?.item ?? wish.bought.item,
    service: said.bought?.service ?? wish.bought.service,
    class: said.bought?.class ?? wish.bought.class,
    times: said.bought?.times.length ? said.bought.times : wish.bought.times,
    hotel: said.bought?.hotel ?? wish.bought.hotel,
  };
  return { ...wish, details, bought };
}
