import { CONTRACT_NOW } from './contract.js';
import { sendJson, startFake, type FakeRequest, type Json } from './fake.js';

const AIRPORTS = {
  PEK: ['BJS', 'Beijing Capital International Airport', 40.08, 116.585, 'Asia/Shanghai'],
  PVG: ['SHA', 'Shanghai Pudong International Airport', 31.143, 121.805, 'Asia/Shanghai'],
  HKG: ['HKG', 'Hong Kong International Airport', 22.309, 113.915, 'Asia/Hong_Kong'],
  LHR: ['LON', 'Heathrow Airport', 51.47, -0.454, 'Europe/London'],
};

/** Number, airports, local times, and the economy fare in dollars. An arrival before the departure is next day's. */
const FLIGHTS = [
  ['0937', 'PEK', 'LHR', '09:10', '12:25', 612.4],
  ['0855', 'PEK', 'LHR', '14:30', '17:45', 688.15],
  ['0938', 'LHR', 'PEK', '17:40', '11:30', 590.1],
  ['0856', 'LHR', 'PEK', '20:25', '14:15', 655],
  ['0849', 'PVG', 'LHR', '13:00', '17:30', 640],
] as const;
type Flight = (typeof FLIGHTS)[number];

const PENALTY = { change: 50, refund: 120 };
const usd = (amount: number) => amount.toFixed(2);
const condition = (fee: number) => ({ allowed: true, penalty_amount: usd(fee), penalty_currency: 'USD' });
const CONDITIONS = {
  refund_before_departure: condition(PENALTY.refund),
  change_before_departure: condition(PENALTY.change),
};

class Fault extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(code.replaceAll('_', ' '));
  }
}

function must(holds: unknown, code: string, status = 422): asserts holds {
  if (!holds) throw new Fault(status, code);
}

function segment(
  [number, from, to, leaves, lands]: readonly Json[],
  date: string,
  cabin: string,
  seats: number,
) {
  const airport = (code: keyof typeof AIRPORTS) => {
    const [iata_city_code, name, latitude, longitude, time_zone] = AIRPORTS[code];
    return { type: 'airport', iata_code: code, iata_city_code, name, latitude, longitude, time_zone };
  };
  const arrival = new Date(Date.parse(date) + (lands < leaves ? 86_400_000 : 0)).toISOString().slice(0, 10);
  return {
    ...{ origin: airport(from), destination: airport(to), stops: [] },
    ...{ departing_at: `${date}T${leaves}:00`, arriving_at: `${arrival}T${lands}:00` },
    ...{
      marketing_carrier: { iata_code: 'ZZ', name: 'Example Airways' },
      marketing_carrier_flight_number: number,
    },
    passengers: Array.from({ length: seats }, () => ({ cabin_class: cabin, seat: null })),
  };
}

function flightsFor({ origin, destination }: Json): Flight[] {
  const isAt = (code: keyof typeof AIRPORTS, asked: string) => code === asked || AIRPORTS[code][0] === asked;
  return FLIGHTS.filter(([, from, to]) => isAt(from, origin) && isAt(to, destination));
}

/** How to answer the next order or confirmation: `acts` says whether it takes effect all the same. */
export interface Twist {
  status: number | 'hang_up' | 'stall';
  code?: string;
  acts: boolean;
}

