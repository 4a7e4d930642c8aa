import { z } from 'zod';
import {
  cancelWishSchema,
  changeWishSchema,
  itemName,
  outlineOf,
  type Booking,
  type ConfirmationCard,
} from '#contracts';
import type { ToolUse } from '#runtime';
import { formatDate, inBoth, listed, type Words } from '#travel';
import { announce, reply, tool, type Errand } from '../../errand.js';
import { draftedSchema } from '../draft-booking.js';
import type { Draft } from '../ports.js';
import { lacksWanted, mayRework, meaningOf, reworkOf, wishFor, type Meaning } from './reading.js';
import type { Target } from './targets.js';

/** A request, and the answers to two questions about it, with one more try. */
const MESSAGES_READ = 4;

const NOTHING_FITS: Words = {
  zh: '没有找到符合的预订，没有做任何改动。',
  en: 'No booking of yours fits that, so nothing was changed.',
};
const MY_BOOKINGS: Words = { zh: '我的订单', en: 'My bookings' };
const WHICH: Words = { zh: '你指的是哪一个？', en: 'Which one do you mean?' };
const TO_WHEN: Words = {
  zh: '要改到什么时候？可以说日期、时间或车次、航班号。',
  en: 'To when? Give a day, a time, or a train or flight number.',
};

const OTHER_MODE: Words = {
  zh: '火车票和机票之间不能改签。可以先退掉这张票，再告诉我这一程想怎么走。',
  en: 'A train ticket cannot be changed to a flight, or the other way round. Cancel this ticket first, then tell me how you want to travel.',
};

type Drafted = z.infer<typeof draftedSchema>;
const NO_CARD: Drafted = { confirmationId: null };

function summaryOf({ total, items }: ConfirmationCard): Words {
  const sum = inBoth((language) => total.times(total.minor < 0 ? -1 : 1).format(language));
  const byHand = items.filter(({ via }) => via === 'travel_desk').length;
  const money =
    total.minor < 0
      ? { zh: `扣除手续费后可退 ${sum.zh}。`, en: `After fees, ${sum.en} comes back. ` }
      : total.minor > 0
        ? { zh: `连同手续费需补 ${sum.zh}。`, en: `With fees, it costs ${sum.en} more. ` }
        : { zh: '不用补款，也没有退款。', en: 'Nothing is due, and nothing comes back. ' };
  return inBoth((language) =>
    [
      byHand < items.length && money,
      byHand > 0 && {
        zh: '由差旅服务台办理的部分，费用待定。',
        en: 'What the travel desk has to do is not priced yet. ',
      },
      { zh: '在卡片上确认后才会办理。', en: 'Nothing happens until you confirm on the card.' },
    ]
      .map((part) => (part ? part[language] : ''))
      .join(''),
  );
}

function show(draft: Draft | Words, use: ToolUse<Errand>): Drafted {
  if (!('card' in draft)) {
    reply(use, draft);
    return NO_CARD;
  }
  use.write(() => draft.save());
  reply(use, summaryOf(draft.card));
  announce(use, { type: 'confirmation.requested', data: draft.card });
  return { confirmationId: draft.card.id };
}

function choiceOf(target: Target, index: number): Words {
  return inBoth((language) => {
    const names = listed(target.map(({ item }) => itemName(item)))[language];
    return `${index + 1}. ${formatDate(outlineOf(target[0].item).startDate, language)} ${names}`;
  });
}

/** The bookings of the conversation's trip; in a conversation that has no trip, all of them. */
async function inViewOf(trips: Booking[][], { desk }: Errand): Promise<Booking[][]> {
  const current = await desk.trips.current();
  return current ? trips.filter((trip) => trip.some(({ tripId }) => tripId === current.id)) : trips;
}

/** Null when the message is not about a change or a cancellation. */
export async function meaningIn(errand: Errand): Promise<Meaning | null> {
  const { text, now, desk } = errand;
  const setting = { now, baseCity: desk.traveller.baseCity };
  const trips = await desk.aftersales.bookedTrips();
  const texts = [...(await desk.conversation.history()).map((exchange) => exchange.text), text];
  return meaningOf(texts.slice(-MESSAGES_READ), trips, setting, await inViewOf(trips, errand));
}

/** Whether words that would edit a plan are about something that is booked. */
export async function reworksABooking(errand: Errand): Promise<boolean> {
  const { text, now, desk } = errand;
  if (!mayRework(text, now)) return false;
  const inView = await inViewOf(await desk.aftersales.bookedTrips(), errand);
  return reworkOf(text, inView, { now, baseCity: desk.traveller.baseCity }) !== null;
}

export const quoteCancellation = tool({
  name: 'quote_cancellation',
  description: 'Quotes the cancellation that a button asked for.',
  input: cancelWishSchema,
  output: draftedSchema,
  run: async ({ bookingIds }, use) =>
    show(await use.context.desk.aftersales.quoteCancellation(bookingIds), use),
});

export const quoteChange = tool({
  name: 'quote_change',
  description: 'Quotes the change that a button asked for.',
  input: changeWishSchema,
  output: draftedSchema,
  run: async (wish, use) => show(await use.context.desk.aftersales.quoteChange(wish), use),
});

/** Finds the booking that the words mean and quotes it, or asks. */
export async function quoteMeaning({ request, targets }: Meaning, use: ToolUse<Errand>): Promise<Drafted> {
  const { aftersales } = use.context.desk;
  const [target] = targets;
  const ride = target?.[0].item;
  if (!target) reply(use, NOTHING_FITS, [MY_BOOKINGS]);
  else if (targets.length > 1) reply(use, WHICH, targets.map(choiceOf));
  else if (request.action === 'change' && request.mode && ride?.kind === 'leg' && ride.mode !== request.mode)
    reply(use, OTHER_MODE, [{ zh: `退订 ${ride.number}`, en: `Cancel my ticket for ${ride.number}` }]);
  else if (lacksWanted(request)) reply(use, TO_WHEN);
  else if (request.action === 'cancel')
    return show(await aftersales.quoteCancellation(target.map(({ id }) => id)), use);
  else return show(await aftersales.quoteChange(wishFor(request, target[0])), use);
  return NO_CARD;
}
