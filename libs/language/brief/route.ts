import { addDays, briefLegSchema, type BriefLeg, type City, type LocalDate, type TripBrief } from '#travel';

export function sameCity(a: City | null | undefined, b: City | null | undefined): boolean {
  return Boolean(a && b && a.id === b.id);
}

export function blankLeg(): BriefLeg {
  return briefLegSchema.parse({});
}

/** The last of several legs, when it ends where the trip began or names no end. */
export function returnLeg({ legs }: TripBrief): BriefLeg | null {
  const last = legs.length > 1 ? legs.at(-1) : undefined;
  return last && (!last.to || sameCity(last.to, legs[0]?.from)) ? last : null;
}

export function outwardLegs(brief: TripBrief): BriefLeg[] {
  return returnLeg(brief) ? brief.legs.slice(0, -1) : brief.legs;
}

export function firstLeg(brief: TripBrief): BriefLeg {
  const leg = brief.legs[0] ?? blankLeg();
  brief.legs[0] = leg;
  return leg;
}

/** The return leg, added if there is none. It travels as the other legs do, when they agree. */
export function ensureReturn(brief: TripBrief): BriefLeg {
  const existing = returnLeg(brief);
  if (existing) return existing;
  const { mode, class: travelClass } = firstLeg(brief);
  const alike = brief.legs.every((leg) => leg.mode === mode && !leg.service);
  const leg = alike ? { ...blankLeg(), mode, class: travelClass } : blankLeg();
  brief.legs.push(leg);
  brief.oneWay = false;
  brief.openStay = null;
  return leg;
}

export function destinations(brief: TripBrief): City[] {
  return [...outwardLegs(brief).map((leg) => leg.to), brief.openStay?.city].filter((city) => city != null);
}

export function citiesOf(brief: TripBrief): City[] {
  return [...destinations(brief), ...brief.legs.flatMap(({ from, to }) => [to, from])].filter(
    (city) => city != null,
  );
}

export function startDate(brief: TripBrief): LocalDate | null {
  return brief.legs[0]?.date ?? brief.openStay?.checkIn ?? null;
}

export function endDate(brief: TripBrief): LocalDate | null {
  return brief.openStay?.checkOut ?? returnLeg(brief)?.date ?? null;
}

/** The day that the stated length of the trip ends on. */
export function endByLength(brief: TripBrief): LocalDate | null {
  const start = startDate(brief);
  return start && brief.nights !== null ? addDays(start, brief.nights) : null;
}

/** Sets the check-out of a trip that has no way back, and otherwise the day of the return. */
export function setEnd(brief: TripBrief, date: LocalDate | null): void {
  if (brief.openStay || brief.oneWay)
    brief.openStay = { city: null, checkIn: null, ...brief.openStay, checkOut: date };
  else ensureReturn(brief).date = date;
}

/** Fills in the ends that follow from the other legs, and so need no saying. */
export function linkLegs(brief: TripBrief): void {
  const { legs, openStay } = brief;
  const home = returnLeg(brief);
  const last = legs.at(-1);
  if (home) home.to ??= legs[0]?.from ?? null;
  if (last && openStay) {
    last.to ??= openStay.city;
    last.date ??= openStay.checkIn;
    openStay.city ??= last.to;
    openStay.checkIn ??= last.date;
  }
  legs.forEach((leg, index) => {
    if (index > 0) leg.from ??= legs[index - 1]?.to ?? null;
  });
}

/** Undoes `linkLegs`, so that an edit to one end carries over to the ends that follow from it. */
export function unlinkLegs(brief: TripBrief): void {
  const { legs, openStay } = brief;
  const home = returnLeg(brief);
  const last = legs.at(-1);
  legs.forEach((leg, index) => {
    if (sameCity(leg.from, legs[index - 1]?.to)) leg.from = null;
  });
  if (home) home.to = null;
  if (last && openStay) {
    if (sameCity(openStay.city, last.to)) openStay.city = null;
    if (openStay.checkIn === last.date) openStay.checkIn = null;
  }
}
