import type { City, LocalDate, Mode, Money, TravelClass } from '#travel';
import type { Question } from '../brief/questions.js';
import { moneyOf } from '../edits/options.js';
import { modeIn } from '../edits/rides.js';
import { wholeWords } from '../sentence/scanner.js';
import { ofKind } from '../sentence/tokens.js';
import { journeyIn, readIn } from '../reading.js';
import type { Setting } from '../setting.js';
import { pointerIn } from './pointer.js';

/** The first that fits is taken. */
const TOPICS = {
  allowance: wholeWords(
    '补[贴助]|津贴|餐补|伙食|餐[费饮]|吃饭|per diem|allowances?(?<!hotel allowances?)|meals?',
  ),
  advance: wholeWords('提前|in advance|ahead|advance (?:purchase|booking)|last[- ]minute'),
  approval: wholeWords('审批|批准|谁批|申请|approv\\w+|travel request|sign[- ]off'),
  hotel: wholeWords(
    '酒店|住宿|宾馆|房[费价间]|每晚|一晚|住|hotels?|lodging|accommodation|rooms?|night(?:ly)?',
  ),
  class: wholeWords(
    '舱|[等务]座|卧|席别|坐什么|高铁|火车|飞机|机票|class|cabin|economy|fly|flights?|trains?',
  ),
};

export interface PolicyQuestion {
  /** `general` is the policy as a whole, or a matter that only its prose covers. */
  topic: keyof typeof TOPICS | 'general';
  city: City | null;
  date: LocalDate | null;
  mode: Mode | null;
  /** The class or the price that the person asks whether they may have. */
  class: TravelClass | null;
  amount: Money | null;
  /** An unknown or ambiguous city, or a day that does not exist. */
  doubt: Question | null;
}

export function readPolicyQuestion(text: string, setting: Setting): PolicyQuestion {
  const { sentence, calendar } = readIn(text, setting);
  const { tokens } = sentence;
  const topics = Object.keys(TOPICS) as (keyof typeof TOPICS)[];
  const { doubt } = journeyIn(sentence, calendar);
  const { city, from } = pointerIn(tokens, calendar);
  const mode = modeIn(tokens);
  const [amount] = ofKind(tokens, 'amount');
  return {
    topic: topics.find((topic) => TOPICS[topic].test(sentence.text.folded)) ?? 'general',
    city: doubt ? null : city,
    date: from,
    mode: mode === 'any' ? null : mode,
    class: ofKind(tokens, 'class')[0]?.class ?? null,
    amount: amount ? moneyOf(amount) : null,
    doubt,
  };
}
