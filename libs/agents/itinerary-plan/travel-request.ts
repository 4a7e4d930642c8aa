import {
  briefLegSchema,
  formatDate,
  inBoth,
  type Authorisation,
  type BriefLeg,
  type City,
  type Language,
  type LocalDate,
  type TripBrief,
  type Words,
} from '#travel';

function citiesOf({ legs, openStay }: TripBrief): City[] {
  return [...legs.flatMap(({ from, to }) => [from, to]), openStay?.city].filter((city) => !!city);
}

export function datesOf({ legs, openStay }: TripBrief): LocalDate[] {
  return [...legs.map(({ date }) => date), openStay?.checkIn, openStay?.checkOut].filter(
    (date) => date != null,
  );
}

export function goesTo({ destinations }: Authorisation, brief: TripBrief): boolean {
  return citiesOf(brief).some((city) => destinations.some(({ id }) => id === city.id));
}

/** The same place at about the same time, though a day or a city may have been added since. */
export function isSameTrip(request: Authorisation, brief: TripBrief): boolean {
  const dates = datesOf(brief);
  const overlaps =
    dates.some((date) => date <= request.endDate) && dates.some((date) => date >= request.startDate);
  return overlaps && goesTo(request, brief);
}

function covers(request: Authorisation, brief: TripBrief): boolean {
  const allowed = [request.origin, ...request.destinations].map(({ id }) => id);
  return (
    brief.travellers <= request.travellers &&
    citiesOf(brief).every(({ id }) => allowed.includes(id)) &&
    datesOf(brief).every((date) => request.startDate <= date && date <= request.endDate) &&
    // The evening before the request's first day is outside it.
    brief.legs.every(({ date, eveningBefore }) => !eveningBefore || date !== request.startDate)
  );
}

/** The request's cities and dates, under whatever the traveller said on top of them. */
export function followRequest(request: Authorisation, said: TripBrief, today: LocalDate): TripBrief {
  const route = [request.origin, ...request.destinations, request.origin];
  const last = request.destinations.length;
  const dates = { 0: request.startDate < today ? today : request.startDate, [last]: request.endDate };
  const legs = route.slice(1).map((to, index): BriefLeg => {
    const stated = index === last && said.legs.length > 1 ? said.legs.at(-1) : said.legs[index];
    // A mode that was said for the only leg mentioned holds for the whole trip.
    const leg = stated ?? briefLegSchema.parse({ mode: said.legs[0]?.mode });
    return {
      ...leg,
      from: leg.from ?? route[index] ?? null,
      to: leg.to ?? to,
      date: leg.date ?? dates[index] ?? null,
    };
  });
  return {
    ...said,
    legs,
    travellers: Math.max(said.travellers, request.travellers),
    requestId: request.requestId,
  };
}

function describe({ origin, destinations, startDate, endDate }: Authorisation, language: Language): string {
  const route = [origin, ...destinations].map(({ name }) => name[language]).join(' → ');
  const [start, end] = [formatDate(startDate, language), formatDate(endDate, language)];
  return language === 'zh' ? `（${route}，${start} 至 ${end}）` : ` (${route}, ${start} to ${end})`;
}

/**
 * A request that the traveller asked to follow binds the trip, and the review fails what leaves it.
 * Any other binds only a trip that it covers, so that people can explore before they amend it.
 */
export function authorise(
  brief: TripBrief,
  requests: Authorisation[],
): { authorisation: Authorisation | null; notices: Words[] } {
  const similar = requests.filter((request) => isSameTrip(request, brief));
  const authorisation =
    requests.find(({ requestId }) => requestId === brief.requestId) ??
    similar.find((request) => covers(request, brief)) ??
    null;
  const outgrown = authorisation ? [] : similar.slice(0, 1);
  const notices = outgrown.map((request) =>
    inBoth((language) =>
      language === 'zh'
        ? `这次行程超出了已批准的差旅单${describe(request, language)}，预订前需要先变更。`
        : `This trip goes beyond your approved travel request${describe(request, language)}. Amend the request before booking.`,
    ),
  );
  return { authorisation, notices };
}
