import { distinctBy, type Offer, type Slot } from '#travel';
import { candidatesAt, costAlone, type Candidates } from './score.js';

const PLACES = { byScore: 10, inAll: 20 };

/** What a wish might be about, apart from the figures that the engine weighs anyway. */
function traitsOf(offer: Offer): string[] {
  if (offer.kind === 'room')
    return [...offer.hotel.features, offer.hotel.brand ?? '', offer.room].filter(Boolean);
  return [offer.carrier ?? offer.mode, offer.class];
}

/**
 * The few offers in each slot that are worth a model's score against free-text wishes: the leaders,
 * then the best one with each trait that they lack, starting with traits that a wish names.
 */
export function shortlist(
  candidates: Candidates,
  wishes: readonly string[],
): { slot: Slot; offers: Offer[] }[] {
  const wished = (trait: string): boolean =>
    wishes.some((wish) => wish.toLowerCase().includes(trait.toLowerCase()));
  return candidates.counts.map(({ slot }) => {
    const open = candidatesAt(candidates, slot).filter(({ excluded }) => !excluded);
    const fewest = open.reduce((least, { option }) => Math.min(least, option.concessions), Infinity);
    const ranked = open
      .filter(({ option }) => option.concessions === fewest)
      .sort(
        (a, b) =>
          a.option.warnings - b.option.warnings || costAlone(a, candidates) - costAlone(b, candidates),
      )
      .flatMap(({ offers }): Offer[] => offers);
    const firstOfEach = (keysOf: (offer: Offer) => string[]): Map<string, Offer> => {
      const firsts = new Map<string, Offer>();
      for (const offer of ranked)
        for (const key of keysOf(offer)) if (!firsts.has(key)) firsts.set(key, offer);
      return firsts;
    };
    const leaders = [
      ...firstOfEach((offer) => [offer.kind === 'room' ? offer.hotel.id : offer.number]).values(),
    ];
    const byTrait = [...firstOfEach(traitsOf)].sort(([a], [b]) => Number(wished(b)) - Number(wished(a)));
    const offers = [...leaders.slice(0, PLACES.byScore), ...byTrait.map(([, offer]) => offer), ...leaders];
    return {
      slot,
      offers: distinctBy(offers, ({ id }) => id).slice(0, PLACES.inAll),
    };
  });
}
