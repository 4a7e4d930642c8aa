import { wordsOf, type Clause, type Sentence } from './sentence.js';
import { hasCue, ofKind } from './tokens.js';

const INQUIRY =
  /吗$|呢$|哪[个一家种趟班边]|是不是|[含带]不[含带]|多[远久长]|多少|几点|怎么[走去样]|为什么|划算|值得|^(?:and |so |but )?(?:is|are|was|does|do(?! (?:it|not))|did|which|why|where|when|who|how (?!about)|what(?! about| if)|will (?:i|it|the|we)|would (?:it|the))\b/;
/** A request that is only put as a question. */
const REQUEST =
  /[行好]吗$|可以|能不?能?|请|帮我|^那?[^,]{0,8}呢$|\b(?:possible|ok|okay|alright|can|could|please)\b/;
const WEIGHING =
  /比|还是|划算|值得|哪个|\b(?:worth|versus|vs|compared?|better|faster|cheaper|quicker|over|or|than)\b/;
const AGAINST_THE_OTHER =
  /(?:为什么|为啥|怎么)不|(?:飞机|高铁|火车|飞)(?:会不会|是不是)更|\bwhy not\b|\b(?:is|would) it (?:be )?(?:better|faster|quicker|cheaper) to\b/;

/** 高铁和飞机哪个划算, "is it better to fly?", 为什么不坐飞机. */
export function weighsModes(sentence: Sentence): boolean {
  const { tokens, text, clauses } = sentence;
  const modes = new Set(ofKind(tokens, 'mode').map(({ mode }) => mode));
  if (modes.size === 1) return AGAINST_THE_OTHER.test(text.folded);
  const asks =
    /[?吗呢]|哪个|对比|比较|还是.{1,5}(?:好|快|划算|便宜)|compare/.test(text.folded) ||
    clauses.some((clause) => INQUIRY.test(wordsOf(sentence, clause)));
  return modes.size === 2 && asks && WEIGHING.test(text.folded) && !hasCue(tokens, 'change');
}

/** Clauses that ask about the plan in hand (酒店含早吗), and so want nothing changed. */
export function inquiriesIn(sentence: Sentence): Clause[] {
  const weighs = weighsModes(sentence);
  return sentence.clauses.filter((clause) => {
    const { tokens } = clause;
    const words = wordsOf(sentence, clause);
    if (ofKind(tokens, 'place').some(({ role }) => role === 'to') || ofKind(tokens, 'why_not').length > 0)
      return false;
    if (weighs) return ofKind(tokens, 'mode').length > 0 || INQUIRY.test(words);
    const seeks =
      /有没有|还?有[^,]{0,12}吗|\b(?:is|are) there\b|do you have|(?:what|which) (?:trains|flights|hotels)/.test(
        words,
      );
    return (
      INQUIRY.test(words) &&
      !REQUEST.test(words) &&
      !hasCue(tokens, 'change') &&
      !(seeks && !/[这那]家|酒店有/.test(words))
    );
  });
}
