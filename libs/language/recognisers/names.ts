import type { Text } from '../sentence/text.js';
import type { Token } from '../sentence/tokens.js';

const { raw } = String;

const WHY_NOT = [
  /(?:为什么|为啥|怎么|为何)(?:不|没有?)(?:给我)?(?:选择?|推荐|坐|住|订|用|考虑|是|要)? ?([^,;?!\n]{2,40}?)(?=[呢啊呀]?(?:$|[,;?!\n]))/dg,
  /\b(?:why not|why (?:did|do|would)(?:n't you| you not| not) (?:pick|choose|recommend|suggest|use|take|book)|what(?:'s| is| was) wrong with) (?:take |pick |choose |use |stay at )?(?:the )?(?:train |flight )?([^,;?!.\n]{2,60}?)(?= instead|$|[,;?!.\n])/dg,
  /\bwhy (?:is|was)(?:n't)? (?:the )?(?:train |flight )?([^,;?!.\n]{2,60}?) (?:not )?(?:picked|chosen|recommended|included|dropped|left out)/dg,
  /(?<=^|[,;])([^,;?!\n]{2,30}?)(?:为什么|为啥|怎么)(?:不行|不好|没有?(?:被|入)?(?:选|推荐))/dg,
];

const WHY_NOT_A_MODE =
  /不[坐选]?(?:飞机?|高铁|火车|动车)呢?[;?]?$|why not (?:fly|(?:take |go by )?(?:the |a )?(?:train|flight|plane))(?: instead)?[.?]?$/;

/** 为什么不选G7: the subject is kept as typed, for the agent to look up among its offers. */
export function findWhyNots(text: Text): Token[] {
  if (WHY_NOT_A_MODE.test(text.folded)) return [];
  return WHY_NOT.flatMap((pattern) =>
    Array.from(text.folded.matchAll(pattern), (match): Token => {
      const subject = text.plain.slice(...(match.indices?.[1] ?? [0, 0])).trim();
      return {
        kind: 'why_not',
        subject: /^[a-z\d]{1,2}\d+次?$/i.test(subject) ? subject.toUpperCase().replace('次', '') : subject,
        start: match.index,
        end: match.index + match[0].length,
      };
    }),
  );
}

const ZH_PERSON = raw`(?:(?![和跟与我]|一[起块同])\p{Script=Han}){2,4}?`;
const EN_PERSON = raw`(?!I\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?`;
const EN_PEOPLE = `${EN_PERSON}(?:(?:,| and|, and) ${EN_PERSON}){0,7}`;
const COMPANIONS = [
  raw`(?:[和跟与]|带上?)(?:同事)?(${ZH_PERSON}(?:[、和]${ZH_PERSON}){0,7})(?:一[起块同]儿?|同行)(?!开会|吃)`,
  raw`(?:我和|带上|加上|同行的?(?:还有|有|人是?:?))(?:同事)?(${ZH_PERSON}(?:[、和]${ZH_PERSON}){0,7})(?=$|[,;!要去从下明后周\d])`,
  raw`(?<=^|[,;])(?:同事)?(${ZH_PERSON}(?:[、和]${ZH_PERSON}){0,7})(?:也一起去|也去|[和跟]我一起去?)`,
  raw`(?<!(?:[Mm]eet|[Mm]eetings?|call|lunch|dinner|interview|workshop|stay|staying|[Ff]ly|[Ff]lights?) )\b(?:[Ww]ith|[Bb]ring(?:ing)?|[Mm]e and) (?:my colleagues? )?(${EN_PEOPLE})`,
  raw`\b(${EN_PEOPLE}) (?:and I\b|(?:is|are|will be) (?:also )?(?:coming|joining|travell?ing)(?: (?:with me|me|too|along))?)`,
].map((source) => new RegExp(source, 'gu'));
const NOT_A_PERSON = /同事|客户|老板|领导|家人|朋友|父母|团队|他们|[两三几个位]|酒店|机票/;

/** Colleagues who travel too. `rest` is the plain text with places, dates and brands masked. */
export function findCompanions(rest: string): Token[] {
  return COMPANIONS.flatMap((pattern) =>
    Array.from(rest.matchAll(pattern))
      .filter(([, names = '']) => !NOT_A_PERSON.test(names))
      .map(({ 0: whole, 1: names = '', index }): Token => ({
        kind: 'names',
        names: names.split(/[、和]|,? and |, /),
        start: index,
        end: index + whole.length,
      })),
  );
}
