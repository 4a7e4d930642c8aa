import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { Workers } from '#platform';
import { PlanRecord } from './plan.entity.js';
import { Commitments } from './request-commitments.js';
import { RequestPlans } from './request-plans.js';
import { SearchRecord } from './search.entity.js';
import { Searches } from './searches.js';
import { RequestRecord, RequestStepRecord } from './travel-request.entity.js';
import { TravelRequests } from './travel-requests.js';
import { BriefRecord, CurrentTrip, TripRecord } from './trip.entity.js';
import { Trips } from './trips.js';

@Module({
  imports: [PeopleModule],
  providers: [Commitments, RequestPlans, Searches, TravelRequests, Trips],
  exports: [Commitments, RequestPlans, Searches, TravelRequests, Trips],
})
export class TripsModule {
  static readonly entities = [
    TripRecord,
    BriefRecord,
    CurrentTrip,
    PlanRecord,
    SearchRecord,
    RequestRecord,
    RequestStepRecord,
  ];

  constructor(abilities: Abilities, searches: Searches, workers: Workers) {
    abilities.add(({ id }) => [
      { action: ['create', 'read', 'write'], subject: 'Trip', conditions: { ownerId: id } },
      { action: 'read', subject: 'Search', conditions: { ownerId: id } },
      { action: ['read', 'write'], subject: 'TravelRequest', conditions: { ownerId: id } },
    ]);
    workers.addChore('Forgetting old searches', () => searches.forgetOld());
  }
}
