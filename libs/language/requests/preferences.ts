import type { Preference } from '#travel';
import { preferenceIn } from '../edits/options.js';
import { MEMBER_NUMBER } from '../recognisers/memberships.js';
import { SIGNS } from '../signs.js';
import { wholeWords } from '../sentence/scanner.js';
import { readSentence, type Clause, type Sentence } from '../sentence/sentence.js';
import { ofKind, stated } from '../sentence/tokens.js';

export interface PreferenceRequest {
  /** Lasting preferences. A wish for one trip is not among them. */
  record: Preference[];
  /** A null `value` forgets the whole topic. For loyalty it is the programme. */
  forget: { topic: Preference['topic']; value: string | null }[] | 'all';
  list: boolean;
}

/** Preferences hold no dates, so any day will do to read them by. */
const ANY_DAY = '2000-01-01';

const TOPICS: Record<Preference['topic'], RegExp> = {
  seat: wholeWords('座位|seat(?:s|ing)?'),
  carrier: wholeWords('航空公司|航司|airlines?|carriers?'),
  hotel_brand: wholeWords('酒店|品牌|hotels?|brands?'),
  time: wholeWords('时间|时段|times?'),
  station: wholeWords('车站|机场|stations?|airports?'),
  mode: wholeWords('交通|出行方式|mode|transport'),
  breakfast: wholeWords('早餐|breakfast'),
  loyalty: wholeWords('会员|常旅客|里程|loyalty|membership|frequent[- ]fl[yi]er'),
};
const NUMBER = new RegExp(MEMBER_NUMBER);
const ASKING = /什么|哪些|看看?|查|列出|显示|^我的偏好[;?]?$|\b(?:what|which|show|list|see|view|tell me)\b/;
const ORDER_TO_FORGET = /忘|不用记|forget/;
const KEEP = /(?:don't|do not|never) (?:forget|delete|remove|clear)|(?:别|不要)(?:忘|删|清|去掉|取消)/;
/** "I no longer prefer it" drops a preference, where "I no longer fly it" states one. */
const OUTGROWN = /不再(?:喜欢|需要|优先|介意)|(?:no longer|don't) (?:prefer|like|need|mind|care)/;
const GIVEN_UP = /不再|no longer|any ?more/;
/** Beside a trip, these speak of that trip. */
const MERE_LIKING =
  /我(?:比较|更|最|不)?(?:喜欢|偏好|讨厌)|i (?:much |really )?(?:prefer|hate|dislike|love|don't like|like)/g;
const FAVOUR = /能不?能|可不?可?以|帮我|记[住一下]|\b(?:can|could|would|will) (?:you|we|i)\b/;

type Subject = Exclude<PreferenceRequest['forget'], 'all'>[number];

function isForgetting(words: string): boolean {
  if (!SIGNS.forget.test(words) || KEEP.test(words)) return false;
  return SIGNS.preferences.test(words) || ORDER_TO_FORGET.test(words) || OUTGROWN.test(words);
}

function subjectsIn({ tokens }: Clause, words: string, found: Preference[]): Subject[] {
  const topics = (Object.keys(TOPICS) as Preference['topic'][]).filter((topic) => TOPICS[topic].test(words));
  if (!topics.includes('loyalty'))
    return found.length > 0
      ? found.map(({ topic, value }) => ({ topic, value }))
      : topics.map((topic) => ({ topic, value: null }));
  const programmes = ofKind(tokens, 'liking').map(({ value }) => value);
  return (programmes.length > 0 ? programmes : [null]).map((value) => ({ topic: 'loyalty', value }));
}

export function readPreferences(text: string): PreferenceRequest {
  const sentence = readSentence(text, ANY_DAY);
  const { folded } = sentence.text;
  const record: Preference[] = [];
  const forget: Subject[] = [];
  let forgetsAll = false;
  const besideTrip =
    stated(sentence.tokens, 'date').length > 0 ||
    SIGNS.oneOff.test(folded) ||
    stated(sentence.tokens, 'place').some(({ role, places }) => role === 'to' && places[0]?.kind === 'city');
  // A marker such as 以后 holds for the clauses after it, until one speaks of a particular trip.
  let lasting = /(?:from now on|in (?:the )?future|going forward|记住|记一下)[^,;.]{0,8}[;.!]?$/.test(folded);
  for (const clause of sentence.clauses) {
    const words = folded.slice(clause.start, clause.end);
    if ((folded[clause.end] === '?' || words.endsWith('吗')) && !FAVOUR.test(words)) continue;
    const found = preferencesIn(clause, sentence);
    if (isForgetting(words)) {
      const named = subjectsIn(clause, words, found);
      // "Forget the train" beside a trip changes that trip.
      if (!besideTrip || SIGNS.preferences.test(words)) forget.push(...named);
      forgetsAll ||=
        named.length === 0 &&
        SIGNS.preferences.test(words) &&
        /所有|全部|清空|都|\b(?:all|every\w*|clear)\b/.test(words);
      continue;
    }
    const particular = SIGNS.oneOff.test(words) || stated(clause.tokens, 'date').length > 0;
    const markers = besideTrip ? words.replace(MERE_LIKING, '') : words;
    const givenUp = GIVEN_UP.test(words);
    lasting =
      !particular &&
      (lasting || SIGNS.lasting.test(markers) || SIGNS.preferences.test(markers) || (givenUp && !besideTrip));
    if (lasting)
      record.push(
        ...found.map((each): Preference =>
          givenUp && found.length === 1 && each.topic !== 'loyalty' ? { ...each, stance: 'avoid' } : each,
        ),
      );
  }
  const list =
    record.length + forget.length === 0 &&
    !forgetsAll &&
    SIGNS.preferences.test(folded) &&
    ASKING.test(folded);
  return { record, forget: forgetsAll ? 'all' : forget, list };
}

function preferencesIn({ tokens, start, end }: Clause, { text }: Sentence): Preference[] {
  const words = text.folded.slice(start, end);
  const number = NUMBER.exec(words)?.[0].replace(/[ -]/g, '');
  if (TOPICS.loyalty.test(words) && number) {
    const programme = ofKind(tokens, 'liking')[0]?.value ?? /^[a-z]{2}(?=\d)/.exec(number)?.[0].toUpperCase();
    return programme
      ? [{ topic: 'loyalty', value: `${programme}:${number.toUpperCase()}`, stance: 'prefer' }]
      : [];
  }
  const found = tokens.flatMap((token) => preferenceIn(token) ?? []);
  // In "morning flights" or 国航的航班 the mode is only the noun.
  const described =
    found.some(({ topic }) => topic !== 'mode') &&
    !/优先|尽量|prefer (?:the )?(?:trains?|fly|rail)/.test(words);
  const kept = found.filter(({ topic }) => topic !== 'mode' || !described);
  // "Trains over flights" is one preference, said twice.
  return kept.filter(
    ({ topic, stance }) =>
      !(
        stance === 'avoid' &&
        (topic === 'mode' || topic === 'seat') &&
        kept.some((other) => other.topic === topic && other.stance === 'prefer')
      ),
  );
}
