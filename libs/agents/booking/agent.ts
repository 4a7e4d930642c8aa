import { z } from 'zod';
import { readBookingRequest } from '#language';
import { call, type Agent, type Wanted } from '#runtime';
import { reply, tool, type Errand, type Specialist } from '../errand.js';
import { openIn } from '../itinerary-manage/reading.js';
import { alterationIn } from './aftersales/reading.js';
import {
  meaningIn,
  quoteCancellation,
  quoteChange,
  quoteMeaning,
  reworksABooking,
} from './aftersales/tools.js';
import { bringBack } from './bring-back.js';
import { draftBooking, draftChosen } from './draft-booking.js';
import { listBookings } from './list-bookings.js';

const quoteOrExplain = tool({
  name: 'quote_alteration',
  description: 'Quotes the change or cancellation that the words ask for; with none, says how to book.',
  input: z.object({}),
  output: z.object({}),
  async run(_, use) {
    const meaning = await meaningIn(use.context);
    if (meaning) return quoteMeaning(meaning, use);
    reply(use, {
      zh: '没有做任何预订或改动。要预订，可以说“就订第一个方案”；在卡片上确认之前不会下单。',
      en: 'Nothing was booked or changed. To book, say “book the first option”; nothing is ordered until you confirm on the card.',
    });
    return {};
  },
});

const admitFailure = tool({
  name: 'admit_failure',
  description: 'Says that the step before it failed.',
  input: z.object({}),
  output: z.object({}),
  run(_, use) {
    reply(use, {
      zh: '这一步没能完成，没有做任何预订或改动，请稍后再试。',
      en: 'That did not go through, and nothing was booked or changed. Please try again shortly.',
    });
    return {};
  },
});

function answerTo({ action, text, now, desk }: Errand): Wanted {
  if (action?.type === 'book') return call(draftChosen, action);
  if (action?.type === 'cancel_bookings') return call(quoteCancellation, action);
  if (action?.type === 'change_booking') return call(quoteChange, action);
  const request = readBookingRequest(text, { now, baseCity: desk.traveller.baseCity });
  if (request?.action === 'book') return call(draftBooking, request);
  if (request?.action === 'confirm') return call(bringBack, {});
  return call(request?.action === 'list' ? listBookings : quoteOrExplain, {});
}

/** It has no mind: what is bought, and for how much, is never a model's to say. */
const agent: Agent<Errand> = {
  name: 'booking',
  tools: [
    draftChosen,
    draftBooking,
    bringBack,
    listBookings,
    quoteCancellation,
    quoteChange,
    quoteOrExplain,
    admitFailure,
  ],
  playbook({ moves }, errand) {
    if (moves.length === 0) return [answerTo(errand)];
    return moves.length === 1 && !moves[0]?.outcome?.ok ? [call(admitFailure, {})] : [];
  },
};

export const booking: Specialist = {
  agent,
  intents: ['book'],
  actions: ['book', 'cancel_bookings', 'change_booking'],
  /** The same words may amend the draft of a travel request, while one is open. */
  claims: async (errand) =>
    (await reworksABooking(errand)) && !openIn((await errand.desk.itineraries?.draftEvents()) ?? []),
  /** A request in full is routed as any other, so that 多待一天 can still rework a plan that is not booked. */
  async followsUp(errand) {
    const { text, now, desk } = errand;
    if (alterationIn(text, { now, baseCity: desk.traveller.baseCity })) return 'no';
    return (await meaningIn(errand)) ? 'yes' : 'no';
  },
};
