import type { Booking } from '#contracts';
import { reviseBrief, type Setting } from '#language';
import { tripBriefSchema } from '#travel';
import type { Alteration } from './targets.js';

/**
 * Reads words as the planner would, against the trip that is booked, so that 周五再回 counts from the day of leaving.
 * Null unless they are read whole and alter exactly one ride.
 */
export function asEditOf(
  trip: Booking[],
  text: string,
  setting: Setting,
): { request: Alteration; booking: Booking; homeward: boolean } | null {
  const rides = trip.flatMap((booking) =>
    booking.item.kind === 'leg' ? { booking, held: booking.item } : [],
  );
  if (rides.length === 0) return null;
  const legs = rides.map(({ held: { from, to, date, mode } }) => ({ from, to, date, mode }));
  const { brief, newTrip, doubt, asks } = reviseBrief(tripBriefSchema.parse({ legs }), text, setting);
  const isOther = newTrip || brief.legs.length !== legs.length || brief.meetings.length > 0;
  if (isOther || doubt || brief.unread.length > 0 || asks.some(({ kind }) => kind !== 'other_leg'))
    return null;

  const edits = rides.flatMap(({ booking, held }, index) => {
    const leg = brief.legs[index];
    if (leg?.from?.id !== held.from.id || leg.to?.id !== held.to.id) return [null];
    const want = asks.find((ask) => ask.kind === 'other_leg' && ask.slot.index === index);
    const wanted = {
      date: leg.date === held.date ? null : leg.date,
      towards:
        want?.kind === 'other_leg' && (want.want === 'earlier' || want.want === 'later') ? want.want : null,
      ...{
        departAfter: leg.departAfter,
        departBefore: leg.departBefore,
        service: leg.service,
        class: leg.class,
      },
      ...{ shiftDays: null, checkOut: null },
    };
    const mode = leg.mode === held.mode ? null : leg.mode;
    if (!mode && Object.values(wanted).every((part) => part === null)) return [];
    const item = { kind: null, direction: null, service: held.number, city: null, from: null, to: null };
    const request = { action: 'change', item, wanted, mode, byWeekday: false } as const;
    return [{ request, booking, homeward: index > 0 && held.to.id === legs[0]?.from.id }];
  });
  return edits.length === 1 ? (edits[0] ?? null) : null;
}
