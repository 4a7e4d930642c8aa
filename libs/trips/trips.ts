import { Injectable } from '@nestjs/common';
import type { Trip } from '#agents';
import type { PresentedPlan } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { PlanRecord } from './plan.entity.js';
import { BriefRecord, CurrentTrip, TripRecord } from './trip.entity.js';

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
    const current = await this.database.manager.findOneBy(CurrentTrip, { conversationId });
    if (!current) return null;
    const { id, revision } = await this.open(caller, 'read', current.tripId);
    const { brief } = await this.database.manager.findOneByOrFail(BriefRecord, { tripId: id, revision });
    return { id, revision, brief };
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
        if (!affected) {
          throw new Problem(409, 'trip_changed', {
            zh: '这个行程刚在别处被修改过。',
            en: 'This trip has just been changed elsewhere.',
          });
        }
      }
      await manager.insert(BriefRecord, { tripId: id, revision, brief, createdAt });
      await manager.upsert(CurrentTrip, { conversationId, tripId: id }, ['conversationId']);
    });
  }

  async savePlan(
    caller: Caller,
    { id, tripId, revision, ...plan }: PresentedPlan & { id: string },
  ): Promise<void> {
    await this.open(caller, 'write', tripId);
    await this.database.manager.insert(PlanRecord, {
      id,
      tripId,
      revision,
      plan,
      createdAt: this.clock.now(),
    });
  }
}
