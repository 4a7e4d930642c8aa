import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Replacements, type Replacement } from '#aftersales';
import { BookingRecord, Bookings, isSandbox } from '#bookings';
import { Confirmations } from '#confirmations';
import type { Disruption, DisruptionKind } from '#contracts';
import { ConversationRecord, Conversations, EventLog } from '#conversations';
import { Notifications } from '#notifications';
import { People } from '#people';
import { Clock, Database } from '#platform';
import { minutesBetween, sentences } from '#travel';
import { TravelDesk } from '#travel-desk';
import { Alternatives, type Trouble } from './alternatives.js';
import { DisruptionRecord } from './disruption.entity.js';
import { flightKey, isIssuedFlight, type BookedFlight } from './flights.js';
import { kindOf, leavesBefore } from './kinds.js';
import { hasLeft } from './rhythm.js';
import { BE_EARLY, FOR_THE_DESK, readyText, reportText, titleOf, WITH_THE_DESK } from './wording.js';
import type { Report } from './work.js';

const TASK = 'disruption';

/** Decides whether a report matters to one traveller, and tells them once. It never changes a booking. */
@Injectable()
export class Alerts {
  constructor(
    private readonly database: Database,
    private readonly replacements: Replacements,
    private readonly alternatives: Alternatives,
    private readonly confirmations: Confirmations,
    private readonly conversations: Conversations,
    private readonly notifications: Notifications,
    private readonly desk: TravelDesk,
    private readonly people: People,
    private readonly log: EventLog,
    private readonly clock: Clock,
    bookings: Bookings,
  ) {
    desk.handle(TASK, { needs: ['note'] });
    bookings.onMove(async ({ step, booking }) => {
      if (step === 'changed' || step === 'cancelled') await desk.withdraw([TASK], booking.id);
    });
  }

  /** What the traveller has been told of the booking's present flight: the worst, or else the latest. */
  async toldOf(booking: BookingRecord): Promise<Disruption | null> {
    if (!isIssuedFlight(booking)) return null;
    const where = { bookingId: booking.id, flight: flightKey(booking.item) };
    const records = await this.database.manager.findBy(DisruptionRecord, where);
    const told = records.map((record) => record.told).sort((a, b) => minutesBetween(a.at, b.at));
    return told.find(({ kind }) => kind === 'cancelled' || kind === 'diverted') ?? told[0] ?? null;
  }

  /** It asks suppliers for an alternative, so never call it in a transaction. */
  async weigh(report: Report): Promise<void> {
    const trouble = await this.troubleIn(report);
    if (!trouble) return;
    const needsNone = hasLeft(report.status) || trouble.kind === 'brought_forward';
    await this.tell(trouble, needsNone ? null : await this.alternatives.to(trouble));
  }

  /** For when looking for an alternative keeps failing: the traveller must hear all the same. */
  async weighUnaided(report: Report): Promise<void> {
    const trouble = await this.troubleIn(report);
    if (trouble) await this.tell(trouble, null);
  }

  private async troubleIn(report: Report): Promise<Trouble | null> {
    const booking = await this.stillOn(report);
    const kind = booking && kindOf(report.status, booking.item);
    if (!booking || !kind || !(await this.isNews(report, kind))) return null;
    const risks =
      kind === 'delayed' ? await this.replacements.risksOfArriving(booking, report.status.arrive) : [];
    if (kind === 'delayed' && risks.length === 0) return null;
    return { booking, report, kind, risks, conversationId: await this.conversationFor(booking) };
  }

  /** Each kind is told once, except that a flight can be brought forward again, and then be missed. */
  private async isNews({ bookingId, flight, status }: Report, kind: DisruptionKind): Promise<boolean> {
    const records = await this.database.manager.findBy(DisruptionRecord, { bookingId, flight });
    const told = records.find((record) => record.kind === kind)?.told;
    if (told) return leavesBefore(told.depart ?? null, status);
    return kind === 'diverted' || !records.some((record) => record.kind === 'cancelled');
  }

