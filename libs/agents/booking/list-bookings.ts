import { z } from 'zod';
import { BOOKING_STATUS_NAMES, itemName, outlineOf, type Booking } from '#contracts';
import { dateOf, formatDate, inBoth, type Language } from '#travel';
import { reply, tool } from '../errand.js';

const NONE = { zh: '你没有未出行的预订。', en: 'You have no upcoming bookings.' };
const SANDBOX = { zh: '沙盒', en: 'sandbox' };

function rowOf({ item, status, reference, sandbox }: Booking, language: Language): string {
  const day = formatDate(outlineOf(item).startDate, language);
  const parts = [day, itemName(item)[language], BOOKING_STATUS_NAMES[status][language], reference];
  return [...parts, sandbox && SANDBOX[language]].filter(Boolean).join(' · ');
}

export const listBookings = tool({
  name: 'list_bookings',
  description: 'Says where each upcoming booking stands.',
  input: z.object({}),
  output: z.object({ count: z.int() }),
  async run(_, use) {
    const { desk, now } = use.context;
    const days = ({ item }: Booking): string => outlineOf(item).startDate + outlineOf(item).endDate;
    const upcoming = (await desk.booking.recentBookings())
      .filter(({ item }) => outlineOf(item).endDate >= dateOf(now))
      .sort((a, b) => days(a).localeCompare(days(b)));
    const rows = inBoth((language) => upcoming.map((booking) => rowOf(booking, language)).join('\n'));
    reply(use, upcoming.length > 0 ? rows : NONE);
    return { count: upcoming.length };
  },
});
