import type { Fault } from '#runtime';
import type { Words } from '#travel';

const DEEDS_ZH =
  '预[订定约]|[订定]|购|买|出票|下单|提交|支付|付|扣|取消|改签|退|批|确认|锁定|预留|报销|安排|办';
const DEEDS_EN =
  'booked|rebooked|reserved|ticketed|issued|purchased|bought|ordered|submitted|filed|paid|charged|cancell?ed|refunded|approved|confirmed|secured|placed|sent|all set|went through';

const ACTS_ZH =
  '预[订定约]|[订定](?:票|房|座|酒店|机票|车票)|购|买|出票|下单|提交|支付|付款|取消|改签|退[票款订]|锁定|预留|占座|审批';
const ACTS_EN = '(?:re)?book|reserv|buy|purchas|submit|pay\\b|paying|cancel|refund|confirm|secur';

/** Words that say something was done, or is about to be. Code alone words a status, so even a denial is held back. */
export const CLAIMS = new RegExp(
  [
    `已.{0,6}(?:${DEEDS_ZH})|已经?[帮给为替][你您]|搞定`,
    `(?:${DEEDS_ZH}).{0,3}(?:妥|完|成功|了)|(?:${DEEDS_ZH})(?:[票房座]|酒店|得)?好|[票房座位].{0,2}(?:出|留|占|拿)[好到下]?了`,
    `(?:这就|马上|正在|我会|我来).{0,6}(?:${ACTS_ZH}|订)`,
    `\\b(?:${DEEDS_EN})\\b`,
    `\\b(?:booking|reservation|payment|request|order)\\b.{0,20}\\b(?:complete|done|success)`,
    `\\b(?:seat|room|ticket)s?\\b.{0,20}\\b(?:held|on hold|yours|ready|sorted|locked|waiting)\\b`,
    `\\bI(?:['’](?:ll|m|ve)| will| am| have| did)\\b.{0,10}\\b(?:${ACTS_EN}|got you)`,
    `^\\W*(?:all |it['’]?s |it is )?(?:done|sorted)\\W*$`,
  ].join('|'),
  'iu',
);

/** With a tick beside it, even "Book the ticket" says that it was done. */
export const ACTS = new RegExp(`${ACTS_ZH}|\\b(?:${ACTS_EN})`, 'iu');

export function faultNotice(fault: Fault): Words {
  return fault === 'daily_limit'
    ? {
        zh: '你今天的语言模型用量已达上限，这次只按规则处理。',
        en: 'You have reached your daily limit for the language model, so this was worked out by rules alone.',
      }
    : {
        zh: '语言模型没有正常回答，这次按规则处理。',
        en: 'The language model did not answer properly, so this was worked out by rules.',
      };
}
