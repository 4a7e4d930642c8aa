import { combine, scoreCandidates, type Candidates, type Facts } from '#planner';
import { inBoth, type Offer, type Pin, type Plan, type Words } from '#travel';

export function pinning(facts: Facts, pins: Pin[]): Facts {
  return { ...facts, brief: { ...facts.brief, pins } };
}

export function areOffers(offers: Offer[], offerIds: string[]): boolean {
  return offers.length === offerIds.length && offers.every(({ id }, index) => id === offerIds[index]);
}

function isUsable({ slot, offerIds }: Pin, { legs, stops }: Candidates): boolean {
  const candidates = (slot.kind === 'leg' ? legs : stops)[slot.index]?.candidates ?? [];
  return candidates.some(({ offers, excluded }) => !excluded && areOffers(offers, offerIds));
}

/**
 * The pins that are still on offer, meet the brief as it now is, and leave a trip to take. The engine lets
 * a pin override a wish, so a later wish wins only here. Of two that cannot both hold, the newer stays.
 */
export function pinsThatFit(facts: Facts): Pin[] {
  if (facts.brief.pins.length === 0) return [];
  const free = scoreCandidates(pinning(facts, []));
  const usable = facts.brief.pins.filter((pin) => isUsable(pin, free));
  const leaveATrip = (pins: Pin[]): boolean => combine(scoreCandidates(pinning(facts, pins)), []) !== null;
  if (leaveATrip(usable) || !combine(free, [])) return usable;
  return usable.reduceRight<Pin[]>((kept, pin) => (leaveATrip([pin, ...kept]) ? [pin, ...kept] : kept), []);
}

function nameOf({ slot, offerIds }: Pin, offers: Offer[], shown: Plan | null): Words {
  const quoted = offers.map((offer) => ({
    ...(offer.kind === 'room' ? offer.hotel : offer),
    offerId: offer.id,
  }));
  const planned = (shown?.proposals ?? []).flatMap(({ legs, stays }) => [...legs, ...stays]);
  const items = offerIds.flatMap((id) => [...planned, ...quoted].find(({ offerId }) => offerId === id) ?? []);
  if (items.length === 0) {
    return slot.kind === 'leg'
      ? { zh: '原来的班次', en: 'The earlier ride' }
      : { zh: '原来的酒店', en: 'The earlier hotel' };
  }
  return inBoth((language) =>
    items
      .map((item) =>
        'number' in item ? item.number : ((language === 'en' ? item.nameEn : null) ?? item.name),
      )
      .join(' + '),
  );
}

export function releaseNotice(pin: Pin, offers: Offer[], shown: Plan | null): Words {
  const { zh, en } = nameOf(pin, offers, shown);
  return {
    zh: `${zh} 不再适合现在的行程，已取消锁定。`,
    en: `${en} no longer fits the trip as it now stands, so it is unpinned.`,
  };
}
