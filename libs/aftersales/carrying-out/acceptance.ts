import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Bookings } from '#bookings';
import type { Asked, Executor } from '#confirmations';
import { People, type Caller } from '#people';
import { Clock, Database, PendingWork } from '#platform';
import { Policies } from '#policies';
import { sentences, type Words } from '#travel';
import { AlterationRecord } from '../alteration.entity.js';
import { Amendments } from '../quoting/amendments.js';
import { Readiness } from '../quoting/readiness.js';
import { SupplierQuotes, Unanswered } from '../quoting/supplier-quotes.js';
import { ALTER, Hindrance, orHindrance, type Cancellation, type Change, type Step } from '../steps.js';
import { about, dated } from '../wording.js';
import { Alterations } from './alterations.js';

/** A supplier that is slower is not waited for: it would refuse any other figures anyway. */
const REQUOTE_MS = 3000;

const NOTHING_DONE: Words = { zh: '卡片上的内容没有执行。', en: 'Nothing on this card was done.' };
const MOVED_ON: Words = {
  zh: '卡片生成后已有变动，请重新发起。',
  en: 'It has changed since this card was made. Ask again.',
};
const NEW_POLICY: Words = {
  zh: '卡片生成后差旅政策有了变动，请重新发起。',
  en: 'The travel policy has changed since this card was made. Ask again.',
};

function awaitingText(step: Step): Words {
  const to = step.action === 'change' ? dated(step.to.item) : null;
  return {
    zh: `差旅单的变更批准后即${to ? `改为 ${to.zh}` : '取消'}，在此之前原预订仍然有效。`,
    en: `It will be ${to ? `changed to ${to.en}` : 'cancelled'} once the amended request is approved. Until then it stands.`,
  };
}

/** What happens at the click. It calls no supplier to act: that is left to pending work. */
@Injectable()
export class Acceptance {
  constructor(
    private readonly database: Database,
    private readonly bookings: Bookings,
    private readonly alterations: Alterations,
    private readonly amendments: Amendments,
    private readonly readiness: Readiness,
    private readonly quotes: SupplierQuotes,
    private readonly people: People,
    private readonly policies: Policies,
    private readonly work: PendingWork,
    private readonly clock: Clock,
  ) {}

  readonly cancellation: Executor<Cancellation> = {
    recheck: ({ payload }) => this.staleness(payload.steps),
    begin: async (asked, caller) => {
      await this.claim(asked.payload.steps, caller);
      await this.accept(asked, caller, { linked: false, awaits: null, amended: null });
    },
  };

  readonly change: Executor<Change> = {
    recheck: ({ payload }) => this.staleness(payload.steps),
    begin: async (asked, caller) => {
      const { steps, amendment, travellerId, policyVersion } = asked.payload;
      await this.claim(steps, caller);
      if ((await this.policies.current()).version !== policyVersion) throw new Hindrance(NEW_POLICY);
      const traveller = await this.people.actingFor(travellerId);
      if (asked.card.requestId) await this.amendments.live(traveller, asked.card.requestId);
      const own = travellerId === caller.person.id ? asked.conversationId : undefined;
      const amended = amendment && (await this.amendments.file(traveller, amendment, own));
      const filed = amended && { requestId: amendment.requestId, revision: amended.revision };
      await this.accept(asked, caller, {
        linked: true,
        awaits: amendment?.approval === 'before' ? filed : null,
        amended,
      });
    },
  };

  private async staleness(steps: Step[]): Promise<Words | null> {
    const signal = AbortSignal.timeout(REQUOTE_MS);
    const renewed = await Promise.all(
      steps
        .filter(({ quote }) => quote)
        .map(async (step) =>
          orHindrance(this.quotes.renewed(await this.bookings.get(step.bookingId), step, signal)),
        ),
    );
    const faults = renewed.flatMap((each) =>
      each instanceof Hindrance && !(each instanceof Unanswered) ? each.words : [],
    );
    return faults.length > 0 ? sentences(...faults, NOTHING_DONE) : null;
  }

  /** Of two cards for one booking, in any conversations, the later waits here and then sees the earlier. */
  private async claim(steps: Step[], caller: Caller): Promise<void> {
    const ids = steps.map(({ bookingId }) => bookingId).sort();
    for (const id of ids) await this.database.lock(`alteration:${id}`);
    await this.alterations.supersede(ids);
    for (const step of steps) {
      const { bookingId, action, item, price } = step;
      await this.readiness.require(await this.bookings.open(caller, 'write', bookingId), action);
      // Read after that check, so that an alteration that ended during it is seen.
      const booking = await this.bookings.get(bookingId);
      if (booking.status === 'cancelled' || !isDeepStrictEqual([booking.item, booking.price], [item, price]))
        throw new Hindrance(about(item, MOVED_ON));
      if (step.action === 'change') await this.readiness.requireFree(booking, step.to.item);
    }
  }

  private async accept(
    { card, conversationId, payload }: Asked<Cancellation>,
    { person }: Caller,
    { linked, awaits, amended }: { linked: boolean } & Pick<AlterationRecord, 'awaits' | 'amended'>,
  ): Promise<void> {
    const confirmedBy = { id: person.id, name: person.name };
    for (const [turn, step] of payload.steps.entries()) {
      const { bookingId } = step;
      await this.database.manager.insert(AlterationRecord, {
        ...{
          id: randomUUID(),
          confirmationId: card.id,
          bookingId,
          conversationId,
          turn,
          step,
          awaits,
          confirmedBy,
        },
        ...{ follows: linked && turn > 0, createdAt: this.clock.now() },
        amended: turn === 0 ? amended : null,
        status: awaits ? 'awaiting_approval' : 'due',
      });
      if (awaits)
        await this.bookings.move(
          await this.bookings.get(bookingId),
          'kept',
          confirmedBy,
          {},
          { text: awaitingText(step) },
        );
    }
    await this.work.add(ALTER, { confirmationId: card.id });
  }
}
