import { Injectable } from '@nestjs/common';
import {
  DOCUMENT_NAMES,
  documentKindSchema,
  outlineOf,
  type BookedItem,
  type DocumentKind,
  type TravellerProfile,
} from '#contracts';
import { People, type Caller } from '#people';
import { Preferences } from '#preferences';
import { NEED_NAMES, unmetNeeds, type Need, type OrderItem, type OrderTraveller } from '#suppliers';
import { inBoth, listed, orderWishes, type Traveller } from '#travel';
import { Documents } from '#travellers';
import { Obstacle } from './obstacle.js';
import type { Basis, Quote } from './quote.js';

/** Everyone who travels. The trip is under the first one's travel request and cost centre. */
export interface Party {
  lead: Caller;
  /** The buyer is somebody else. */
  arranged: boolean;
  travellers: [Traveller, ...Traveller[]];
  profiles: TravellerProfile[];
}

/** Any one of them will do. A room needs none. */
function documentsFor(items: BookedItem[]): DocumentKind[] {
  const legs = items.filter((item) => item.kind === 'leg');
  if (legs.length === 0) return [];
  const mainland = legs.every(({ from, to }) => from.country === 'CN' && to.country === 'CN');
  return mainland ? ['national_id', 'passport'] : ['passport'];
}

function namesOf(people: { name: string }[]): ReturnType<typeof listed> {
  return listed(people.map(({ name }) => inBoth(() => name)));
}

@Injectable()
export class Parties {
  constructor(
    private readonly people: People,
    private readonly documents: Documents,
    private readonly preferences: Preferences,
  ) {}

  /** Throws an `Obstacle` unless every traveller is known, and is the buyer or has named them as an arranger. */
  async of(buyer: Caller, { wish, brief }: Basis): Promise<Party> {
    const ids = [...new Set(wish.travellerIds ?? [buyer.person.id, ...brief.companions.map(({ id }) => id)])];
    const allowed = await this.documents.profiles(buyer);
    const profiles = ids.flatMap((id) => allowed.find((profile) => profile.id === id) ?? []);
    if (profiles.length < ids.length) {
      const others = ids.filter((id) => !allowed.some((profile) => profile.id === id));
      const { zh, en } = namesOf(brief.companions.filter(({ id }) => others.includes(id)));
      throw new Obstacle('arranger', {
        zh: `${zh || '对方'}还没有把你设为代订人。请对方添加后再订，或各自预订。`,
        en: `${en || 'That person'} must name you as an arranger before you can book for them. They can also book for themselves.`,
      });
    }
    const callers: Caller[] = [];
    for (const id of ids) callers.push(id === buyer.person.id ? buyer : await this.people.actingFor(id));
    const [lead, ...companions] = callers;
    if (!lead || ids.length !== brief.travellers) {
      throw new Obstacle('travellers', {
        zh: `方案是 ${brief.travellers} 人的，目前确定了 ${ids.length} 位出行人。请告诉我同行的同事是谁，或修改人数。`,
        en: `The plan is for ${brief.travellers}, and I know of ${ids.length} by name. Tell me which colleagues travel, or change the number.`,
      });
    }
    const traveller = ({ person: { id, name, grade, baseCity } }: Caller): Traveller => ({
      id,
      name,
      grade,
      baseCity,
      preferences: [],
    });
    const first = { ...traveller(lead), preferences: await this.preferences.forPlanning(lead) };
    return { lead, arranged: lead !== buyer, travellers: [first, ...companions.map(traveller)], profiles };
  }

  /** Each with the document that these items are bought on. Throws an `Obstacle` that asks for missing ones. */
  documented({ profiles }: Party, items: BookedItem[]): Quote['travellers'] {
    const kinds = documentsFor(items);
    const usable = ({ kind, expiresOn }: TravellerProfile['documents'][number]): boolean =>
      kinds.includes(kind) && items.every((item) => !expiresOn || outlineOf(item).endDate <= expiresOn);
    const travellers = profiles.map(({ id, name, documents }) => ({
      id,
      name,
      document: documents.find(usable) ?? null,
    }));
    const lacking = travellers.filter(({ document }) => kinds.length > 0 && !document);
    if (lacking.length === 0) return travellers;
    const [who, wanted] = [namesOf(lacking), kinds.map((kind) => DOCUMENT_NAMES[kind])];
    const text = {
      zh: `出票需要${who.zh}在行程期间有效的${wanted.map(({ zh }) => zh).join('或')}。请在证件表单里填写，不要发在对话里；填好后再订即可。`,
      en: `The tickets need the ${wanted.map(({ en }) => en).join(' or ')} of ${who.en}, valid for the whole trip. Enter it in the document form, not in the chat, and then book again.`,
    };
    throw new Obstacle('document', text, { documents: lacking.map(({ id, name }) => ({ id, name, kinds })) });
  }

  /** Throws an `Obstacle` that asks for what a supplier needs and the documents do not state. */
  async requireDetails(
    buyer: Caller,
    travellers: Quote['travellers'],
    item: OrderItem,
    needs: Need[],
  ): Promise<void> {
    if (needs.length === 0) return;
    const unmet = (await this.forOrder(buyer, travellers, item)).map((each) => unmetNeeds(needs, each));
    const lacking = travellers.filter((_, index) => unmet[index]?.length);
    if (lacking.length === 0) return;
    const [who, what] = [
      namesOf(lacking),
      listed([...new Set(unmet.flat())].map((need) => NEED_NAMES[need])),
    ];
    const text = {
      zh: `供应商还需要${who.zh}的${what.zh}。请在证件表单里连同证件一起填写，不要发在对话里。`,
      en: `For ${who.en}, the supplier also needs ${what.en}. Enter the document again with these in the form, not in the chat.`,
    };
    const documents = lacking.map(({ id, name, document }) => ({
      ...{ id, name },
      kinds: document ? [document.kind] : documentKindSchema.options,
    }));
    throw new Obstacle('document', text, { documents });
  }

  /** With whole document and loyalty numbers: seal it, and show it to nobody but the supplier. */
  async forOrder(
    buyer: Caller,
    travellers: Quote['travellers'],
    { offer }: OrderItem,
  ): Promise<OrderTraveller[]> {
    const named: OrderTraveller[] = [];
    for (const traveller of travellers) {
      const self = await this.people.actingFor(traveller.id);
      const wishes = {
        email: self.person.email,
        phone: await this.documents.phoneOf(buyer, traveller.id),
        ...orderWishes(offer, await this.preferences.forOrder(self)),
      };
      if (traveller.document) {
        const { name, phone, ...document } = await this.documents.reveal(
          buyer,
          traveller.id,
          traveller.document.kind,
        );
        named.push({
          ...wishes,
          name,
          phone: phone ?? wishes.phone,
          document: offer.kind === 'room' ? null : document,
        });
      } else named.push({ ...wishes, name: traveller.name, document: null });
    }
    return named;
  }
}
