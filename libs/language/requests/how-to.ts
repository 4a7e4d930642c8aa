import { wholeWords } from '../sentence/scanner.js';
import { readSentence } from '../sentence/sentence.js';
import { ofKind } from '../sentence/tokens.js';

const { raw } = String;
/** No day is read, so any will do. */
const ANY_DAY = '2000-01-01';

/** What people ask for in a conversation, though a page does it. The first that fits is taken. */
const MATTERS = {
  documents: wholeWords(
    raw`(?:添加|填写?|录入?|更新|修改|[改换加删]|上传|绑定).{0,5}(?:证件|身份证|护照(?!.{0,6}签))|(?:证件|身份证|护照)号?.{0,4}(?:在哪|怎么|哪里).{0,2}[填改加录]|我的(?:身份证|护照|证件)号码?是|(?:add|enter|update|change|save|upload|remove) (?:my|an?|the) (?:new )?(?:passport|id|identity card|(?:travel )?documents?)|my (?:passport|id) number is`,
  ),
  arrangers: wholeWords(
    raw`代订人|让.{0,6}(?:助理|秘书|同事).{0,2}[帮替代给]我[订定]|arrangers?|(?:assistant|secretary|colleague|someone else) (?:to |can )?book (?:\w+ )?(?:for me|on my behalf)`,
  ),
  account: wholeWords(
    raw`(?:改|换|重置|忘记?了?).{0,3}密码|api ?(?:keys?|密钥)|(?:change|reset|forgot) (?:my )?password`,
  ),
  data: wholeWords(
    raw`(?:导出|下载|删除|抹除).{0,4}(?:我的|个人)(?:数据|信息)|(?:export|download|delete|erase) (?:all )?my (?:personal )?data`,
  ),
  copies: wholeWords(
    raw`打印.{0,4}行程|行程单?.{0,4}打印|(?:下载|导出|发我|给我).{0,3}行程单|(?:加|导入?|同步|放|写)[到入进].{0,4}日历|(?:print|download|export) (?:out )?(?:my|the|this) (?:itinerary|trip)|(?:add|put|export|sync|save) (?:\w+ ){0,3}(?:to|in|into|on|with) (?:my )?(?:\w+ )?calendar`,
  ),
  invoices: wholeWords(
    raw`^(?:请|帮我|我要|我想|怎么|如何|在?哪里?|能|可以)+[开拿领]个?发票|^发票(?:怎么|在哪|呢)|^(?:how (?:do|can) i get|can i (?:get|have)|i need|where(?:'s| is)) (?:an?|my|the) (?:invoice|receipt|fapiao)`,
  ),
  baggage: wholeWords(
    raw`行李额度?是?(?:多少|有)|(?:能|可以)(?:带|托运)(?:多少|几件)|(?:what(?:'s| is) (?:the|my)|how much) (?:baggage|luggage)|how many bags`,
  ),
  person: wholeWords(
    raw`[转找要]人工|人工客服|联系客服|(?:talk|speak) (?:to|with) (?:an? |the )?(?:real )?(?:human|person|agent|someone|travel desk)`,
  ),
};

export type HowTo = keyof typeof MATTERS;

/** Null also for a message that names a place and a day: it has a trip in it, which comes first. */
export function readHowTo(text: string): HowTo | null {
  const { tokens, text: read } = readSentence(text, ANY_DAY);
  const matter = (Object.keys(MATTERS) as HowTo[]).find((each) => MATTERS[each].test(read.folded));
  if (!matter) return null;
  const placed = ofKind(tokens, 'place').some(({ places }) => places.length > 0);
  return placed && ofKind(tokens, 'date').length > 0 ? null : matter;
}
