import { formatDate, inBoth, joined, type City, type Clause, type LocalDate, type Words } from '#travel';
import { priced } from './amounts.js';
import { clausesFor, ownRates, ruleText, type ClauseText } from './clauses.js';
import { bindsTrip, rulesFor } from './evaluate.js';
import { resolveGrade, type GradeName } from './grades.js';
import type { Policy } from './policy.js';
import { RateBook } from './rates.js';
import { describeRate } from './rate-wording.js';
import { ALLOWANCE_NAMES } from './rules/allowance.js';
import type { RuleOf } from './rules/index.js';
import type { Topic } from './rules/kind.js';
import { searchClauses, searchTerms } from './search.js';
import type { Grade } from './terms.js';

/** A longer table is not read out: the person is asked for a city. */
const RATES_READ_OUT = 8;

/** The first that matches decides. Subjects that no rule covers come first, and go to the prose. */
const TOPIC_WORDS: [Topic | null, RegExp][] = [
  [
    null,
    /退票|改签|退订|取消|发票|里程|积分|招待|宴请|签证|保险|租车|家属|私人|洗衣|停车|小费|宠物|\b(?:refund|cancel|receipt|invoice|miles|points|visa|insurance|rental|family|personal|laundry|parking|tips?\b|pets?\b)/i,
  ],
  [
    'allowance',
    /补[助贴]|津贴|伙食|餐[费补标]|吃饭|市内交通|公杂|\b(?:allowance|per[ -]diem|meals?|food|incidental|local transport)/i,
  ],
  [
    'booking',
    /提前|最低[票价]|最便宜|航司|航空公司|\b(?:advance|ahead|how early|lowest|cheapest|airlines?|carriers?)\b/i,
  ],
  [
    'hotel',
    /酒店|宾馆|住宿|房[费价间]|[能可]以?住|住多|住.{1,2}晚|一晚|每晚|\b(?:hotels?|lodging|accommodation|rooms?|night(?:ly)?)\b/i,
  ],
  [
    'transport',
    /[舱座]|卧|飞机|机票|高铁|火车|动车|\b(?:class|cabin|economy|seat|sleeper|fly|flights?|trains?|rail|upgrade)\b/i,
  ],
  ['budget', /预算|总[额费]|\b(?:budget|in total)\b/i],
  ['approval', /审批|批准|申请|谁批|\b(?:approv\w+|request|sign[- ]off)\b/i],
];
const SETTING = /酒店|机票|火车|\b(?:hotels?|flights?|trains?)\b/gi;
const GENERAL = /标准|政策|制度|规定|办法|\b(?:policy|rules|entitle\w+|limits)\b/i;
const NOTHING_CLOSER: Words = {
  zh: '没有找到专门针对这一点的条款。适用于你的规则如下：',
  en: 'I found no clause on that in particular. These are the rules that apply to you:',
};

export interface PolicyQuestion {
  /** Found from `text` when left out. */
  topic?: Topic | null | undefined;
  /** The person's own words, for searching the prose. */
  text?: string | undefined;
  grade: GradeName;
  city: City | null;
  date: LocalDate;
}

export interface PolicyAnswer {
  /** One line for each clause, ending with its number and the policy's version. */
  text: Words;
  /** Empty when the policy does not say. */
  clauses: Clause[];
}

function readOut({ id, rates }: RuleOf<'nightly_cap' | 'allowance'>, policy: Policy, grade: Grade): Words {
  if (rates.length > RATES_READ_OUT) {
    return {
      zh: '因城市而异，告诉我去哪个城市即可查到。',
      en: 'it depends on the city. Name one and I will look it up.',
    };
  }
  const own = ownRates(policy, grade, id).map((rate) => describeRate(rate, policy));
  return joined([joined(own, { zh: '；', en: '; ' }), { zh: '。', en: '.' }], '');
}

