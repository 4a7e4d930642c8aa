import { tripWithCard } from '../booking.js';
import { paymentOf, payExcessOver } from '../payments.js';
import { REQUEST } from '../requests.js';

/** In the owner's texts. No answer to anyone else may hold it. */
export const PRIVATE = '不可外传';

/** Routes that need no sign-in. */
export const PUBLIC = [
  'GET /auth/oidc/callback',
  'GET /auth/oidc/start',
  'GET /health/live',
  'GET /health/ready',
  'GET /install',
  'GET /metrics',
  'POST /auth/login',
  'POST /auth/password',
  'POST /auth/password-link',
  'POST /auth/password-resets',
  'POST /wechat-pay/notifications',
];

/** Routes other than GET that some key may call. One that borrows a permission must not join them unnoticed. */
export const OPEN_TO_KEYS = [
  'DELETE /bookings/{id}',
  'DELETE /mcp',
  'DELETE /places/{id}',
  'DELETE /preferences/{id}',
  'PATCH /travel-requests/{id}',
  'POST /bookings/elsewhere',
  'POST /conversations',
  'POST /conversations/{id}/messages',
  'POST /conversations/{id}/stop',
  'POST /mcp',
  'POST /office/travel-requests/{externalId}/withdrawal',
  'POST /places',
  'POST /preference-suggestions/decision',
  'POST /preferences',
  'POST /travel-requests',
  'POST /travel-requests/from-plan',
  'POST /travel-requests/from-plan/preview',
  'POST /travel-requests/preview',
  'POST /travel-requests/{id}/withdrawal',
  'PUT /office/travel-requests/{externalId}',
  'PUT /places/{id}',
  'PUT /preferences/{id}',
];

/** Prefixes whose id names something of the company's, under which each person reaches only their own part. */
export const NOT_PERSONAL = ['/personal-keys/'];

const PREFERENCE = { topic: 'seat', value: 'window' };
const PLACE = { name: PRIVATE, city: '上海', address: '31.2, 121.5' };

/** Valid bodies, where the schema alone does not give one. A 400 would prove nothing about access. */
export const BODIES = {
  'PATCH /travel-requests/{id}': { revision: 1, purpose: 'Another purpose' },
  'PUT /preferences/{id}': PREFERENCE,
  'PUT /places/{id}': { ...PLACE, name: 'Another place' },
  'POST /travellers/{id}/documents': {
    kind: 'passport',
    name: 'SAMPLE PERSON',
    number: 'E12345678',
    country: 'CN',
    expiresOn: '2035-01-01',
    bornOn: '1990-01-01',
    sex: 'female',
    phone: '13800000000',
  },
};

async function made(answer: Promise<{ status: number; body }>): Promise<string> {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`A record could not be made: ${body.detail}`);
  return body.id;
}

/** One record of every personal kind, all the owner's. */
export async function recordsOf({ owner, manager, admin }) {
  await payExcessOver(admin, 100);
  const { trip, plan, card } = await tripWithCard(owner, manager, '2027-03-16');
  await trip.answer(card);
  const payment = await paymentOf(trip);
  const request = await made(owner.post('/travel-requests', { ...REQUEST, purpose: PRIVATE }));
  const stay = { kind: 'stay', city: '杭州', hotel: PRIVATE, checkIn: '2027-04-06', checkOut: '2027-04-07' };
  const conversation = trip.conversationId;
  return {
    /** By the part of a path before the id, or by a parameter's own name. */
    ids: {
      conversations: conversation,
      'travel-requests': request,
      'my-trips': request,
      confirmations: card.id,
      payments: payment.id,
      bookings: await made(owner.post('/bookings/elsewhere', stay)),
      preferences: await made(owner.post('/preferences', PREFERENCE)),
      places: await made(owner.post('/places', PLACE)),
      'api-keys': await made(owner.post('/api-keys', { name: PRIVATE, scopes: ['trips:read'] })),
      arrangers: await made(owner.post('/arrangers', { email: 'approver@example.com' })),
      travellers: await made(owner.get('/me')),
      documents: 'national_id',
    },
    /** For fields of bodies, queries, socket events and MCP tools. */
    fields: {
      conversationId: conversation,
      runId: (await trip.events()).find(({ runId }) => runId).runId,
      planId: plan.id,
      tripId: plan.tripId,
      ids: [request],
    },
  };
}
