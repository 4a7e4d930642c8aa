import { itemName, type BookedItem, type Whereabouts, type WhereaboutsReport } from '#contracts';
import { inBoth, type City } from '#travel';
import { booking } from './booking-columns.js';
import { sql, type View } from './view.js';

/** Two tickets that are further from today are not taken for the ends of one stay. */
const NEARBY_DAYS = 45;

const PEOPLE = `
  held AS (
    SELECT (traveller ->> 'id')::uuid AS person_id, b.id, b.start_date, b.end_date,
      coalesce(b.trip_id, b.request_id::text) AS trip, b.item ->> 'kind' = 'leg' AS is_leg,
      b.item #>> '{from,id}' AS from_id, b.item #>> '{to,id}' AS to_id, (b.item ->> 'depart')::timestamptz AS depart
    FROM bookings b, jsonb_array_elements(b.travellers) traveller
    WHERE b.status = 'confirmed' AND b.end_date >= ${sql.today} - ${NEARBY_DAYS}
      AND b.start_date <= ${sql.today} + ${NEARBY_DAYS} AND ${sql.inTeam(`(traveller ->> 'id')::uuid`)}
  ),
  tickets AS (
    SELECT *, lead(start_date) OVER own AS next_date, lead(from_id) OVER own AS next_from_id,
      lead(trip) OVER own AS next_trip
    FROM held WHERE is_leg WINDOW own AS (PARTITION BY person_id ORDER BY start_date, depart, id)
  ),
  latest AS (SELECT * FROM tickets WHERE end_date < ${sql.today} AND coalesce(next_date >= ${sql.today}, true)),
  booked AS (
    SELECT person_id, id, CASE WHEN is_leg THEN 1 ELSE 2 END AS rank, end_date AS until, start_date, depart
    FROM held WHERE ${sql.today} BETWEEN start_date AND end_date
    UNION ALL
    SELECT person_id, latest.id, 3, next_date, start_date, depart FROM latest JOIN people p ON p.id = person_id
    WHERE next_from_id = to_id AND coalesce(to_id <> p.base_city ->> 'id', trip = next_trip)
  ),
  approved AS MATERIALIZED (
    SELECT (traveller ->> 'id')::uuid AS person_id, standing_terms - 'selection' AS terms
    FROM travel_requests, jsonb_array_elements(jsonb_build_array(jsonb_build_object('id', owner_id))
      || coalesce(standing_terms #> '{selection,companions}', '[]')) traveller
    WHERE status IN ('approved', 'submitted') AND (status = 'submitted' OR end_date >= ${sql.today})
      AND ${sql.today} BETWEEN (standing_terms ->> 'startDate')::date AND (standing_terms ->> 'endDate')::date
  ),
  signs AS (
    SELECT person_id, rank, until, booked.start_date, depart, b.item, NULL::jsonb AS cities,
      ${booking.provenance} AS provenance
    FROM booked, LATERAL (SELECT * FROM bookings WHERE id = booked.id OFFSET 0) b
    UNION ALL
    SELECT p.id, 4, (terms ->> 'endDate')::date, (terms ->> 'startDate')::date, NULL, NULL, terms -> 'destinations',
      CASE WHEN p.sample THEN 'sample' ELSE 'real' END
    FROM approved JOIN people p ON p.id = approved.person_id LEFT JOIN latest home ON home.person_id = p.id
    WHERE (home.to_id = terms #>> '{origin,id}' AND home.start_date >= (terms ->> 'startDate')::date) IS NOT TRUE
  )
  SELECT DISTINCT ON (p.name, p.id) jsonb_build_object('id', p.id, 'name', p.name, 'department', p.department) AS person,
    (ARRAY['ticket', 'hotel', 'between_tickets', 'request'])[rank] AS basis, until::text, provenance, cities,
    jsonb_agg(item) OVER (PARTITION BY p.id, rank ORDER BY start_date, depart) AS items
  FROM signs JOIN people p ON p.id = person_id
  WHERE p.active AND ${sql.visible('p.id', 'provenance')}
  ORDER BY p.name, p.id, rank, start_date DESC, depart DESC`;

interface Row extends Omit<Whereabouts, 'place' | 'detail'> {
  /** The bookings behind it, in the order of travel. */
  items: (BookedItem | null)[];
  /** A request's destinations. */
  cities: City[] | null;
}

function shown({ items, cities, ...row }: Row): Whereabouts {
  const booked = items.filter((item) => item !== null);
  const last = booked.at(-1);
  const places = last ? [last.kind === 'leg' ? last.to : last.city] : (cities ?? []);
  const names = (row.basis === 'ticket' ? booked : booked.slice(-1)).map(itemName);
  return {
    ...row,
    place: inBoth((language) => places.map(({ name }) => name[language]).join(' · ')),
    detail: last ? inBoth((language) => names.map((name) => name[language]).join(' · ')) : null,
  };
}

/**
 * Each person by the surest sign: a ticket for today, a room, a ticket there and another onward, or an approved
 * request from which they have not come home early.
 */
export async function whereaboutsReport(view: View): Promise<WhereaboutsReport> {
  const { zone, scope } = view.coverage;
  return { zone, scope, day: view.period.today, people: (await view.query<Row>(PEOPLE)).map(shown) };
}
