import { randomUUID } from 'node:crypto';
import { addDays } from '#travel';
import { eventually, type Client } from './client.js';

const SETTLED = ['done', 'undone', 'awaiting_confirmation', 'awaiting_payment'];

export function dataOf(events, type: string) {
  return events.findLast((event) => event.type === type)?.data;
}

/** Beijing to Shanghai and back, in one conversation. Give each trip of one person its own `startDate`. */
export async function tripOf(traveller: Client, startDate: string, { nights = 2, wishes = '坐高铁' } = {}) {
  const endDate = addDays(startDate, nights);
  const conversationId = await traveller.newConversation();
  const say = (text: string) => traveller.say(conversationId, text);
  const events = () => traveller.events(conversationId);
  const day = (date: string) => `${Number(date.slice(5, 7))}月${Number(date.slice(8))}日`;

  return {
    conversationId,
    say,
    events,
    /** Gives the request's id. */
    async file(approver?: Client) {
      const terms = { origin: '北京', destination: '上海', startDate, endDate, purpose: '拜访客户' };
      const { body } = await traveller.post('/travel-requests', terms);
      await approver?.post(`/travel-requests/${body.id}/decision`, { decision: 'approve', comment: '同意' });
      return body.id;
    },
    async plan() {
      return dataOf(
        await say(`${day(startDate)}从北京去上海，${day(endDate)}回，${wishes}`),
        'plan.presented',
      );
    },
    /** Presses a proposal's button, and gives the run's events. */
    async press(wish) {
      const message = { clientMessageId: randomUUID(), text: '预订', action: { type: 'book', ...wish } };
      const { body } = await traveller.post(`/conversations/${conversationId}/messages`, message);
      return traveller.finished(conversationId, body.runId);
    },
    async card(text = '就订第一个方案') {
      const run = await say(text);
      const card = dataOf(run, 'confirmation.requested');
      if (!card) throw new Error(`No card came: ${dataOf(run, 'agent.replied')?.text}`);
      return card;
    },
    answer: ({ id }, decision = 'confirm') => traveller.post(`/confirmations/${id}`, { decision }),
    /** The purchase's last event, once it has ended or waits for a person. */
    settled: (statuses = SETTLED) =>
      eventually(async () => {
        const purchase = dataOf(await events(), 'purchase.updated');
        return statuses.includes(purchase?.status) && purchase;
      }),
    async bookings() {
      const { items } = (await traveller.get('/bookings?limit=200')).body;
      return items.filter((booking) => booking.conversationId === conversationId);
    },
  };
}

/** An approved and planned trip, with the card for its first proposal. */
export async function tripWithCard(traveller: Client, approver: Client, startDate: string, options = {}) {
  const trip = await tripOf(traveller, startDate, options);
  const requestId = await trip.file(approver);
  const plan = await trip.plan();
  return { trip, requestId, plan, card: await trip.card() };
}
