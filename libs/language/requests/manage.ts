import type { City, ClockTime, LocalDate, Mode, Money, TravelClass } from '#travel';
import type { Question } from '../brief/questions.js';
import { destinations, endDate, startDate } from '../brief/route.js';
import { moneyOf } from '../edits/options.js';
import { modeIn } from '../edits/rides.js';
import { resolveDay, type Calendar } from '../sentence/calendar.js';
import { masked, wholeWords } from '../sentence/scanner.js';
import { keepTokens, quote, type Sentence } from '../sentence/sentence.js';
import { hasCue, isTime, ofKind, stated } from '../sentence/tokens.js';
import { journeyIn, readIn } from '../reading.js';
import type { Setting } from '../setting.js';
import { SIGNS } from '../signs.js';
import { aroundChange, pointerIn, type Pointer } from './pointer.js';

/** What a message says of a travel request. Null or empty means not said. */
export interface RequestDetails {
  origin: City | null;
  destinations: City[];
  startDate: LocalDate | null;
  endDate: LocalDate | null;
  purpose: string | null;
  travellers: number | null;
  costCentre: string | null;
  estimatedCost: Money | null;
}

export type ManageRequest = { doubt: Question | null } & (
  | { action: 'file'; details: RequestDetails }
  | { action: 'list' | 'status' | 'conflicts'; which: Pointer }
  | { action: 'withdraw'; which: Pointer }
  /** `shift` moves both dates by that many days, or the end alone. */
  | {
      action: 'change';
      which: Pointer;
      details: RequestDetails;
      shift: { days: number; endOnly: boolean } | null;
      /** The last day is a bare weekday. It was counted from today, and may mean a later week. */
      endIsWeekday: boolean;
    }
  /** A ticket or room that was bought elsewhere; its price is `details.estimatedCost`. */
  | ({ action: 'record'; details: RequestDetails } & Bought)
);

interface Bought {
  item: Mode | 'hotel' | null;
  service: string | null;
  class: TravelClass | null;
  /** The departure, then the arrival, as far as they were stated beyond doubt. */
  times: ClockTime[];
  hotel: string | null;
}

const WITHDRAW = wholeWords(
  '撤[回销掉了]|取消|作废|不去了|withdraw|cancel|call off|retract|(?<=trip )(?:is|was|got|has been) (?:off|cancell?ed|called off)',
);
const CHANGE = wholeWords(
  '修改|变更|[改换][成到为一去]|延[长到期]|推迟|提前[一两二三\\d]|change|move|amend|update|extend|postpone|push|reschedule',
);
const STATUS = wholeWords(
  '批了|批下来|批准了|通过了?[吗没]|状态|进度|到哪|结果|驳回|怎么样了|status|(?:been|is it|get|got|was it|yet) approved|approved(?: yet|\\?)|rejected|where is|signed off',
);
const FILE = wholeWords(
  '[提填写建起交][一个份张条交]|提交|发起|新建|创建|[要想我]申请|^申请|帮我?申请|file|submit|raise|create|put in|apply|new|(?:need|make|request) (?:an? |approval)|get approval',
);
const LIST = wholeWords('哪些|有什么|有几|列[出表]|看看?|查|我的|list|show|what|which|see|view|my');

const COST_CENTRE =
  /(?:成本中心|费用中心|cost cent(?:re|er)(?: code)?)(?: is|(?: (?:of|on|for) [^,;.!?\n]{1,60}?)? to|[是为填用:]|[改换][成为到])? ?([^ ,;!?\n]{1,40}?)(?=\.?(?:$|[ ,;!?\n]))|charged? (?:it )?to ([^ ,;.!?\n]{1,40})/d;
const NAMED_PURPOSE =
  /(?:事由|目的|原因|理由|purpose|reason)(?!地)(?: is| to|[是为:]|改[成为]){0,2} ?([^,;.!?\n]{2,100})/d;
const ZH_PURPOSE =
  /(?:拜访|参[加观展]|出席|洽谈|[见谈做]|开[^,;\ufffc]{0,6}会|培训|调研|考察|验收|审计|签约|路演|面试|汇报|支持|交流|处理|实施|客户|项目|技术|现场)[^,;!?\n\ufffc]{0,40}?(?=的?(?:出差)?申请|$|[,;!?\n\ufffc])/d;
const EN_PURPOSE =
  /\b(?:for (?!(?:a |my |the )?(?:business )?(?:trip|travel)|me\b|approval|\ufffc)|to (?=visit|attend|meet|see|run|give|present|sign|audit|train|interview|inspect))([^,;.!?\n\ufffc]{3,100}?)(?= (?:in|on|from|with|at) \ufffc| ?(?:$|[,;.!?\n\ufffc]))/d;

