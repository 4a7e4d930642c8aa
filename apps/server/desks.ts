import { Injectable } from '@nestjs/common';
import { AftersalesDesks } from '#aftersales';
import type { Desk } from '#agents';
import { Suppliers } from '#connections';
import { Recollection } from '#conversations';
import type { Caller } from '#people';
import { Cache } from '#platform';
import { Policies } from '#policies';
import { BookingDesks } from '#purchases';
import { Commitments, Searches, TravelRequests, Trips } from '#trips';
import { Colleagues } from './colleagues.js';
import { DestinationDesks } from './destination-desks.js';
import { PreferenceDesk } from './preference-desk.js';
import { ItineraryDesks } from './my-trips/itinerary-desks.js';

/** Binds the modules to one caller and one conversation, which is all that the agents get to see. */
@Injectable()
export class Desks {
  constructor(
    private readonly suppliers: Suppliers,
    private readonly policies: Policies,
    private readonly recollection: Recollection,
    private readonly trips: Trips,
    private readonly requests: TravelRequests,
    private readonly commitments: Commitments,
    private readonly searches: Searches,
    private readonly colleagues: Colleagues,
    private readonly preferences: PreferenceDesk,
    private readonly itineraries: ItineraryDesks,
    private readonly booking: BookingDesks,
    private readonly aftersales: AftersalesDesks,
    private readonly destinations: DestinationDesks,
    private readonly cache: Cache,
  ) {}

  async open(caller: Caller, conversationId: string): Promise<Desk> {
    const { id, name, grade, baseCity } = caller.person;
    return {
      traveller: { id, name, grade, baseCity },
      policy: await this.policies.current(),
      supplier: await this.suppliers.for(id),
      conversation: {
        history: () => this.recollection.history(conversationId),
        activeAgent: () => this.recollection.activeAgent(conversationId),
        setActiveAgent: (name) => this.recollection.setActiveAgent(conversationId, name),
      },
      trips: {
        current: () => this.trips.current(caller, conversationId),
        saveBrief: (trip) => this.trips.saveBrief(caller, conversationId, trip),
        savePlan: (plan) => this.trips.savePlan(caller, plan),
        authorisations: () => this.requests.authorisations(caller),
        commitments: () => this.commitments.firm(caller),
      },
      plans: {
        latest: (tripId) => this.trips.latestPlan(caller, tripId),
        recent: (cityId) => this.trips.recentPlans(caller, cityId),
      },
      colleagues: this.colleagues.of(caller),
      preferences: this.preferences.open(caller, conversationId),
      ...this.itineraries.open(caller, conversationId),
      booking: this.booking.open(caller, conversationId),
      aftersales: this.aftersales.open(caller, conversationId),
      destination: await this.destinations.open(caller),
      offers: {
        save: (search) => this.searches.save(caller, search),
        find: (searchId) => this.searches.find(caller, { id: searchId }),
        latest: (tripId, key) => this.searches.find(caller, { tripId, key }),
      },
      cache: this.cache,
    };
  }
}
