import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  newDocumentSchema,
  type DocumentKind,
  type MaskedDocument,
  type NewDocument,
  type TravellerProfile,
} from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, Problem, Secrets } from '#platform';
import { type LocalDate, dateOf } from '#travel';
import { Arrangers } from './arrangers.js';
import { checkedDocument, mask } from './document-numbers.js';
import { DocumentRecord, placeOf } from './traveller.entity.js';

/** The number is the example in the national standard for ID numbers. */
const SAMPLE: NewDocument = { kind: 'national_id', name: '示例同事', number: '11010519491231002X' };

function shown({ kind, name, masked, expiresOn, updatedAt }: Omit<DocumentRecord, 'sealed'>): MaskedDocument {
  return { kind, name, masked, expiresOn, updatedAt: updatedAt.toISOString() };
}

/** ID cards and passports. A number leaves here masked, except on its way to a supplier. */
@Injectable()
export class Documents {
  constructor(
    private readonly database: Database,
    private readonly arrangers: Arrangers,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /** Everyone whom the caller may book for, themselves first. A document whose key is lost counts as missing. */
  async profiles(caller: Caller): Promise<TravellerProfile[]> {
    const people = await this.arrangers.travellersOf(caller);
    const records = await this.database.manager.find(DocumentRecord, {
      where: { personId: In(people.map(({ id }) => id)) },
      order: { kind: 'ASC' },
    });
    const readable = records.filter(({ sealed }) => this.secrets.canOpen(sealed));
    return people.map(({ id, name }) => ({
      id,
      name,
      documents: readable.filter(({ personId }) => personId === id).map(shown),
    }));
  }

  /** `travellerId` is `me`, or someone who has named the caller as an arranger. */
  async save(caller: Caller, travellerId: string, typed: NewDocument): Promise<MaskedDocument> {
    const personId = await this.allowed(caller, travellerId);
    return this.store(personId, checkedDocument(typed, dateOf(this.clock.instant())));
  }

  async remove(caller: Caller, travellerId: string, kind: DocumentKind): Promise<void> {
    const personId = await this.allowed(caller, travellerId);
    const { affected } = await this.database.manager.delete(DocumentRecord, { personId, kind });
    if (!affected) throw Problem.notFound({ zh: '证件', en: 'document' });
  }

  /** In the clear, for an order alone. */
  async reveal(caller: Caller, travellerId: string, kind: DocumentKind): Promise<NewDocument> {
    const personId = await this.allowed(caller, travellerId);
    const record = await this.database.manager.findOneByOrFail(DocumentRecord, { personId, kind });
    return newDocumentSchema.parse(JSON.parse(this.secrets.open(record.sealed, placeOf(record))));
  }

  /** From whichever document states one, for an order alone. */
  async phoneOf(caller: Caller, travellerId: string): Promise<string | null> {
    const profile = (await this.profiles(caller)).find(({ id }) => id === travellerId);
    for (const { kind } of profile?.documents ?? []) {
      const { phone } = await this.reveal(caller, travellerId, kind);
      if (phone) return phone;
    }
    return null;
  }

  /** What entry rules ask of the caller's own passport, and never its number. */
  async passportValidity(caller: Caller): Promise<{ country: string; expiresOn: LocalDate } | null> {
    const personId = caller.person.id;
    if (!caller.can('read', 'Traveller')) return null;
    const record = await this.database.manager.findOneBy(DocumentRecord, { personId, kind: 'passport' });
    if (!record || !this.secrets.canOpen(record.sealed)) return null;
    const document = await this.reveal(caller, personId, 'passport');
    return document.kind === 'passport' ? { country: document.country, expiresOn: document.expiresOn } : null;
  }

  async addSample(personId: string): Promise<void> {
    await this.store(personId, SAMPLE);
  }

  private async store(personId: string, document: NewDocument): Promise<MaskedDocument> {
    const { kind, name, number } = document;
    const record = {
      personId,
      kind,
      name,
      masked: mask(number),
      expiresOn: kind === 'passport' ? document.expiresOn : null,
      sealed: this.secrets.seal(JSON.stringify(document), placeOf({ personId, kind })),
      updatedAt: this.clock.now(),
    };
    await this.database.manager.upsert(DocumentRecord, record, ['personId', 'kind']);
    return shown(record);
  }

  private async allowed(caller: Caller, travellerId: string): Promise<string> {
    const wanted = travellerId === 'me' ? caller.person.id : travellerId;
    if ((await this.arrangers.travellersOf(caller)).some(({ id }) => id === wanted)) return wanted;
    throw Problem.notFound({ zh: '出行人', en: 'traveller' });
  }
}
