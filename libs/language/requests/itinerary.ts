import type { City, LocalDate, Mode } from '#travel';
import { modeIn } from '../edits/rides.js';
import { intentOf } from '../intent.js';
import { readIn } from '../reading.js';
import { weighsModes } from '../sentence/inquiries.js';
import { wholeWords } from '../sentence/scanner.js';
import { hasCue, ofKind } from '../sentence/tokens.js';
import type { Setting } from '../setting.js';
import { pointerIn } from './pointer.js';

const { raw } = String;

/** The first that fits is taken. */
const TOPICS = {
  policy: wholeWords(
    raw`^(?:这个?(?:方案|行程)?|这样|这趟|推荐方案)?(?:有没有|是不是|会不会|是否)?(?:超标|合规|符合(?:公司)?(?:政策|规定|差标))了?[吗么没]?(?=[?;]?$)|(?:is|does) (?:this|it|that|(?:this|the|my) (?:plan|trip|option)) (?:(?:fit |all )?(?:within|in|out of|against) |(?:meet|break|follow|fit) )(?:the |our |company )*policy|is (?:this|it|that) compliant`,
  ),
  terms: wholeWords(
    raw`(?:退改签?|取消)(?:规则|政策|条款)|免费取消吗|what(?:'s| is| are) the (?:cancell?ation|refund|change) (?:policy|terms|rules)|is (?:it|(?:the|my) \w+) refundable`,
  ),
  stay: wholeWords(
    raw`(?:酒店|宾馆|房间|这家).{0,10}(?:在哪|哪一?[家个]|叫什么|多远|远不远|[远近]吗|多少钱|几晚|房型)|住在?哪(?:一?[家个]|[里儿]?(?=[呢啊?;]|$))|哪一?[家个]酒店|[含带有包]早餐?[吗么不]|[含带]不[含带]早|^(?:这家|这个)?(?:酒店)?(?<=家|店)有(?:.{1,8}吗|没有.{1,8})|(?:is|does) (?:the|this|that|my) (?:hotel|room)|is breakfast|(?:which|what) hotel|where(?:'s| is) (?:the|my) hotel|where (?:am i|are we|do i|will i) (?:be )?stay(?:ing)?|how (?:far|much|close) is (?:the|my) (?:hotel|room)`,
  ),
  ride: wholeWords(
    raw`几点(?:钟)?(?:能|的)?(?:到|出发|走|[发开]车?(?!会)|起飞|落地|回|车|票|高铁|火车|飞机|航班)|(?:[去返回]程|车|高铁|飞机|航班)是?(?:几点|什么时候|哪[趟班天]|要?多久|要?多长时间|多少钱)|路上要?多[久长]|哪个(?:站|车站|火车站|机场|航站楼)|(?:座位号|车次|航班号)是?(?:多少|什么|几)|(?:what time|when)(?:'s| is| does| do| will) (?:(?:my|the|our) (?:\w+ )?(?:train|flight|return)|(?:i|we|it) (?:arrive|land|leave|depart|get (?:in|there|back|to)))|how (?:long|much) (?:is|does) (?:the|my) (?:\w+ )?(?:train|flight|journey|ride|return)|(?:which|what) (?:station|airport|terminal)|(?:which|what) (?:train|flight) am i|what(?:'s| is) my (?:seat|(?:flight|train) number)`,
  ),
  cost: wholeWords(
    raw`(?:一共|总共|总价|合计|总费用|加起来|这趟|这个方案).{0,4}多少|^要?多少钱|what(?:'s| is) the total|how much (?:is|does|will) (?:it|this|that|the (?:whole )?trip)|how much (?:in (?:all|total)|altogether)|total cost`,
  ),
};
/** These are after something else than what the person has. */
const SEEKING = wholeWords(
  raw`最[早晚快近便好]|[更比]|有没有别|别的|其他|推荐|能不能|可以|帮我[订找换查]|earliest|latest|last|first|cheap\w*|better|best|other|another|recommend|should|can|could|if`,
);

/** A question of fact about tickets and rooms that the person has, or has been shown. Null means not said. */
export interface ItineraryQuestion {
  about: keyof typeof TOPICS;
  /** It asks about something that no record holds, such as a gym. */
  beyond: boolean;
  direction: 'outbound' | 'return' | null;
  mode: Mode | null;
  service: string | null;
  cities: City[];
  /** The one among them that is gone to. */
  to: City | null;
  date: LocalDate | null;
}

/** 几点到, "is breakfast included?". Null for any other message, and for one that also wants something done. */
export function readItineraryQuestion(text: string, setting: Setting): ItineraryQuestion | null {
  const { sentence, calendar } = readIn(text, setting);
  const { tokens, clauses } = sentence;
  const { folded } = sentence.text;
  const topics = Object.keys(TOPICS) as (keyof typeof TOPICS)[];
  const topicOf = (words: string): keyof typeof TOPICS | undefined =>
    topics.find((each) => TOPICS[each].test(words));
  const about = topicOf(folded);
  const onlyAsks = clauses.every(
    ({ start, end, tokens: said }) => said.length === 0 || topicOf(folded.slice(start, end)),
  );
  if (!about || !onlyAsks || SEEKING.test(folded) || weighsModes(sentence)) return null;
  const intents = about === 'policy' ? ['plan', 'other', 'policy'] : ['plan', 'other'];
  if (!intents.includes(intentOf(sentence).intent) || hasCue(tokens, 'change')) return null;
  const mode = modeIn(tokens);
  return {
    about,
    beyond: about !== 'terms' && ofKind(tokens, 'wish').length > 0,
    direction: hasCue(tokens, 'back') ? 'return' : hasCue(tokens, 'outbound') ? 'outbound' : null,
    mode: mode === 'any' ? null : mode,
    service: ofKind(tokens, 'service')[0]?.number ?? null,
    cities: ofKind(tokens, 'place').flatMap(({ places }) => places[0]?.city ?? []),
    to: ofKind(tokens, 'place').find(({ role }) => role === 'to')?.places[0]?.city ?? null,
    date: pointerIn(tokens, calendar).from,
  };
}
