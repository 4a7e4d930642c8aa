import { quote } from '../sentence/sentence.js';
import type { Token } from '../sentence/tokens.js';
import type { Draft } from './draft.js';

/** Wishes are kept in the traveller's words, and whatever else was not read is shown as such. */
export function noteLeftovers(draft: Draft): void {
  const { brief, sentence } = draft;
  const unread: string[] = [];
  for (const clause of sentence.clauses) {
    const values = clause.tokens.filter(({ kind }) => kind !== 'cue');
    const replaced = (token: Token): boolean =>
      token.negated === true &&
      sentence.tokens.some((other) => other.kind === token.kind && draft.hasUsed(other));
    const missed = values.filter((token) => !draft.hasUsed(token) && !replaced(token));
    const { leftovers } = clause;
    if (values.some(({ kind }) => kind === 'wish')) {
      brief.wishes = [...new Set([...brief.wishes, quote(sentence, clause)])].slice(-20);
    } else if (missed.length === values.length && missed.length + leftovers.length > 0) {
      unread.push(quote(sentence, clause));
    } else unread.push(...[...missed, ...leftovers].map((span) => quote(sentence, span)));
  }
  brief.unread = [...new Set(unread)].slice(0, 20);
}