const HOTEL_NAME =
  /([^ ,;.!?\n\ufffc的了订定住在家个间晚]{2,20}(?:酒店|宾馆|饭店))|\bat (?:the )?([a-z][a-z&' -]{2,60}?)(?= (?:in|on|from|for|myself|elsewhere)\b| ?(?:$|[,;.!?\n\ufffc]))/d;

/**
 * A message with no verb of its own is read as details to file. The answer to a question is read `as` the
 * action that was asked about, whatever verbs it has.
 */
export function readManageRequest(
  text: string,
  setting: Setting,
  as?: 'file' | 'record' | 'status',
): ManageRequest {
  const { sentence, calendar } = readIn(text, setting);
  const { folded } = sentence.text;
  const which = pointerIn(sentence.tokens, calendar);
  if (as === 'status') return { action: as, which, doubt: null };
  if (as === 'file') return { action: as, ...detailsIn(sentence, calendar) };
  if (as === 'record' || SIGNS.elsewhere.test(folded)) {
    return { action: 'record', ...boughtIn(sentence), ...detailsIn(sentence, calendar) };
  }
  const files = FILE.test(folded) && !/[提交]交?的|i (?:filed|submitted)/.test(folded);
  if (SIGNS.conflicts.test(folded) && !files) return { action: 'conflicts', which, doubt: null };
  if (WITHDRAW.test(folded)) return { action: 'withdraw', which, doubt: null };
  if (CHANGE.test(folded) && !files) return changeIn(sentence, calendar);
  if (STATUS.test(folded)) return { action: 'status', which, doubt: null };
  if (!files && LIST.test(folded)) return { action: 'list', which, doubt: null };
  return { action: 'file', ...detailsIn(sentence, calendar) };
}

function boughtIn(sentence: Sentence): Bought {
  const { tokens } = sentence;
  const mode = modeIn(tokens);
  // Tickets print the 24-hour clock, so 10:00 is in the morning.
  const clocks = ofKind(tokens, 'clock').flatMap(({ clock, until, start, end }) => {
    const printed = /\d\d:\d\d/.test(sentence.text.folded.slice(start, end));
    return (until ? [clock, until] : [clock]).map((each) => ({ ...each, exact: each.exact || printed }));
  });
  const doubtful = clocks.findIndex(({ exact }) => !exact);
  const twoDigits = (figure: number): string => String(figure).padStart(2, '0');
  const known = tokens.filter((token) => isTime(token) || ['place', 'amount', 'length'].includes(token.kind));
  const hotel = said(HOTEL_NAME, sentence, masked(sentence.text.folded, known));
  const lodging = hasCue(tokens, 'hotel', 'own_lodging') || hotel !== null;
  return {
    item: mode && mode !== 'any' ? mode : lodging ? 'hotel' : null,
    service: ofKind(tokens, 'service')[0]?.number ?? null,
    class: ofKind(tokens, 'class')[0]?.class ?? null,
    times: clocks
      .slice(0, doubtful < 0 ? 2 : doubtful)
      .map(({ hour, minute }) => `${twoDigits(hour % 24)}:${twoDigits(minute)}`),
    hotel,
  };
}

function changeIn(sentence: Sentence, calendar: Calendar): ManageRequest {
  const { target, wanted } = aroundChange(sentence);
  const { details, doubt } = detailsIn(wanted, calendar);
  const [day] = stated(wanted.tokens, 'date');
  const endOnly = /延长|延到|结束|返程|回来|extend|\bend\b|return/.test(sentence.text.folded);
  if (day && !day.until && endOnly && !details.endDate)
    Object.assign(details, { startDate: null, endDate: resolveDay(day.day, calendar) });
  const [shift] = ofKind(sentence.tokens, 'shift');
  return {
    action: 'change',
    which: pointerIn(target, calendar),
    details: { ...details, purpose: said(NAMED_PURPOSE, sentence) },
    shift: shift ? { days: shift.days, endOnly: shift.stay || endOnly } : null,
    endIsWeekday: day?.day.type === 'weekday',
    doubt,
  };
}

function detailsIn(
  sentence: Sentence,
  calendar: Calendar,
): { details: RequestDetails; doubt: Question | null } {
  const centre = COST_CENTRE.exec(sentence.text.folded);
  const outside = ({ start }: { start: number }): boolean =>
    !centre || start < centre.index || start >= centre.index + centre[0].length;
  const rest = keepTokens(sentence, outside);
  const { tokens } = rest;
  const { brief, doubt } = journeyIn(rest, calendar);
  const meetings = brief.meetings.flatMap(({ date }) => date ?? []).sort();
  const [amount] = stated(tokens, 'amount');
  const known = tokens.filter(
    (token) => isTime(token) || ['place', 'amount', 'length', 'people'].includes(token.kind),
  );
  const open = masked(sentence.text.folded, known);
  const details = {
    origin: brief.legs[0]?.from ?? null,
    destinations: destinations(brief).filter(
      (city, index, all) => all.findIndex(({ id }) => id === city.id) === index,
    ),
    startDate: startDate(brief) ?? meetings[0] ?? null,
    endDate: endDate(brief) ?? (meetings.length > 1 ? meetings.at(-1) : null) ?? null,
    purpose:
      said(NAMED_PURPOSE, sentence) ??
      said(sentence.text.language === 'zh' ? ZH_PURPOSE : EN_PURPOSE, sentence, open),
    travellers: stated(tokens, 'people').length > 0 ? brief.travellers : null,
    costCentre: said(COST_CENTRE, sentence),
    estimatedCost: amount ? moneyOf(amount) : null,
  };
  return { details, doubt };
}

/** The pattern's group, or else its whole match, as it was typed. */
function said(pattern: RegExp, sentence: Sentence, within = sentence.text.folded): string | null {
  const spans: ([number, number] | undefined)[] = pattern.exec(within)?.indices ?? [];
  const span = spans.findLast(Boolean);
  return span ? quote(sentence, { start: span[0], end: span[1] }) : null;
}