/** A rule of rates, with the figure for this person, city and day. */
function ratedText(
  rule: RuleOf<'nightly_cap' | 'allowance'>,
  policy: Policy,
  grade: Grade,
  { city, date }: PolicyQuestion,
): ClauseText {
  const name =
    rule.kind === 'allowance' ? ALLOWANCE_NAMES[rule.for] : { zh: '每晚住宿上限', en: 'Nightly hotel cap' };
  if (!city) {
    const all = readOut(rule, policy, grade);
    return ruleText(policy, rule, {
      zh: `${name.zh}（${grade.name.zh}）：${all.zh}`,
      en: `${name.en} (${grade.name.en}): ${all.en}`,
    });
  }
  const amount = RateBook.of(rule.rates, policy).amountOn(city, grade, date);
  const [who, day] = [grade.name, inBoth((language) => formatDate(date, language))];
  const lead = {
    zh: `${city.name.zh}的${name.zh}（${who.zh}，${day.zh}）`,
    en: `${name.en} in ${city.name.en} (${who.en}, ${day.en})`,
  };
  if (!amount) {
    return {
      ...ruleText(policy, rule, name),
      text: { zh: `${lead.zh}：政策未作规定。`, en: `${lead.en}: the policy sets none.` },
    };
  }
  const { zh, en } = priced(amount);
  const daily = rule.kind === 'allowance';
  return ruleText(policy, rule, {
    zh: `${lead.zh}：${daily ? '每天 ' : ''}${zh}。`,
    en: `${lead.en}: ${en}${daily ? ' a day' : ''}.`,
  });
}

function cited({ clause: { id, title, version }, topic, text }: ClauseText): Words {
  const { zh, en } = topic ? text : { zh: `“${text.zh}”`, en: `“${text.en}”` };
  return {
    zh: `${zh}（条款 ${id} ${title.zh}，第 ${version} 版）`,
    en: `${en} (Clause ${id}, ${title.en}, version ${version})`,
  };
}

/** Every figure comes from the policy, by the same look-up that checks a booking. */
export function answerQuestion(policy: Policy, question: PolicyQuestion): PolicyAnswer {
  const { text = '', city } = question;
  const grade = resolveGrade(policy, question.grade);
  const rules = new Map(rulesFor(policy, grade).map((rule) => [rule.id, rule]));
  const clauses = clausesFor(policy, grade).flatMap((each) => {
    const rule = rules.get(each.clause.id);
    // Without a home country, one city does not show whether the trip crosses a border.
    if (rule && city && policy.country && !bindsTrip(policy, rule, [city])) return [];
    return rule && 'rates' in rule ? ratedText(rule, policy, grade, question) : each;
  });

  const [topic] = question.topic
    ? [question.topic]
    : (TOPIC_WORDS.find(([, words]) => words.test(text)) ?? []);
  const prose = clauses.filter((each) => !each.topic);
  const everyRule = clauses.filter((each) => each.topic);
  const choices = [
    () => clauses.filter((each) => topic && each.topic === topic),
    // Asked about laundry at a hotel, a clause on hotel points is no answer.
    () => searchClauses(prose, topic === null ? text.replace(SETTING, ' ') : text, 2),
    () => (topic === undefined && (!text || GENERAL.test(text)) ? everyRule : []),
    // Not the clauses as worded above: the city and the day in them would match any question that names these.
    () => {
      const hits = topic === undefined ? searchClauses(clausesFor(policy, grade), text, 2) : [];
      return clauses.filter(({ clause }) => hits.some((hit) => hit.clause.id === clause.id));
    },
  ];
  const found = choices.reduce<ClauseText[]>((chosen, next) => (chosen.length > 0 ? chosen : next()), []);
  if (found.length === 0) {
    const { name, version } = policy;
    return {
      text: {
        zh: `《${name.zh}》第 ${version} 版对此没有规定。`,
        en: `${name.en}, version ${version}, does not cover this.`,
      },
      clauses: [],
    };
  }
  // "May I bring my dog, under the policy?" asks about more than the policy as a whole.
  const missed = found === everyRule && searchTerms(text.replace(GENERAL, ' ')).length > 1;
  return {
    text: joined([...(missed ? [NOTHING_CLOSER] : []), ...found.map(cited)], '\n'),
    clauses: found.map(({ clause }) => clause),
  };
}
