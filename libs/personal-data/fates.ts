/**
 * What export and erasure do with one table. Conditions are SQL on its row `t`, and may use `given.person`
 * and the fields of a `Footprint`: `given.own`, `given.related`, `given.mentions` and `given.orders`.
 */
export interface Fate {
  /** The rows in the person's export. */
  exported?: string;
  /** The rows that erasure deletes. */
  deleted?: string;
  /** The rows in which it blanks the person's names and words. True: those that cite them or a related record. */
  anonymised?: string | true;
}

/** It holds nothing about a person, or only their id, which says nothing once they are erased. */
const NOTHING_PERSONAL: Fate = {};

const by = (...columns: string[]): string => columns.map((column) => `${column} = given.person`).join(' OR ');
const under = (column: string, table: string, owner = 'owner_id'): string =>
  `${column} IN (SELECT id FROM ${table} WHERE ${owner} = given.person)`;
const citing = (ids: string): string =>
  `EXISTS (SELECT FROM unnest(given.${ids}) AS cited WHERE strpos(t::text, cited) > 0)`;

/** The person's own: they may have it, and it goes with them. */
const theirs = (rows: string): Fate => ({ exported: rows, deleted: rows });
/** The company's record of them, which stays. */
const record = (rows: string): Fate => ({ exported: rows, anonymised: true });

/** They are on the booking, whoever owns it. */
export const TRAVELLING = `travellers @> jsonb_build_array(jsonb_build_object('id', given.person))`;
const BOOKED = `(${by('owner_id', 'buyer_id')} OR ${TRAVELLING})`;
const OF_BOOKING = `booking_id IN (SELECT id FROM bookings WHERE ${BOOKED})`;

/** Every table has a line here, in the order of erasure. A test fails for one that has none. */
export const FATES: Record<string, Fate> = {
  // Erasure itself empties the person's row, and removes their conversations with all that is in them.
  people: { exported: by('id') },
  conversations: { exported: by('owner_id'), anonymised: true },
  runs: record(under('conversation_id', 'conversations')),
  events: record(under('conversation_id', 'conversations')),
  journal_entries: {
    anonymised: 'run_id IN (SELECT id FROM runs WHERE conversation_id::text = ANY(given.related))',
  },
  model_use: { exported: by('person_id') },

  sessions: theirs(by('person_id')),
  api_keys: theirs(by('person_id')),
  password_links: { deleted: by('person_id') },
  sign_on_identities: theirs(by('person_id')),
  personal_keys: theirs(by('person_id')),
  mail_languages: theirs(by('person_id')),
  preferences: theirs(by('owner_id')),
  answered_suggestions: theirs(by('owner_id')),
  saved_places: theirs(by('owner_id')),
  traveller_documents: theirs(by('person_id')),
  arrangements: theirs(by('traveller_id', 'arranger_id')),
  delegations: theirs(by('approver_id', 'delegate_id')),
  // Erasure itself opens those to other people and systems, which are sealed.
  deliveries: theirs(by('person_id')),
  notifications: {
    exported: by('person_id'),
    deleted: `${by('person_id')} OR (t::text ILIKE ANY(given.mentions) AND ${citing('own')})`,
    anonymised: `t::text ILIKE ANY(given.mentions) AND ${citing('related')}`,
  },
  supplier_calls: {
    // Never by name, which may be a namesake's or a part of someone else's.
    deleted: `${by('person_id')} OR trace_id = ANY(given.own) OR (purpose = 'booking' AND recorded ~ given.orders)`,
  },

  // A trip's briefs, plans and searches go with it.
  trips: theirs(by('owner_id')),
  trip_briefs: record(under('trip_id', 'trips')),
  plans: record(under('trip_id', 'trips')),
  searches: { deleted: by('owner_id') },
  current_trips: NOTHING_PERSONAL,

  travel_requests: record(by('owner_id')),
  request_steps: record(`${under('request_id', 'travel_requests')} OR actor ->> 'id' = given.person::text`),
  approvals: record(by('owner_id')),
  confirmations: record(by('owner_id')),
  purchases: record(by('buyer_id')),
  bookings: record(BOOKED),
  booking_steps: record(OF_BOOKING),
  alterations: record(OF_BOOKING),
  disruptions: record(OF_BOOKING),
  desk_tasks: record(TRAVELLING),
  order_lines: { deleted: OF_BOOKING },
  order_attempts: { anonymised: true },
  payments: record(by('payer_id')),
  refunds: record(under('payment_id', 'payments', 'payer_id')),
  ledger_entries: record(`t.person ->> 'id' = given.person::text`),
  pending_work: {
    deleted: `kind = 'prompt-when-on-sale' AND ${citing('own')}`,
    anonymised: `strpos(t::text, given.person::text) > 0`,
  },
  'sandbox.book': {
    deleted: `kind = 'answer' AND ${citing('own')}`,
    anonymised: `kind = 'order' AND id = ANY(given.related)`,
  },
  /** It cites people by id alone. */
  audit_entries: { exported: by('actor_id', 'person_id') },

  account_usage: NOTHING_PERSONAL,
  booking_slots: NOTHING_PERSONAL,
  connections: NOTHING_PERSONAL,
  cost_centres: NOTHING_PERSONAL,
  flight_watches: NOTHING_PERSONAL,
  group_bots: NOTHING_PERSONAL,
  migrations: NOTHING_PERSONAL,
  model_prices: NOTHING_PERSONAL,
  office_requests: NOTHING_PERSONAL,
  payment_parts: NOTHING_PERSONAL,
  policy_drafts: NOTHING_PERSONAL,
  policy_versions: NOTHING_PERSONAL,
  reconciled_days: NOTHING_PERSONAL,
  webhooks: NOTHING_PERSONAL,
};
