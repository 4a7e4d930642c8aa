import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { HELD, Slots } from '#bookings';
import { itemName, type BookingWish } from '#contracts';
import { EventLog } from '#conversations';
import { Notifications } from '#notifications';
import { People } from '#people';
import { Clock, Database, PendingWork } from '#platform';
import {
  dateOf,
  daysBetween,
  formatDate,
  instantAt,
  type Choice,
  type LocalDate,
  type ReadyLeg,
  type Words,
} from '#travel';
import { Trips } from '#trips';
import { PROMPT_WHEN_ON_SALE, type AwaitedTrain } from './kinds.js';
import { PurchaseRecord } from './purchase.entity.js';
import { Purchases } from './purchases.js';
import type { Quote } from './quoting/quote.js';

const RAILWAY_ZONE = 'Asia/Shanghai';
/** Each station begins to sell at an hour of its own, from about this one. */
const PROMPT_AT = '08:00';
const TITLE: Words = { zh: '火车票已到开售日', en: 'Your train goes on sale' };

/** What a card, or its absence, says of the trains that must wait. */
export function presaleNotices({ later }: Quote): Words[] {
  return later.map(({ item, opensOn }) => {
    const { zh, en } = itemName(item);
    return {
      zh: `${zh} 要到${formatDate(opensOn, 'zh')}才开售，现在不下单，也不保证余位和价格。开售当天会提醒你来订。`,
      en: `${en} goes on sale on ${formatDate(opensOn, 'en')}. It is not ordered now, and neither seat nor price is held. You will be prompted to book it that day.`,
    };
  });
}

/** Trains that were chosen before their sales opened. Nothing is bought unasked: the buyer is only prompted. */
@Injectable()
export class Presales {
  constructor(
    private readonly database: Database,
    private readonly purchases: Purchases,
    private readonly slots: Slots,
    private readonly trips: Trips,
    private readonly people: People,
    private readonly notifications: Notifications,
    private readonly log: EventLog,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  /** Asking twice prompts once. `purchaseId` is that of the rest of the trip, if any was bought. */
  async remind(
    { basis: { wish, tripId }, later, travellers }: Quote,
    from: Pick<AwaitedTrain, 'buyerId' | 'conversationId' | 'purchaseId'>,
  ): Promise<void> {
    for (const { item, opensOn } of later) {
      const train = { ...from, tripId, wish, item, travellerIds: travellers.map(({ id }) => id) };
      await this.work.add(PROMPT_WHEN_ON_SALE, train, new Date(instantAt(opensOn, PROMPT_AT, RAILWAY_ZONE)));
    }
  }

  /** For a day whose trains nobody lists yet, so that there is none to choose. */
  async remindToPlan(
    trip: Pick<AwaitedTrain, 'buyerId' | 'conversationId' | 'tripId'>,
    { from, to, date }: ReadyLeg,
    opensOn: LocalDate,
  ): Promise<void> {
    const unchosen = { number: '', class: null, fromHub: null, toHub: null, depart: null, arrive: null };
    const item = { kind: 'leg', mode: 'train', from, to, date, ...unchosen } as const;
    const train = { ...trip, item, purchaseId: null, wish: null, travellerIds: [trip.buyerId] };
    await this.work.add(PROMPT_WHEN_ON_SALE, train, new Date(instantAt(opensOn, PROMPT_AT, RAILWAY_ZONE)));
  }

  /** The proposal as the rest of it was bought, replacements included; null when none of it was. */
  async choiceBought(conversationId: string, wish: BookingWish): Promise<Choice | null> {
    const where = { conversationId, status: 'done' as const };
    const done = await this.database.manager.find(PurchaseRecord, { where, order: { createdAt: 'DESC' } });
    const gist = ({ planId, proposal, travellerIds }: BookingWish): unknown => [
      planId,
      proposal,
      travellerIds,
    ];
    return done.find(({ basis }) => isDeepStrictEqual(gist(basis.wish), gist(wish)))?.basis.choice ?? null;
  }

  prompt(train: AwaitedTrain): Promise<'done'> {
    const { buyerId, conversationId, tripId, item } = train;
    return this.database.transaction<'done'>(async () => {
      await this.log.lock(conversationId);
      if (!(await this.isStillWanted(train))) return 'done';
      const buyer = await this.people.actingFor(buyerId);
      const plan = await this.trips.latestPlan(buyer, tripId);
      const brief = train.wish ? plan?.brief : await this.trips.brief(buyer, tripId);
      // A plan made since may have moved the trip. A ride can be a day off its leg's date.
      const isOnPlan = brief?.legs.some(({ date }) => date && Math.abs(daysBetween(date, item.date)) <= 1);
      if (!isOnPlan) return 'done';
      const wish = plan?.id === train.wish?.planId ? train.wish : null;
      const key = [wish?.planId ?? tripId, item.from.id, item.to.id, item.date, ...train.travellerIds].join(
        ':',
      );
      const prompted = await this.database.query(
        `SELECT 1 FROM events WHERE conversation_id = $1 AND type = 'sales.opened' AND data ->> 'key' = $2`,
        [conversationId, key],
      );
      if (prompted.length > 0) return 'done';
      const name = itemName(item);
      const [zh, en] = [name.zh.trim(), name.en.trim()];
      const text = {
        zh: `${formatDate(item.date, 'zh')}的 ${zh} 今天开售，各车站的起售时间不同。这张票还没有预订。`,
        en: `Sales for ${en} on ${formatDate(item.date, 'en')} open today, each station's at its own hour. It is not booked yet.`,
      };
      await this.log.append(conversationId, [
        { type: 'sales.opened', data: { key, tripId, item, wish, text } },
      ]);
      const path = `/conversations/${conversationId}`;
      await this.notifications.send(buyerId, {
        kind: 'sales.opened',
        key: `sales:${key}`,
        title: TITLE,
        body: text,
        path,
      });
      return 'done';
    });
  }

  /** Not when it has left or been booked, or when the rest of its trip has been given up. */
  private async isStillWanted(train: AwaitedTrain): Promise<boolean> {
    const { conversationId, purchaseId, tripId, item, travellerIds } = train;
    if (item.date < dateOf(this.clock.instant(RAILWAY_ZONE))) return false;
    if ((await this.log.heads([conversationId])).length === 0) return false;
    if (!(await this.people.get(train.buyerId)).active) return false;
    const travellers = travellerIds.map((id) => ({ id, name: '' }));
    if ((await this.slots.holders({ item, travellers, tripId, requestId: null })).length > 0) return false;
    return (
      !purchaseId || (await this.purchases.bookingsOf(purchaseId)).some(({ status }) => HELD.includes(status))
    );
  }
}
