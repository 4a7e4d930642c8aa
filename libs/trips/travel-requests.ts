import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import type { HistoryEntry, RequestsQuery, RequestStep, RequestTerms, TravelRequest } from '#contracts';
import type { Caller, Person } from '#people';
import { Clock, Database, isUuid, pageByTime, Problem, type Page } from '#platform';
import { addDays, dateOf, joined, type Authorisation, type Words } from '#travel';
import { SKETCH, sketchSchema, type RequestSketch } from './request-sketch.js';
import { mustAllow, requestChanged, TRANSITIONS } from './request-steps.js';
import { termsOf } from './request-terms.js';
import { RequestRecord, RequestStepRecord } from './travel-request.entity.js';
import { CurrentTrip } from './trip.entity.js';

export const A_REQUEST: Words = { zh: '差旅单', en: 'travel request' };

/** What the history says of a step. */
export interface StepNote {
  by?: Pick<Person, 'id' | 'name'>;
  /** Sentences that follow the step's own. */
  details?: Words[];
  comment?: string | null;
  policyVersion?: number;
}

type MoveListener = (request: RequestRecord, step: RequestStep, note: StepNote) => Promise<void>;
type Links = Pick<RequestRecord, 'tripId' | 'conversationId'>;
type Changes = Partial<Omit<RequestRecord, 'id' | 'ownerId' | 'status' | 'createdAt' | 'updatedAt'>>;

