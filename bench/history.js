// A company's history: one trip is really planned, approved and booked, and its rows are then copied.
import { Install } from './install.js';
import { addPeople, copyRows, idOf, rowsOf } from './rows.js';
import { Traveller } from './traveller.js';

const TRIPS_EACH = 10;
const EVENTS_EACH = 10;
/** The first of each team approves its trips. */
export const TEAM = 10;
/** Only these people's rows hold their whole documents. Everyone's would take gigabytes, which no read opens. */
export const READERS = 50;

export async function sampleTrip(rig) {
  const install = await Install.create('sample', rig);
  const { url } = await install.serveHere();
  const traveller = await Traveller.signIn(install, 'colleague@example.com', url);
  const approver = await Traveller.signIn(install, 'approver@example.com', url);
  await traveller.converse();
  const { plan } = await traveller.plan(0);
  const { request, card } = await traveller.askToBook(plan, approver);
  await traveller.confirm(card);
  traveller.leave();

  const { conversationId } = traveller;
  const events = await rowsOf(install, 'events', 'conversation_id = $1 ORDER BY seq', [conversationId]);
  const planEnd = events.findIndex(({ type }) => type === 'run.finished') + 1;
  const sample = {
    conversations: await rowsOf(install, 'conversations', 'id = $1', [conversationId]),
    events: events
      .slice(planEnd - EVENTS_EACH, planEnd)
      .map((event, place) => ({ ...event, seq: place + 1 })),
    trips: await rowsOf(install, 'trips', 'id = $1', [plan.tripId]),
    plans: await rowsOf(install, 'plans', 'id = $1', [plan.id]),
    travel_requests: await rowsOf(install, 'travel_requests', 'id = $1', [request.id]),
    approvals: await rowsOf(install, 'approvals', 'request_id = $1', [request.id]),
    bookings: await rowsOf(install, 'bookings', 'conversation_id = $1', [conversationId]),
  };
  await install.close();
  return sample;
}

/** Each person has ten trips, a month apart. The newest waits for approval, and the others are booked. */
export async function addHistory(install, sample, trips) {
  const headcount = trips / TRIPS_EACH;
  await addPeople(install, headcount);
  const [person, age] = [`n % ${headcount}`, `(${TRIPS_EACH - 1} - n / ${headcount})`];
  const [owner, approver] = [idOf('person', person), idOf('person', `${person} / ${TEAM} * ${TEAM}`)];
  const [conversation, request, trip] = [
    idOf('conversation', 'n'),
    idOf('request', 'n'),
    `${idOf('trip', 'n')}::text`,
  ];
  const ifNewest = (value, otherwise) => `CASE WHEN ${age} = 0 THEN ${value} ELSE ${otherwise} END`;
  const earlier = (column) => `s.${column} - ${age} * interval '30 days'`;
  const dates = { start_date: earlier('start_date'), end_date: earlier('end_date') };
  const documents = (...columns) =>
    Object.fromEntries(
      columns.map((column) => [column, `CASE WHEN ${person} < ${READERS} THEN s.${column} ELSE '{}' END`]),
    );
  const copy = (table, changes, count = trips) => copyRows(install, table, sample[table], count, changes);

  // Skips the checks of foreign keys, which would take most of the time.
  await install.query('SET session_replication_role = replica');
  await copy('conversations', {
    id: conversation,
    owner_id: owner,
    last_seq: EVENTS_EACH,
    updated_at: earlier('updated_at'),
  });
  await copy('events', { conversation_id: conversation, ...documents('data') });
  await copy('trips', { id: trip, owner_id: owner });
  await copy('plans', { id: `'plan-' || n`, trip_id: trip, serial: null, ...documents('plan') });
  await copy('travel_requests', {
    ...{ id: request, owner_id: owner, trip_id: trip, conversation_id: conversation, ...dates },
    status: ifNewest(`'submitted'`, 's.status'),
    created_at: earlier('created_at'),
    ...documents('origin', 'destinations', 'selection', 'approved_terms', 'standing_terms'),
  });
  await copy('approvals', {
    ...{ id: idOf('approval', `n || ':' || s.position`), request_id: request, owner_id: owner },
    approver_ids: `ARRAY[${approver}]`,
    traveller_ids: `ARRAY[${owner}]`,
    status: ifNewest(`'pending'`, 's.status'),
    asked_at: `${earlier('asked_at')} - n * interval '1 second'`,
    decided_by_id: ifNewest('NULL', approver),
    decided_at: ifNewest('NULL', earlier('decided_at')),
    ...documents('why', 'dossier'),
  });
  await copy(
    'bookings',
    {
      ...{ id: idOf('booking', 'n || s.id::text'), owner_id: owner, buyer_id: owner, ...dates },
      ...{
        trip_id: trip,
        request_id: request,
        conversation_id: conversation,
        purchase_id: idOf('purchase', 'n'),
      },
      ...documents('item', 'offer', 'travellers', 'terms'),
    },
    trips - headcount,
  );
  await install.query('VACUUM ANALYZE');
}