  private async stillOn({ bookingId: id, flight }: Report): Promise<BookedFlight | null> {
    const booking = await this.database.manager.findOneBy(BookingRecord, { id });
    return booking && isIssuedFlight(booking) && flightKey(booking.item) === flight ? booking : null;
  }

  /** An arranger's conversation is closed to the traveller, who then hears in their own latest one. */
  private async conversationFor({ ownerId, buyerId, conversationId }: BookingRecord): Promise<string> {
    if (conversationId && buyerId === ownerId) return conversationId;
    const latest = await this.database.manager.findOne(ConversationRecord, {
      where: { ownerId },
      order: { updatedAt: 'DESC', id: 'DESC' },
    });
    return (latest ?? (await this.conversations.create(await this.people.actingFor(ownerId)))).id;
  }

  private tell(trouble: Trouble, replacement: Replacement | null): Promise<void> {
    const { booking, report, kind, risks, conversationId } = trouble;
    const { id: bookingId, item } = booking;
    const isEarly = kind === 'brought_forward';
    const told: Disruption = {
      ...{ id: randomUUID(), bookingId, conversationId, kind, item, risks },
      ...{ title: titleOf(item, report, kind), text: reportText(item, report, kind) },
      ...(isEarly && { depart: report.status.depart }),
      advice: replacement ? readyText(replacement.leg) : isEarly ? BE_EARLY : WITH_THE_DESK,
      alternative: replacement && { confirmationId: replacement.asked.card.id, wish: replacement.wish },
      ...{ sandbox: isSandbox(booking), at: this.clock.instant(item.from.zone) },
    };
    return this.database.transaction(async () => {
      await this.log.lock(conversationId);
      // The traveller may have changed the flight while this run waited for a supplier, or another run told them.
      if (!(await this.stillOn(report))) return;
      const key = { bookingId, flight: report.flight, kind };
      if (isEarly && (await this.isNews(report, kind)))
        await this.database.manager.delete(DisruptionRecord, key);
      const { raw: added } = (await this.database.manager
        .createQueryBuilder()
        .insert()
        .into(DisruptionRecord)
        .values({ ...key, told })
        .orIgnore()
        .returning('kind')
        .execute()) as { raw: unknown[] };
      if (added.length === 0) return;
      const language = await this.notifications.languageOf(booking.ownerId);
      const { zh, en } = told.title;
      await this.conversations.entitle(conversationId, language ? told.title[language] : `${zh} / ${en}`);
      await this.log.append(conversationId, [{ type: 'flight.disrupted', data: told }]);
      if (replacement) await this.confirmations.show(replacement.asked);
      else if (!isEarly) await this.refer(booking, told);
      await this.notify(booking, told);
    });
  }

  private async refer({ id, item, travellers, price }: BookedFlight, told: Disruption): Promise<void> {
    const { title, text, risks, conversationId, sandbox } = told;
    await this.desk.open({
      ...{
        kind: TASK,
        subject: id,
        bookingId: id,
        item,
        travellers,
        amount: price,
        conversationId,
        sandbox,
        title,
      },
      detail: sentences(text, ...risks, FOR_THE_DESK),
      neededAt: item.depart,
    });
    // A task that a delay opened is still open when the cancellation comes.
    await this.desk.warn([TASK], id, text);
  }

  /** Companions and an arranger hear the news. Only the booking's owner has the card. */
  private async notify({ ownerId, buyerId, travellers }: BookedFlight, told: Disruption): Promise<void> {
    const { id, title, text, risks, advice, conversationId, sandbox } = told;
    for (const personId of new Set([ownerId, buyerId ?? ownerId, ...travellers.map((each) => each.id)])) {
      const isOwner = personId === ownerId;
      await this.notifications.send(personId, {
        ...{ kind: 'flight.disrupted', key: `disruption:${id}` },
        title: sandbox ? { zh: `【沙盒】${title.zh}`, en: `[Sandbox] ${title.en}` } : title,
        body: sentences(text, ...risks, ...(isOwner ? [advice] : [])),
        path: isOwner ? `/conversations/${conversationId}` : '/trips',
      });
    }
  }
}
