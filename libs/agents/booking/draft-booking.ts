import { z } from 'zod';
import { bookingWishSchema, type BookingObstacle, type BookingWish } from '#contracts';
import type { ToolUse } from '#runtime';
import { labelSchema, type Words } from '#travel';
import { announce, reply, tool, type Errand } from '../errand.js';
import { namedTravellers } from './named-travellers.js';

const NO_PLAN: Words = {
  zh: '这个对话里还没有可订的方案。先告诉我去哪里、哪天去。',
  en: 'There is no plan to book in this conversation yet. Tell me where you are going, and when.',
};
const CHOICES: Partial<Record<BookingObstacle['needs'], Words[]>> = {
  new_plan: [{ zh: '重新规划行程', en: 'Plan the trip again' }],
  cancellation: [{ zh: '我的订单', en: 'My bookings' }],
};

/** Pricing a trip just after planning it may have to wait for two minutes of a supplier's quota. */
export const DRAFTING_MS = 180_000;

export const draftedSchema = z.object({ confirmationId: z.string().nullable() });
type Drafted = z.infer<typeof draftedSchema>;

/** Shows the card for a wish, or what stands in its way. */
async function draftFor(wish: BookingWish, use: ToolUse<Errand>): Promise<Drafted> {
  const draft = await use.context.desk.booking.draft(wish);
  if ('needs' in draft) {
    reply(use, draft.text, CHOICES[draft.needs]);
    announce(use, { type: 'booking.blocked', data: { ...draft, wish } });
    return { confirmationId: null };
  }
  const { total, id } = draft.card;
  use.write(() => draft.save());
  reply(use, {
    zh: `已按最新价格核对，合计 ${total.format('zh')}。在卡片上确认后才会下单。`,
    en: `At today’s prices it comes to ${total.format('en')}. Nothing is ordered until you confirm on the card.`,
  });
  announce(use, { type: 'confirmation.requested', data: draft.card });
  return { confirmationId: id };
}

/** `pick` gives the wish for the latest plan of the conversation's trip. */
export async function draftFromLatest(
  use: ToolUse<Errand>,
  pick: (planId: string) => BookingWish,
): Promise<Drafted> {
  const { desk } = use.context;
  const trip = await desk.trips.current();
  const plan = trip && (await desk.plans.latest(trip.id));
  if (plan) return draftFor(pick(plan.id), use);
  reply(use, NO_PLAN);
  return { confirmationId: null };
}

export const draftChosen = tool({
  name: 'draft_chosen',
  description: 'Drafts the booking that a button asked for.',
  input: bookingWishSchema,
  output: draftedSchema,
  timeoutMs: DRAFTING_MS,
  run: draftFor,
});

export const draftBooking = tool({
  name: 'draft_booking',
  description: 'Drafts the booking of one proposal of the latest plan. `position` counts from 1.',
  input: z.object({ position: z.int().nullable(), label: labelSchema.nullable() }),
  output: draftedSchema,
  timeoutMs: DRAFTING_MS,
  async run({ position, label }, use) {
    const travellerIds = await namedTravellers(use.context.said, use.context.desk);
    if (travellerIds && 'zh' in travellerIds) {
      reply(use, travellerIds);
      return { confirmationId: null };
    }
    const which = position ? { proposal: position - 1 } : { label: label ?? undefined };
    return draftFromLatest(use, (planId) => ({ planId, ...which, travellerIds }));
  },
});
