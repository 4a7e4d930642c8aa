import { countriesIn } from '#gazetteer';
import type { City, LocalDate } from '#travel';
import type { Question } from '../brief/questions.js';
import { intentOf } from '../intent.js';
import { journeyIn, readIn } from '../reading.js';
import { wholeWords } from '../sentence/scanner.js';
import { hasCue, ofKind } from '../sentence/tokens.js';
import type { Setting } from '../setting.js';
import { SIGNS } from '../signs.js';
import { pointerIn } from './pointer.js';

const { raw } = String;

const TOPICS = {
  entry: wholeWords(
    raw`签证|免签|落地签|电子签|入境(?:要求|政策|条件|规定)|护照.{0,6}(?:有效期|过期|到期|够)|e?-?visas?(?! (?:card|credit|debit|bill|account|payment|statement))|entry (?:rules|requirements)|passport\b.{0,20}\b(?:valid(?:ity)?|expire[sd]?|expiry)`,
  ),
  meals: wholeWords(
    raw`吃(?:点|些)?(?:什么|啥)|(?:什么|啥|哪家|哪里|哪儿)(?:比较)?好吃|好吃的|哪[里儿]?.{0,3}吃|吃饭的地方|(?:附近|周边|旁边|推荐|找|什么|哪些|哪家).{0,14}(?:餐[馆厅]|饭馆|美食|小吃)|(?:餐[馆厅]|美食)推荐|(?:what|where|places?|somewhere|anything|anywhere)\b[\w ]{0,20}\b(?:eat|dine|for (?:dinner|lunch)|(?:have|get) (?:dinner|lunch))|(?:restaurants?|food)\b[\w ]{0,12}\b(?:near(?:by)?|around|close)|restaurants|(?:good|nearby|recommend an?) restaurant`,
  ),
  sights: wholeWords(
    raw`好玩|玩的地方|玩(?:点|些)?(?:什么|啥)|哪[里儿]?.{0,4}[玩逛]|[可好]逛|值得[去看]|景点|景区|名胜|sights|sightseeing|attractions?|(?:things|places) to (?:do|see|visit)|what\b[\w' ]{0,16}\b(?:see|visit|do) (?:in|near|around)|worth (?:seeing|visiting|a visit)`,
  ),
  news: wholeWords(
    raw`(?<!(?:听|播放|调频|切换).{0,30})新闻(?!.{0,4}(?:频道|台|联播|发布会))|(?:最近|最新).{0,4}(?:消息|动态|大事)|news|headlines|what(?:'s| is) (?:happening|going on) (?:in|there)`,
  ),
};
const WHOLE_BRIEF = wholeWords(
  raw`目的地(?:简报|信息|情况|指南)|(?:出差|出行|当地)(?:简报|须知|攻略|指南)|(?:需要|要)注意(?:些)?(?:什么|啥)|(?:什么|啥)(?:需要|要)注意|destination brief(?:ing)?|brief me|what (?:should|do) i (?:need to )?know (?:about|before)`,
);
/** The message is after a ticket or a room, whatever else it mentions. */
const ARRANGING = wholeWords(
  raw`[订定换]|安排|规划|出发|住在|(?:找|推荐|附近的|旁边的|周边的|近的|近).{0,14}(?:酒店|宾馆|住)(?!附近|周边|旁边|周围)|酒店(?:要|最好|得|离|靠)|book|plan|arrange|stay|(?:an?|another) (?:\w+ )?(?:hotel|room)|hotels|hotel (?:near|close|with|should|must)`,
);

/** 我有签证, beside a journey, only tells. */
const ASKING = wholeWords(
  raw`[吗呢?啥哪]|什么|要不要|需不需要|用不用|是否|有没有|推荐|介绍|查|简报|须知|攻略|指南|^(?:what|where|which|do|does|is|are|any|things|places|restaurants)|recommend|suggest|brief|(?:tell|show) me`,
);

export type LocalTopic = keyof typeof TOPICS | 'weather';

export interface DestinationQuestion {
  /** Empty when the message asks nothing about a place. */
  topics: LocalTopic[] | 'all';
  /** For a country, its best-known city. */
  city: City | null;
  /** Set when only a country was named. */
  country: string | null;
  from: LocalDate | null;
  to: LocalDate | null;
  travellers: number | null;
  /** An unknown or ambiguous city, or a day that does not exist. */
  doubt: Question | null;
}

export function readDestinationQuestion(text: string, setting: Setting): DestinationQuestion {
  const { sentence, calendar } = readIn(text, setting);
  const { tokens } = sentence;
  const { folded } = sentence.text;
  const { intent } = intentOf(sentence);
  const { brief, doubt } = journeyIn(sentence, calendar);
  const plans =
    ARRANGING.test(folded) || hasCue(tokens, 'meeting', 'back') || ofKind(tokens, 'mode').length > 0;
  const asks = ASKING.test(folded);
  const open =
    intent === 'weather' ||
    (intent === 'other' && (asks || ofKind(tokens, 'date').length === 0)) ||
    (intent === 'plan' && asks && !plans);
  const named = (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).filter((topic) =>
    TOPICS[topic].test(folded),
  );
  const weather = intent === 'weather' || (named.length > 0 && SIGNS.weather.test(folded));
  const topics: LocalTopic[] = [...(weather ? (['weather'] as const) : []), ...named];

  const { city, from, to } = pointerIn(tokens, calendar);
  // In 从北京去日本 and 中国护照去日本, the first place is not the destination.
  const bound = ofKind(tokens, 'place').some(({ role, places }) => role !== 'from' && places.length > 0);
  const abroad = bound
    ? undefined
    : countriesIn(text).findLast(({ end }) => !/^\s*(?:的?护照|passport|citizen)/i.test(text.slice(end)));
  return {
    topics: !open ? [] : topics.length === 0 && WHOLE_BRIEF.test(folded) ? 'all' : topics,
    city: abroad?.city ?? (doubt ? null : city),
    country: abroad?.city.country ?? null,
    ...{ from, to, travellers: brief.travellers > 1 ? brief.travellers : null },
    doubt: abroad ? null : doubt,
  };
}
