import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import type { Trip } from '#agents';
import type { PresentedPlan } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem } from '#platform';
import { PlanRecord } from './plan.entity.js';
import { BriefRecord, CurrentTrip, TripRecord } from './trip.entity.js';

type StoredPlan = PresentedPlan & { id: string };

const RECENT_TRIPS = 10;

function changedElsewhere(): Problem {
  return new Problem(409, 'trip_changed', {
    zh: '这个行程已在别处被修改，请刷新后再试。',
    en: 'This trip has been changed elsewhere. Refresh, and try again.',
  });
}

function presented({ id, tripId, revision, plan }: PlanRecord): StoredPlan {
  return { ...plan, id, tripId, revision };
}

@Injectable()
export class Trips {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A trip that the caller may not `action` is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<TripRecord> {
    const trip = await this.database.manager.findOneBy(TripRecord, { id });
    if (trip && caller.can(action, 'Trip', trip)) return trip;
    throw Problem.notFound({ zh: '行程', en: 'trip' });
  }

  async current(caller: Caller, conversationId: string): Promise<Trip | null> {
    if (!isUuid(conversationId)) return null;
    const current = await this.database.manager.findOneBy(CurrentTrip, { conversationId });
    if (!current) return null;
    const { id, revision } = await this.open(caller, 'read', current.tripId);
    const { brief } = await this.database.manager.findOneByOrFail(BriefRecord, { tripId: id, revision });
    return { id, revision, brief };
  }

  /** As it was last revised. */
  async brief(caller: Caller, tripId: string): Promise<Trip['brief']> {
    const { revision } = await this.open(caller, 'read', tripId);
    return (await this.database.manager.findOneByOrFail(BriefRecord, { tripId, revision })).brief;
  }

  /** Refuses whoever last saw another trip, or an older revision, than the conversation is at. */
  async requireCurrent(
    caller: Caller,
    conversationId: string,
    seen: { tripId: string; revision: number },
  ): Promise<void> {
    const trip = await this.current(caller, conversationId);
    if (trip?.id !== seen.tripId || trip.revision !== seen.revision) throw changedElsewhere();
  }

  /** Revision 1 begins the trip. A later one must follow the latest, so that no change is overwritten unseen. */
  saveBrief(caller: Caller, conversationId: string, { id, revision, brief }: Trip): Promise<void> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const createdAt = this.clock.now();
      if (revision === 1) {
        const trip = { id, ownerId: caller.person.id, revision, createdAt };
        caller.must('create', 'Trip', trip);
        await manager.insert(TripRecord, trip);
      } else {
        await this.open(caller, 'write', id);
        const { affected } = await manager.update(TripRecord, { id, revision: revision - 1 }, { revision });
        if (!affected) throw changedElsewhere();
      }
      await manager.insert(BriefRecord, { tripId: id, revision, brief, createdAt });
      await manager.upsert(CurrentTrip, { conversationId, tripId: id }, ['conversationId']);
    });
  }

  async savePlan(caller: Caller, { id, tripId, revision, ...plan }: StoredPlan): Promise<void> {
    await this.open(caller, 'write', tripId);
    await this.database.manager.insert(PlanRecord, {
      id,
      tripId,
      revision,
      plan,
      createdAt: this.clock.now(),
    });
  }

  /** A plan of a trip that the caller may `action`. */
  async plan(caller: Caller, action: 'read' | 'write', id: string): Promise<StoredPlan> {
    const record = await this.database.manager.findOneBy(PlanRecord, { id });
    const trip = record && (await this.database.manager.findOneBy(TripRecord, { id: record.tripId }));
    if (trip && caller.can(action, 'Trip', trip)) return presented(record);
    throw Problem.notFound({ zh: '方案', en: 'plan' });
  }

  /** The last plan with proposals of one of the caller's own trips. */
  async latestPlan(caller: Caller, tripId: string): Promise<StoredPlan | null> {
    const record = await this.plannedBy(caller).andWhere('p.tripId = :tripId', { tripId }).limit(1).getOne();
    return record && presented(record);
  }

  /** The last such plan of each recent trip to the city, or to anywhere; the newest first. */
  async recentPlans(caller: Caller, cityId: string | null): Promise<StoredPlan[]> {
    const query = this.plannedBy(caller).andWhere(
      `NOT EXISTS (SELECT FROM plans later
         WHERE later.trip_id = p.trip_id AND later.serial > p.serial AND later.plan->>'status' = 'planned')`,
    );
    if (cityId) {
      query.andWhere(
        `(CAST(p.plan->'brief'->'legs' AS jsonb) @> :visit OR p.plan->'brief'->'openStay'->'city'->>'id' = :cityId)`,
        { cityId, visit: JSON.stringify([{ to: { id: cityId } }]) },
      );
    }
    return (await query.limit(RECENT_TRIPS).getMany()).map(presented);
  }

  private plannedBy(caller: Caller): SelectQueryBuilder<PlanRecord> {
    return this.database.manager
      .createQueryBuilder(PlanRecord, 'p')
      .innerJoin(TripRecord, 't', 't.id = p.tripId AND t.ownerId = :ownerId', { ownerId: caller.person.id })
      .where(`p.plan->>'status' = 'planned'`)
      .orderBy('p.serial', 'DESC');
  }
}
