import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { MoreThanOrEqual } from 'typeorm';
import type { Caller } from '#people';
import { Clock, Database } from '#platform';
import { dateOf, instantAt, type Authorisation, type Commitment } from '#travel';
import { TravelRequest } from './travel-request.entity.js';

@Injectable()
export class TravelRequests {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Records a request that was approved outside TripDesk. */
  async addApproved(ownerId: string, details: Omit<Authorisation, 'requestId'>): Promise<void> {
    const record = { ...details, id: randomUUID(), ownerId, createdAt: this.clock.now() };
    await this.database.manager.insert(TravelRequest, { ...record, status: 'approved' });
  }

  /** The caller's own approved requests that have not ended, soonest first. */
  async authorisations(caller: Caller): Promise<Authorisation[]> {
    const { id: ownerId, baseCity } = caller.person;
    const endDate = MoreThanOrEqual(dateOf(this.clock.instant(baseCity?.zone)));
    const requests = await this.database.manager.find(TravelRequest, {
      where: caller.where('read', 'TravelRequest', { ownerId, status: 'approved' as const, endDate }),
      order: { startDate: 'ASC', id: 'ASC' },
    });
    return requests.map(({ id, origin, destinations, startDate, endDate, travellers, purpose }) => ({
      requestId: id,
      origin,
      destinations,
      startDate,
      endDate,
      travellers,
      purpose,
    }));
  }

  /** A request names days and no hours, so it spans those days whole, from its origin and back. */
  async commitments(caller: Caller): Promise<Commitment[]> {
    return (await this.authorisations(caller)).map(({ requestId, origin, startDate, endDate }) => ({
      id: requestId,
      booked: false,
      start: { city: origin, at: instantAt(startDate, '00:00', origin.zone) },
      end: { city: origin, at: instantAt(endDate, '23:59', origin.zone) },
    }));
  }
}