/** Duffel's flights API, version 2, for an account that is billed in dollars. */
export async function startDuffel(now: () => Date = () => new Date(CONTRACT_NOW)) {
  const book = {
    live: true,
    /** Dollars added to every seat. */
    surcharge: 0,
    soldOut: [] as string[],
    twists: [] as Twist[],
    /** So many listings leave out the newest order, as while an airline has yet to answer. */
    unlisted: 0,
    /** Laid over each cancellation's quote. */
    refund: {},
    orders: [] as Json[],
    /** Net dollars taken from the balance. */
    spent: 0,
  };
  const kept = new Map<string, Json>();
  let serial = 0;
  const keep = (prefix: string, fields: Json) => {
    const expires_at = new Date(now().getTime() + 20 * 60_000).toISOString();
    const record = { id: `${prefix}_${++serial}`, live_mode: book.live, expires_at, ...fields };
    kept.set(record.id, record);
    return record;
  };
  const find = (id: string) => kept.get(id) ?? must(false, 'not_found', 404);
  const unexpired = (id: string, code: string) => {
    must(Date.parse(find(id).expires_at) > now().getTime(), code);
    return find(id);
  };
  const slice = (segments: Json[]) => ({ id: `sli_${++serial}`, segments });
  const onSale = (asked: Json) => flightsFor(asked).filter(([number]) => !book.soldOut.includes(number));
  const pay = (payment: Json, due: string) => {
    must(payment?.type === 'balance' && payment.currency === 'USD', 'validation_required');
    must(payment.amount === due, 'payment_amount_does_not_match_order_amount');
  };

  function offerRequest({ slices: [asked], passengers, cabin_class: only }: Json, mood: string) {
    const party = passengers.map(() => ({ id: `pas_${++serial}`, type: 'adult' }));
    const offer = (fare: number, cabin: string, flights: (readonly Json[])[]) =>
      keep('off', {
        ...{
          total_amount: usd((fare + book.surcharge) * party.length),
          total_currency: 'USD',
          passengers: party,
        },
        ...{ conditions: CONDITIONS, supported_passenger_identity_document_types: ['passport'] },
        slices: [slice(flights.map((flight) => segment(flight, asked.departure_date, cabin, party.length)))],
      });
    const fares = [
      ['economy', 1.4],
      ['economy', 1],
      ['business', 4],
    ] as const;
    const offers = (mood === 'empty' ? [] : onSale(asked)).flatMap((flight) =>
      fares
        .filter(([cabin]) => cabin === (only ?? cabin))
        .map(([cabin, times]) => offer(flight[5] * times, cabin, [flight])),
    );
    if (offers.length === 0) return { offers };
    const viaHongKong = [
      ['0101', 'PEK', 'HKG', '07:00', '10:30'],
      ['0251', 'HKG', 'LHR', '13:00', '18:30'],
    ];
    offers.push(offer(399, 'economy', viaHongKong));
    if (mood === 'malformed_row') offers.push({ ...offers[0], total_amount: 'on request' });
    return { offers };
  }

  function order({ selected_offers: [id], passengers, payments, metadata, type }: Json) {
    const offer = unexpired(id, 'offer_expired');
    must(!offer.attempted, 'order_creation_already_attempted');
    must(type === 'instant' && passengers.length === offer.passengers.length, 'validation_required');
    for (const [seat, each] of passengers.entries()) {
      must(
        each.id === offer.passengers[seat].id && /^\+\d{7,15}$/.test(each.phone_number),
        'validation_format',
      );
      must(/^[a-z '-]+ [a-z '-]+$/i.test(`${each.given_name} ${each.family_name}`), 'validation_format');
      must(each.born_on && each.email && each.title && /^[mf]$/.test(each.gender), 'validation_required');
    }
    pay(payments[0], offer.total_amount);
    offer.attempted = true;
    const { total_amount, total_currency, slices, conditions } = offer;
    const placed = keep('ord', {
      ...{ total_amount, total_currency, slices, conditions, passengers, metadata, cancelled_at: null },
      ...{
        booking_reference: `RZP${serial}`,
        created_at: now().toISOString(),
        available_actions: ['cancel', 'change'],
      },
    });
    book.orders.unshift(Object.assign(placed, { fare: Number(total_amount) }));
    book.spent += Number(total_amount);
    return placed;
  }

  function changeRequest({
    order_id,
    slices: {
      add: [asked],
      remove,
    },
  }: Json) {
    const held = find(order_id);
    must(remove[0].slice_id === held.slices[0].id, 'validation_required');
    const seats = held.passengers.length;
    const order_change_offers = onSale(asked).map((flight) =>
      keep('oco', {
        ...{
          order_id,
          fare: flight[5] * seats,
          conditions: CONDITIONS,
          refund_to: 'original_form_of_payment',
        },
        ...{
          change_total_amount: usd(flight[5] * seats - held.fare + PENALTY.change),
          change_total_currency: 'USD',
        },
        ...{ penalty_total_amount: usd(PENALTY.change), penalty_total_currency: 'USD' },
        slices: {
          add: [slice([segment(flight, asked.departure_date, asked.cabin_class, seats)])],
          remove: held.slices,
        },
      }),
    );
    return { id: `ocr_${++serial}`, order_id, order_change_offers };
  }

  function confirm(id: string, data: Json) {
    const quote = unexpired(id, 'expired');
    const held = find(quote.order_id);
    must(!quote.confirmed_at && !held.cancelled_at, 'already_actioned');
    const due = quote.slices ? Number(quote.change_total_amount) : -Number(quote.refund_amount);
    if (due > 0) pay(data?.payment, quote.change_total_amount);
    held.synced_at = quote.confirmed_at = now().toISOString();
    book.spent += due;
    Object.assign(
      held,
      quote.slices
        ? { slices: quote.slices.add, fare: quote.fare, total_amount: usd(Number(held.total_amount) + due) }
        : { cancelled_at: quote.confirmed_at, cancellation: quote, available_actions: [] },
    );
    return quote;
  }

  /** Pages are short, whatever the limit, so that paging is exercised. */
  function page({ searchParams }: URL) {
    const orders = book.unlisted-- > 0 ? book.orders.slice(1) : book.orders;
    const start = Number(searchParams.get('after'));
    const after = start + 2 < orders.length ? String(start + 2) : null;
    return { data: orders.slice(start, start + 2), meta: { limit: 2, after } };
  }

  function route({ method, url, body: { data } }: FakeRequest, mood: string): [status: number, body: Json] {
    const [, , resource, id] = url.pathname.split('/');
    switch (`${method} ${resource}${id ? '/:id' : ''}`) {
      case 'GET airlines':
        return [200, { data: [{ name: 'Example Airways', iata_code: 'ZZ' }] }];
      case 'POST offer_requests':
        return [201, { data: offerRequest(data, mood) }];
      case 'GET offers/:id':
        return [200, { data: unexpired(id, 'offer_no_longer_available') }];
      case 'POST orders':
        return [201, { data: order(data) }];
      case 'GET orders':
        return [200, page(url)];
      case 'GET orders/:id':
        return [200, { data: find(id) }];
      case 'POST order_cancellations': {
        const refund = {
          refund_amount: usd(find(data.order_id).fare - PENALTY.refund),
          refund_currency: 'USD',
        };
        return [201, { data: keep('ore', { ...data, ...refund, refund_to: 'balance', ...book.refund }) }];
      }
      case 'POST order_change_requests':
        return [201, { data: changeRequest(data) }];
      case 'POST order_changes': {
        const { id: _, ...offer } = find(data.selected_order_change_offer);
        return [201, { data: keep('oce', { ...offer, confirmed_at: null }) }];
      }
      case 'POST order_cancellations/:id':
      case 'POST order_changes/:id':
        return [200, { data: confirm(id, data) }];
      default:
        throw new Fault(404, 'not_found');
    }
  }

  const movesMoney = ({ method, url }: FakeRequest) =>
    method === 'POST' && /\/orders$|\/confirm$/.test(url.pathname);

  const fake = await startFake((request, response, { key, mood }) => {
    try {
      must(request.headers.authorization === `Bearer ${key}`, 'access_token_not_found', 401);
      must(request.headers['duffel-version'] === 'v2', 'unsupported_version', 400);
      must(mood !== 'refusing', `${key}_is_not_allowed`, 200);
      const twist = movesMoney(request) ? book.twists.shift() : undefined;
      const [status, body] = twist?.acts === false ? [] : route(request, mood);
      if (!twist) return sendJson(response, body, status);
      if (twist.status === 'hang_up') response.destroy();
      else if (twist.status === 'stall') return;
      else if (twist.code) throw new Fault(twist.status, twist.code);
      else
        sendJson(
          response,
          twist.status < 300 ? { data: { message: 'Accepted' } } : 'Bad gateway',
          twist.status,
        );
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { status, code, message } = error;
      const reset = status === 429 && { 'ratelimit-reset': new Date(now().getTime() + 30_000).toUTCString() };
      const errors = [{ type: 'invalid_request_error', code, title: message, message }];
      sendJson(response, { errors, meta: { request_id: `req_${++serial}`, status } }, status, { ...reset });
    }
  });
  /** The requests that could have moved money. */
  const sent = () => fake.requests.filter(movesMoney);
  return Object.assign(fake, { book, sent });
}