export function shownRequest(request: RequestRecord): TravelRequest {
  const { id, status, revision, tripId, bookedFirst, standingTerms, createdAt, updatedAt } = request;
  return {
    id,
    status,
    revision,
    ...termsOf(request),
    tripId,
    amending: status === 'submitted' && standingTerms !== null,
    bookedFirst,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}

/** Keeps requests and their history. Who must approve them is for the approvals module to say. */
@Injectable()
export class TravelRequests {
  private readonly listeners: MoveListener[] = [];
  private readonly filingListeners: ((request: RequestRecord) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The listener runs for each step after the filing, in its transaction. */
  onMove(listener: MoveListener): void {
    this.listeners.push(listener);
  }

  /** The listener runs in the transaction of each request that a person files; not of one approved elsewhere. */
  onFiling(listener: (request: RequestRecord) => Promise<void>): void {
    this.filingListeners.push(listener);
  }

  /** A request that the caller may not `action` is one that does not exist. */
  async open(caller: Caller, action: 'read' | 'write', id: string): Promise<RequestRecord> {
    const request = await this.find(id);
    if (request && caller.can(action, 'TravelRequest', request)) return request;
    throw Problem.notFound(A_REQUEST);
  }

  /** Whoever's it is: the caller checks access. */
  async find(id: string): Promise<RequestRecord | null> {
    return isUuid(id) ? this.database.manager.findOneBy(RequestRecord, { id }) : null;
  }

  /** Until the transaction ends, nobody else files, changes or decides a request of this person. */
  async lockOwner(ownerId: string): Promise<void> {
    await this.database.lock(`requests:${ownerId}`);
  }

  /** The caller's own, newest first. */
  async list(caller: Caller, { status, ...query }: RequestsQuery): Promise<Page<TravelRequest>> {
    const filter = { ownerId: caller.person.id, ...(status && { status }) };
    const requests = this.database.manager
      .createQueryBuilder(RequestRecord, 'r')
      .where(caller.where('read', 'TravelRequest', filter));
    const { items, next } = await pageByTime(requests, 'createdAt', query);
    return { items: items.map(shownRequest), next };
  }

  /** The caller's own that are submitted or approved and have not ended before yesterday, soonest first. */
  live(caller: Caller): Promise<RequestRecord[]> {
    return this.liveOf(caller).getMany();
  }

  /** The same requests, for what reads them at every step of a plan and needs only their places and times. */
  async sketches(caller: Caller): Promise<RequestSketch[]> {
    const rows = await this.liveOf(caller).select(SKETCH, 'sketch').getRawMany<{ sketch: unknown }>();
    return rows.map(({ sketch }) => sketchSchema.parse(sketch));
  }

  /** What the caller's approvals allow, as long as it has not ended; soonest first. */
  async authorisations(caller: Caller): Promise<Authorisation[]> {
    return (await this.sketches(caller)).flatMap(({ id, standingTerms }) => {
      if (!standingTerms || standingTerms.endDate < this.today(caller)) return [];
      const { origin, destinations, startDate, endDate, travellers, purpose } = standingTerms;
      return [{ requestId: id, origin, destinations, startDate, endDate, travellers, purpose }];
    });
  }

  /** A conversation that is about this trip now. */
  async conversationOf(tripId: string | null): Promise<string | null> {
    const current = tripId === null ? null : await this.database.manager.findOneBy(CurrentTrip, { tripId });
    return current?.conversationId ?? null;
  }

  /** Call it in a transaction. */
  async add(ownerId: string, terms: RequestTerms, links: Links, note: StepNote): Promise<RequestRecord> {
    const now = this.clock.now();
    const request = Object.assign(new RequestRecord(), {
      ...terms,
      ...links,
      id: randomUUID(),
      ownerId,
      status: TRANSITIONS.filed.to,
      revision: 1,
      approvedTerms: null,
      standingTerms: null,
      bookedFirst: false,
      createdAt: now,
      updatedAt: now,
    });
    await this.database.manager.insert(RequestRecord, request);
    await this.record(request, 'filed', note);
    if (note.by) for (const listener of this.filingListeners) await listener(request);
    return request;
  }

  /** Call it in a transaction. It moves the request only if it is still as the caller read it. */
  async move(
    request: RequestRecord,
    step: RequestStep,
    note: StepNote,
    changes: Changes = {},
  ): Promise<RequestRecord> {
    const { id, status, revision } = request;
    mustAllow(status, step);
    const update = { ...changes, status: TRANSITIONS[step].to, updatedAt: this.clock.now() };
    const { affected } = await this.database.manager.update(RequestRecord, { id, status, revision }, update);
    if (!affected) throw requestChanged();
    const moved = Object.assign(new RequestRecord(), request, update);
    await this.record(moved, step, note);
    for (const listener of this.listeners) await listener(moved, step, note);
    return moved;
  }

  /** Makes the terms that are asked for the ones that hold, and that tolerances are measured from. */
  approve(
    request: RequestRecord,
    step: 'approved' | 'approved_by_policy',
    note: StepNote,
  ): Promise<RequestRecord> {
    const terms = termsOf(request);
    return this.move(request, step, note, { approvedTerms: terms, standingTerms: terms });
  }

  /** Records a request that was approved outside TripDesk. */
  addApproved(ownerId: string, details: Omit<Authorisation, 'requestId'>): Promise<RequestRecord> {
    const terms = { ...details, costCentre: null, cost: null, selection: null };
    return this.database.transaction(async () => {
      const request = await this.add(ownerId, terms, { tripId: null, conversationId: null }, {});
      return this.approve(request, 'approved', {});
    });
  }

  /** Oldest first. */
  async history(requestId: string): Promise<HistoryEntry[]> {
    const steps = await this.database.manager.find(RequestStepRecord, {
      where: { requestId },
      order: { serial: 'ASC' },
    });
    return steps.map(({ step, at, revision, actor, text, comment, policyVersion }) => ({
      step,
      at: at.toISOString(),
      revision,
      by: actor,
      text,
      comment,
      policyVersion,
    }));
  }

  private async record(request: RequestRecord, step: RequestStep, note: StepNote): Promise<void> {
    const { by, details = [], comment = null, policyVersion = null } = note;
    await this.database.manager.insert(RequestStepRecord, {
      requestId: request.id,
      step,
      revision: request.revision,
      actor: by ? { id: by.id, name: by.name } : null,
      text: joined([TRANSITIONS[step].text, ...details]),
      comment,
      policyVersion,
      at: request.updatedAt,
    });
  }

  private liveOf(caller: Caller): SelectQueryBuilder<RequestRecord> {
    const filter = {
      ownerId: caller.person.id,
      status: In(['submitted', 'approved']),
      endDate: MoreThanOrEqual(addDays(this.today(caller), -1)),
    };
    return this.database.manager
      .createQueryBuilder(RequestRecord, 'r')
      .where(caller.where('read', 'TravelRequest', filter))
      .orderBy({ 'r.startDate': 'ASC', 'r.id': 'ASC' });
  }

  private today({ person }: Caller): string {
    return dateOf(this.clock.instant(person.baseCity?.zone));
  }
}
