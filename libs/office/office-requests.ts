import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Drafts, Filing } from '#approvals';
import { AuditLog } from '#audit';
import { BookingRecord, HELD } from '#bookings';
import { type OfficePush, type OfficeReceipt, type OfficeRequest } from '#contracts';
import { Notifications } from '#notifications';
import { People, Person, type Caller } from '#people';
import { Database, Problem } from '#platform';
import type { Words } from '#travel';
import { A_REQUEST, mustAllow, shownRequest, TravelRequests, type RequestRecord } from '#trips';
import { noticeOf, type Change } from './office-notices.js';
import { OfficeRequestRecord } from './office-request.entity.js';
import { covers, fingerprintOf, termsAfter } from './office-terms.js';

const DEEDS: Record<Change, Words> = {
  created: { zh: '从办公系统推送了 {person} 已批准的差旅单', en: 'Pushed an approved request for {person}' },
  updated: { zh: '从办公系统修改了 {person} 的差旅单', en: 'Pushed a change to a request of {person}' },
  withdrawn: {
    zh: '从办公系统撤回了 {person} 的差旅单',
    en: 'Pushed the withdrawal of a request of {person}',
  },
};

const OWN_REQUEST: Words = {
  zh: '不能批准自己的差旅单，用自己创建的密钥推送也不行。请在 TripDesk 中提交，或改用另一位管理员创建的密钥。',
  en: 'Nobody approves their own request, even with a key that they issued. File it in TripDesk, or push it with another admin’s key.',
};

function fromOffice(externalId: string): { details: Words[] } {
  return {
    details: [{ zh: `来自办公系统，单号 ${externalId}。`, en: `From the office system, as ${externalId}.` }],
  };
}

function mustBeNewer({ version: held }: OfficeRequestRecord, { version }: OfficePush): void {
  if (held === null || version === undefined || version > held) return;
  throw new Problem(409, 'stale_version', {
    zh: `已收到第 ${held} 版，修改须使用更大的 version。`,
    en: `Version ${held} is here already. A change needs a higher one.`,
  });
}

