import type { LocalDate } from '#travel';
import type { Text } from './text.js';
import { hasCue, type Span, type Token } from './tokens.js';

const BYGONE =
  /^ ?(?:我们?)?(?:本来|原本|原来|原计划|上一?[次回])|\b(?:originally|last time|(?:was|were) (?:going|planning|supposed|meant) to)\b/;
const REPORTED = /通知|告诉|说|让我|决定|\b(?:told|said|asked|decided|heard)\b/;

/** A new origin does not replace a destination. */
function kindOf(token: Token): string {
  return token.kind === 'place' && token.role === 'from' ? 'origin' : token.kind;
}

/** What someone once did or meant to do, where the message goes on to say what they want now. */
export function bygonesIn(
  clauses: (Span & { tokens: Token[] })[],
  { folded }: Text,
  today: LocalDate,
): Token[] {
  const lastOfKind = new Map(
    clauses.flatMap(({ tokens }) => tokens.map((token) => [kindOf(token), token] as const)),
  );
  return clauses.flatMap(({ tokens, start, end }) => {
    const words = folded.slice(start, end);
    const bygone = BYGONE.test(words) && !hasCue(tokens, 'repeat');
    const reported = REPORTED.test(words);
    return tokens.filter((token) => {
      const last = lastOfKind.get(kindOf(token));
      if (token.kind === 'cue' || !last || last === token) return false;
      const past = token.kind === 'date' && token.day.type === 'fixed' && token.day.date <= today;
      return (
        (bygone && last.start >= end) ||
        (past && reported && /^[昨前今]|^(?:yesterday|today)/.test(folded.slice(token.start, token.end)))
      );
    });
  });
}
