import type { Fault } from '#runtime';
import type { Words } from '#travel';

const DEEDS_ZH =
  '预[订定约]|[订定]|购|买|出票|下单|提交|支付|付|扣|取消|改签|退|批|确认|锁定|预留|报销|安排|办';
const DEEDS_EN =
  'booked|rebooked|reserved|ticketed|issued|purchased|bought|ordered|submitted|filed|paid|charged|cancell?ed|refunded|approved|confirmed|secured|placed|sent|all set|went through';

/** Words that say something was done. Code alone words a status, so even a denial is held back. */
export const CLAIMS = new RegExp(
  `已.{0,6}(?:${DEEDS_ZH})|(?:${DEEDS_ZH}).{0,3}(?:好|妥|完|成功|了)|搞定|\\b(?:${DEEDS_EN})\\b|\\b(?:booking|reservation|payment|request|order)\\b.{0,20}\\b(?:complete|done|success)`,
  'iu',
);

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
