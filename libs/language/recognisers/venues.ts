import { TRIP_LIMITS } from '#travel';
import { masked, overlaps, wholeWords } from '../sentence/scanner.js';
import type { Text } from '../sentence/text.js';
import { isTime, ofKind, type Span, type Token, type TokenOf } from '../sentence/tokens.js';
import { EN_MEETING, ZH_MEETING } from './cues.js';
import { FILLER } from './filler.js';
import { isSpot } from './places.js';

const { raw } = String;
const ZH_NAME = raw`((?:(?![在去从]|出差)[^\ufffc,;:!?\n、]){2,40}?)`;
const ZH_WITH = raw`(?:(?:跟|[和与同给](?=客户|供应商|[^\ufffc,;]{0,3}(?:总|经理|团队|他们)))[^\ufffc,;]{1,10}?)?`;
const ZH_END = raw`(?= ?(?:$|[\ufffc,;!?\n、]|举[行办]|进行|召开))`;
const EN_NAME = raw`(?:the )?((?:[^\ufffc,;:!?\n.]|(?<=\b(?:st|no|mt))\.){2,80}?)`;
const EN_END = raw`(?= ?(?:$|[\ufffc,;:!?\n.])| (?:-|on|from|for|and|with|then|back|to|at|in|until|till|between|by|before|after|that|which|but|so|starting|wraps|ends|finishes|under|please|instead|if|return(?:ing)?|next|this)\b)`;

interface Frame {
  pattern: RegExp;
  use: TokenOf<'venue'>['use'];
  /** The frame fits other things too, so it needs a known place in the name, or a meeting or city outside it. */
  needs?: 'place' | 'meeting' | 'city';
}

const frame = (source: string, use: Frame['use'], needs?: Frame['needs']): Frame => ({
  pattern: new RegExp(source, 'gd'),
  use,
  needs,
});

/** The words around a name that show it to be a venue. */
const FRAMES: Frame[] = [
  frame(
    `(?:住在?|酒店[要订定选找]{0,2}在|[订定找]一?[个家]|靠近|在)${ZH_NAME}(?:附近|周边|旁边|一带)(?!${ZH_MEETING})`,
    'lodging',
  ),
  frame(raw`(?:离|距离?)${ZH_NAME}(?:[要更最比较别不]{0,2}(?:近|太?远|超过)|(?=\ufffc))`, 'lodging'),
  frame(
    raw`\b(?:near|close to|closer to|next to|(?<=\ufffc )(?:of|from)(?<=(?:within|under) \ufffc+ \w+)) ${EN_NAME}${EN_END}`,
    'lodging',
  ),
  frame(raw`(?<![现正实住])在 ?${ZH_NAME} ?${ZH_WITH}(?=还?(?:${ZH_MEETING})|的会)`, 'meeting'),
  frame(
    `(?:地点|会场|地址|会议|开会|的会)(?:[就定设]?在|是|为|:|[改换][到在成为]) ?${ZH_NAME}${ZH_END}`,
    'meeting',
  ),
  frame(`[去到] ?${ZH_NAME}${ZH_WITH}(?=${ZH_MEETING})`, 'meeting', 'place'),
  frame(raw`(?<=^|[,;] ?|\ufffc)在 ?${ZH_NAME}${ZH_END}(?<!酒店|宾馆|房间?|住|的)`, 'meeting', 'meeting'),
  frame(
    raw`\b(?:venue|location|address)(?: is(?: now| at)?|:| (?:has )?(?:changed |moved )?to) ${EN_NAME}${EN_END}`,
    'meeting',
  ),
  frame(
    raw`(?<!\b(?:stay|staying|room|hotel|look|looking|arrive|arriving|land|landing|work) )\bat ${EN_NAME}${EN_END}`,
    'meeting',
    'meeting',
  ),
  frame(
    raw`\b(?:${EN_MEETING})(?: (?:is|on|at|from|to|\ufffc{1,30})){0,8} in ${EN_NAME}${EN_END}`,
    'meeting',
    'city',
  ),
];

const MEETING = wholeWords(`${ZH_MEETING}|${EN_MEETING}|be at|visit(?:ing)?|speaking|presenting`);
/** Not a name, or one that only points back at the meeting. */
const NO_NAME =
  /^(?:least|most|latest|earliest|all|once|home|night|moment|same\b.*|venues?|meetings?(?: place| venue)?|conference|there|it|会场|会议(?:地点)?|开会的?地[点方]|那[里边儿]|当地|酒店|家)$/;

/** `values` are the tokens read so far; a venue swallows those inside its name. */
export function findVenues(text: Text, values: Token[]): Token[] {
  const walls = values.filter(
    (token) =>
      isTime(token) || ['length', 'hours', 'distance', 'shift', 'period', 'why_not'].includes(token.kind),
  );
  const open = masked(text.folded, walls);
  const aboutMeeting = MEETING.test(text.folded);
  const venues: Token[] = [];
  for (const { pattern, use, needs } of FRAMES) {
    for (const match of Array.from(open.matchAll(pattern)).slice(0, 2 * TRIP_LIMITS.meetings)) {
      const [start = 0, end = 0] = match.indices?.[1] ?? [];
      const venue = venueAt({ start, end }, use, text, values);
      if (!venue || venues.some((other) => overlaps(other, venue))) continue;
      const located = venue.places.some(isSpot);
      const named =
        located ||
        (venue.places.length > 0 &&
          venue.name.length >= 6 &&
          /[心馆厦店园学场楼司厂部)）]$/.test(venue.name));
      const met = {
        place: named,
        meeting: aboutMeeting,
        city: ofKind(values, 'place').some((place) => !overlaps(place, venue)),
      };
      if (!needs || located || met[needs]) venues.push(venue);
    }
  }
  return venues;
}

function venueAt(span: Span, use: Frame['use'], text: Text, values: Token[]): TokenOf<'venue'> | null {
  const folded = text.folded.slice(span.start, span.end).trim();
  const inside = ofKind(values, 'place').filter((place) => overlaps(place, span));
  if (NO_NAME.test(folded) || /[开办忙谈]完/.test(folded) || /^[\d¥$ ]+$/.test(folded)) return null;
  if (inside.some((place) => place.start < span.start || place.end > span.end)) return null;

  const spots = inside.flatMap(({ places }) => places.filter((place) => place.kind !== 'city'));
  const shifted = inside.map(({ start, end }) => ({ start: start - span.start, end: end - span.start }));
  const remainder = masked(folded, shifted).replace(/[\ufffc ()]/g, '');
  const onlyCity = inside.length > 0 && inside.every(({ places }) => places[0]?.kind === 'city');
  if (onlyCity && !remainder.replace(/办公室|公司|客户|office/g, '$&#').replace(FILLER, '')) return null;
  if (use === 'meeting' && !remainder && spots.length > 0 && !spots.some(isSpot) && text.language === 'en')
    return null;
  return {
    kind: 'venue',
    ...span,
    name: text.typed.slice(span.start, span.end).trim(),
    places: onlyCity || spots.length === 0 ? inside.flatMap(({ places }) => places) : spots,
    whole:
      !onlyCity &&
      spots.length > 0 &&
      (remainder.length <= 3 || spots.some(({ kind }) => kind === 'landmark')),
    use,
  };
}
