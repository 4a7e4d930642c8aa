import type { BriefLeg, Mode } from '#travel';
import { outwardLegs, returnLeg } from '../brief/route.js';
import { isHub } from '../recognisers/places.js';
import type { Phrase } from '../sentence/phrases.js';
import { quote, wordsOf } from '../sentence/sentence.js';
import { hasCue, ofKind, refused, stated, type Token, type Site } from '../sentence/tokens.js';
import type { Draft } from './draft.js';
import { endsIn } from './legs.js';

const OTHER_MODE: Record<Mode, Mode> = { train: 'flight', flight: 'train' };
const HIGH_SPEED = /^(?:高铁|动车|high|bullet)/;
const modeAt = ({ kind }: Site): Mode => (kind === 'airport' ? 'flight' : 'train');

/** The one mode that the tokens ask for; `any` when they leave it open. */
export function modeIn(tokens: Token[]): Mode | 'any' | null {
  const implied = [...stated(tokens, 'class'), ...stated(tokens, 'service')].flatMap(
    ({ mode }) => mode ?? [],
  );
  const wanted = new Set(implied.length > 0 ? implied : stated(tokens, 'mode').map(({ mode }) => mode));
  if (wanted.size > 1 || (wanted.size > 0 && hasCue(tokens, 'any'))) return 'any';
  const [mode] = wanted;
  const [unwanted, ...more] = refused(tokens, 'mode');
  const qualified = tokens.some((token) => token.negated && token.kind !== 'mode' && token.kind !== 'cue');
  return mode ?? (unwanted && more.length === 0 && !qualified ? OTHER_MODE[unwanted.mode] : null);
}

/** A seat that only conventional trains have, or one train by its number, says more than 高铁 does. */
function overridesSpeed(tokens: Token[]): boolean {
  return (
    stated(tokens, 'service').length > 0 ||
    stated(tokens, 'class').some((token) => /^hard_|^soft_seat/.test(token.class))
  );
}

function setMode(leg: BriefLeg, mode: Mode | null): void {
  if (leg.booked) return;
  if (leg.mode && leg.mode !== mode)
    Object.assign(leg, { class: null, service: null, fromHub: null, toHub: null });
  leg.mode = mode;
}

/** Mode, class, service and stations, once the legs are known. */
export function editRides(draft: Draft, phrases: Phrase[]): void {
  const { brief } = draft;
  const modes = new Set(phrases.map(({ tokens }) => modeIn(tokens)).filter(Boolean));
  let last: BriefLeg | undefined;
  for (const phrase of phrases) {
    const { tokens } = phrase;
    const own = draft.spoken.get(phrase);
    last = own ?? last;
    const particular = own
      ? own === returnLeg(brief) || outwardLegs(brief).length > 1 || hasCue(tokens, 'outbound')
      : false;
    const single =
      last &&
      !hasCue(tokens, 'every_leg') &&
      (particular || modes.size > 1 || stated(tokens, 'service').length > 0);
    const legs = single && last ? [last] : brief.legs;
    if (legs.length === 0) continue;

    // A leaning is for the whole trip, so "I'd rather take the train back" has to be that leg's mode.
    const chosen = particular && /\brather\b/.test(wordsOf(draft.sentence, phrase.clause));
    const leans = hasCue(tokens, 'rather') && !chosen;
    const mode = leans ? null : modeIn(tokens);
    if (!leans) for (const token of ofKind(tokens, 'mode')) draft.use(token);
    if (mode) for (const leg of legs) setMode(leg, mode === 'any' ? null : mode);
    const ways = stated(tokens, 'mode').map((token) => wordsOf(draft.sentence, token));
    if (mode && (ways.length > 0 || mode !== 'train' || overridesSpeed(tokens))) {
      const highSpeed = mode === 'train' && ways.length > 0 && ways.every((way) => HIGH_SPEED.test(way));
      for (const leg of legs) leg.highSpeed = highSpeed && !overridesSpeed(tokens);
    }
    for (const token of ofKind(tokens, 'class')) {
      for (const leg of legs) {
        if (!token.negated) leg.class = draft.use(token).class;
        else if (leg.class === token.class || stated(draft.sentence.tokens, 'class').length > 0) {
          draft.use(token);
          if (leg.class === token.class) leg.class = null;
        }
      }
    }
    const [leg] = legs;
    const [service] = stated(tokens, 'service');
    if (leg && service) Object.assign(leg, { service: draft.use(service).number, booked: false });
    if (leg?.service && hasCue(phrase.clause.tokens, 'booked') && (service ?? !own)) leg.booked = true;
  }
  for (const [phrase, leg] of draft.spoken) editHubs(draft, phrase, leg);
}

function editHubs(draft: Draft, phrase: Phrase, leg: BriefLeg): void {
  const { from, to } = endsIn(phrase);
  const [fromHubs = [], toHubs = []] = [from, to].map((token) => {
    const places = token ? draft.placesOf(token) : [];
    return places.some(({ kind }) => kind === 'city') ? [] : places.filter(isHub);
  });
  // 虹桥 is a station and an airport; the mode or the other end says which.
  const only = [fromHubs, toHubs].map((hubs) => new Set(hubs.map(modeAt))).find(({ size }) => size === 1);
  const [implied] = only ?? [];
  if (implied && !modeIn(draft.sentence.tokens)) setMode(leg, implied);
  const nameOf = (hubs: Site[]): string | undefined =>
    (hubs.find((hub) => modeAt(hub) === leg.mode) ?? hubs[0])?.name.zh;
  if (from && fromHubs.length > 0)
    leg.fromHub = (leg.mode && nameOf(fromHubs)) ?? quote(draft.sentence, from);
  if (to && toHubs.length > 0) leg.toHub = (leg.mode && nameOf(toHubs)) ?? quote(draft.sentence, to);
}
