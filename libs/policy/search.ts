import MiniSearch from 'minisearch';
import type { ClauseText } from './clauses.js';

const LONGEST_QUESTION = 500;
/** A clause that scores less than this share of the best is chance. */
const RELATIVE_SCORE = 0.5;
const IDLE_WORDS = new Set(
  `a about an and any are as at be business by can company could do does for from get have how i if in is it may me much
  my of on or our policy rule should that the there to travel trip we what when which who will with would you your`.split(
    /\s+/,
  ),
);
const IDLE_CHINESE =
  /出差|差旅|公司|可以|能不能|怎么样?|什么|如何|是否|多少|规定|政策|请问|需要|[的了吗呢我和及或]/g;
/** What people ask with, and what policies say. */
const SYNONYMS: [RegExp, string][] = [
  [/打车|的士|滴滴|网约车|\b(?:cabs?|uber|lyft|didi)\b/i, '出租车 taxi'],
  [/退款|取消|退订|\brefund/i, '退票 cancellation'],
  [/改期|改票|\b(?:rebook|reschedul)/i, '改签 change'],
  [/小票|收据|票据|\binvoice/i, '发票 receipt'],
  [/周末|旅游|多[待呆玩]|家人|\b(?:vacation|leisure|spouse|partner)/i, '私人 休假 personal holiday'],
  [/请客|\bhosting\b/i, '宴请 招待 client'],
  [/\b(?:reimburs|expens)/i, 'claim'],
];

/** Chinese has no spaces, so it is matched by overlapping pairs of characters. */
function tokenize(text: string): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(IDLE_CHINESE, ' ')
      .match(/\p{Script=Han}+|[\p{Script=Latin}\d]+/gu) ?? [];
  return runs.flatMap((run) =>
    /^\p{Script=Han}/u.test(run)
      ? Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2))
      : run,
  );
}

/** Enough of a stem for `cancel`, `cancelled` and `cancellations` to meet. */
function stem(word: string): string | null {
  if (IDLE_WORDS.has(word)) return null;
  return word.replace(/(?<=[a-z]{3})(?:ations?|ments?|ing|ed|e?s|e)$/, '').replace(/([a-z])\1$/, '$1');
}

/** The words of a question that say what it is about. */
export function searchTerms(question: string): string[] {
  return tokenize(question).flatMap((word) => stem(word) ?? []);
}

/** The clauses that best match a question in Chinese or English, best first; none when nothing does. */
export function searchClauses(clauses: readonly ClauseText[], question: string, limit = 3): ClauseText[] {
  const index = new MiniSearch({ fields: ['title', 'text'], tokenize, processTerm: stem });
  index.addAll(
    clauses.map(({ clause: { title }, text }, id) => ({
      id,
      title: `${title.zh} ${title.en}`,
      text: `${text.zh} ${text.en}`,
    })),
  );
  const asked = question.slice(0, LONGEST_QUESTION);
  const also = SYNONYMS.filter(([words]) => words.test(asked)).map(([, meaning]) => meaning);
  const hits = index.search([asked, ...also].join(' '), { boost: { title: 3 } });
  return hits
    .filter(({ score }) => score >= (hits[0]?.score ?? 0) * RELATIVE_SCORE)
    .slice(0, limit)
    .flatMap(({ id }) => clauses[id as number] ?? []);
}