/** Requests that were approved in the company's office system, known by its own ids. No push touches a booking. */
@Injectable()
export class OfficeRequests {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly requests: TravelRequests,
    private readonly drafts: Drafts,
    private readonly filing: Filing,
    private readonly notifications: Notifications,
    private readonly audit: AuditLog,
  ) {}

  async read(externalId: string): Promise<OfficeRequest> {
    const link = await this.database.manager.findOneBy(OfficeRequestRecord, { externalId });
    if (!link) throw Problem.notFound(A_REQUEST);
    const record = await this.requests.find(link.requestId ?? '');
    const { version } = link;
    if (!record) return { externalId, version, status: 'withdrawn', request: null, bookings: [] };
    const { selection, tripId, ...request } = shownRequest(record);
    const held = await this.database.manager.find(BookingRecord, {
      where: { requestId: record.id, status: In(HELD) },
      order: { startDate: 'ASC', id: 'ASC' },
    });
    const terms = record.standingTerms;
    const bookings = held.map(({ id, status, item, quantity }) => {
      const covered = terms !== null && covers(terms, item, quantity);
      return { id, status, item, covered };
    });
    return { externalId, version, status: record.status, request, bookings };
  }

  push(caller: Caller, externalId: string, push: OfficePush): Promise<OfficeReceipt> {
    const fingerprint = fingerprintOf(push);
    return this.locked(externalId, async (link, request) => {
      const { manager } = this.database;
      if (!link) return this.told(caller, externalId, 'created', await this.create(caller, externalId, push));
      const version = push.version === undefined ? link.version : Math.max(push.version, link.version ?? 0);
      const repeated = link.fingerprint === fingerprint;
      if (!repeated) {
        mustAllow(request?.status ?? 'withdrawn', 'changed_by_office');
        mustBeNewer(link, push);
      }
      await manager.update(OfficeRequestRecord, { externalId }, { version, fingerprint });
      if (repeated || !request) return { ...(await this.read(externalId)), outcome: 'unchanged' };
      return this.told(caller, externalId, 'updated', await this.update(caller, externalId, request, push));
    });
  }

  withdraw(caller: Caller, externalId: string): Promise<OfficeReceipt> {
    return this.locked(externalId, async (link, request) => {
      if (!link) await this.database.manager.insert(OfficeRequestRecord, { externalId });
      if (!request || request.status === 'withdrawn') {
        return { ...(await this.read(externalId)), outcome: link ? 'unchanged' : 'withdrawn' };
      }
      await this.filing.recall(request);
      const withdrawn = await this.requests.move(request, 'withdrawn', fromOffice(externalId), {
        standingTerms: null,
      });
      return this.told(caller, externalId, 'withdrawn', withdrawn);
    });
  }

  /** Repeats that arrive together wait here, and then find what the first one made. */
  private locked<T>(
    externalId: string,
    work: (link: OfficeRequestRecord | null, request: RequestRecord | null) => Promise<T>,
  ): Promise<T> {
    return this.database.transaction(async () => {
      await this.database.lock(`office:${externalId}`);
      const link = await this.database.manager.findOneBy(OfficeRequestRecord, { externalId });
      const seen = await this.requests.find(link?.requestId ?? '');
      if (seen) await this.requests.lockOwner(seen.ownerId);
      return work(link, seen && (await this.requests.find(seen.id)));
    });
  }

  private async create(by: Caller, externalId: string, push: OfficePush): Promise<RequestRecord> {
    const traveller = await this.traveller(by, push);
    await this.requests.lockOwner(traveller.person.id);
    const { terms } = await this.drafts.ofNew(traveller, push);
    const links = { tripId: null, conversationId: null };
    const request = await this.requests.add(traveller.person.id, terms, links, fromOffice(externalId));
    const fingerprint = fingerprintOf(push);
    const link = { externalId, requestId: request.id, version: push.version ?? null, fingerprint };
    await this.database.manager.insert(OfficeRequestRecord, link);
    return this.requests.approve(request, 'approved', fromOffice(externalId));
  }

  private async update(
    by: Caller,
    externalId: string,
    request: RequestRecord,
    push: OfficePush,
  ): Promise<RequestRecord> {
    const traveller = await this.traveller(by, push);
    if (traveller.person.id !== request.ownerId) {
      throw new Problem(409, 'traveller_changed', {
        zh: '这个单号属于另一位员工。请先撤回，再用新单号推送。',
        en: 'This id belongs to someone else’s request. Withdraw it, and push under a new id.',
      });
    }
    const checked = await this.drafts.ofNew(traveller, push);
    // From what stands, never from a change that waits here: the office system has not seen its exceptions.
    const standing = request.standingTerms ?? checked.terms;
    const terms = termsAfter(standing, push, traveller.person.costCentre);
    await this.filing.recall(request);
    return this.requests.move(request, 'changed_by_office', fromOffice(externalId), {
      ...terms,
      revision: request.revision + 1,
      approvedTerms: terms,
      standingTerms: terms,
    });
  }

  private async traveller(by: Caller, { email }: OfficePush): Promise<Caller> {
    const person = await this.database.manager.findOneBy(Person, { email, active: true });
    // With a key too: whoever issued it has seen it.
    if (person?.id === by.person.id) throw new Problem(403, 'own_request', OWN_REQUEST);
    if (person) return this.people.actingFor(person.id);
    throw Problem.invalid('email', {
      zh: `没有在职员工使用 ${email}`,
      en: `no active employee has ${email}`,
    });
  }

  private async told(
    by: Caller,
    externalId: string,
    outcome: Change,
    request: RequestRecord,
  ): Promise<OfficeReceipt> {
    const shown = await this.read(externalId);
    await this.notifications.send(request.ownerId, noticeOf(outcome, request, shown.bookings));
    await this.audit.record({
      by,
      area: 'decisions',
      action: `office.${outcome}`,
      subject: { type: 'TravelRequest', id: request.id },
      personId: request.ownerId,
      summary: DEEDS[outcome],
    });
    return { ...shown, outcome };
  }
}
