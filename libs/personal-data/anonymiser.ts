import type { Words } from '#travel';
import type { Footprint } from './footprint.js';

export const ERASED_NAME = '已抹除 (erased)';
const ERASED: Words = { zh: '（已抹除）', en: '(erased)' };

type Fields = Record<string, unknown>;

/** What people type. */
const TYPED = new Set(['purpose', 'comment', 'note']);
/** In the person's own records, what tells of their wishes and meetings, and is no part of the money. */
const BLANKS: Fields = {
  ...{ meetings: [], near: null, leanings: [], wishes: [], assumptions: [], unread: [] },
  ...{ timeline: [], preferences: [], notices: [], documentEnd: null, loyalty: null },
};
/** The review's words on these name venues and quote wishes. Its verdicts stay. */
const PRIVATE_DIMENSIONS = new Set<unknown>(['timing', 'route']);
/** Places and references, of which a name may be a part by chance. */
const FACTS = /^(id|key|cause|subject|path|city|hotel|room|from|to|fromHub|toHub)$|(Ids?|_ids?)$/;
const PROSE = new Set(['zh', 'en', 'text', 'title', 'question', 'payer_name', ...TYPED]);
const SHORTEST_PHRASE = 3;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Latin letters match as whole words, so that "Li" leaves "Lisbon" alone. Chinese has no such edges. */
function anyOf(phrases: Iterable<string>): RegExp {
  const letter = String.raw`[\p{Script=Latin}\d]`;
  const edge = (character: string | undefined, guard: string): string =>
    new RegExp(letter, 'u').test(character ?? '') ? guard : '';
  const patterns = [...phrases]
    .sort((one, other) => other.length - one.length)
    .map(
      (phrase) =>
        edge(phrase.at(0), `(?<!${letter})`) +
        phrase.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') +
        edge(phrase.at(-1), `(?!${letter})`),
    );
  return new RegExp(patterns.join('|') || '(?!)', 'gu');
}

/**
 * Takes one person out of rows of any table, and leaves each in a shape that still reads.
 * Show it every row with `learn` before the first `rewrite`: what they typed in one is quoted in others.
 */
export class Anonymiser {
  private readonly own: Set<unknown>;
  private readonly names: Set<string>;
  /** Typed in their own records, and as comments on other people's. */
  private readonly phrases = { own: new Set<string>(), comments: new Set<string>() };
  private patterns?: Record<'own' | 'others', RegExp>;

  constructor(private readonly person: Footprint) {
    this.own = new Set(person.own);
    this.names = new Set([...person.names, person.email]);
  }

  learn(value: unknown, within = false): void {
    if (Array.isArray(value)) for (const item of value) this.learn(item, within);
    if (!isFields(value)) return;
    const own = within || this.isOwn(value);
    for (const [key, field] of Object.entries(value)) {
      const text =
        (key === 'venue' || key === 'near') && isFields(field) ? field.name : TYPED.has(key) && field;
      if (typeof text === 'string' && text.length >= SHORTEST_PHRASE) {
        if (own) this.phrases.own.add(text);
        else if (key === 'comment' && this.isTheirDeed(value)) this.phrases.comments.add(text);
      }
      this.learn(field, own);
    }
  }

  rewrite(row: Fields, within = false): Fields {
    const own = within || this.isOwn(row);
    const isThem = row.id === this.person.personId;
    const field = (key: string, value: unknown): unknown => {
      if (value === null) return null;
      if (key === 'name' && (isThem || (row.id === undefined && this.names.has(value as string))))
        return ERASED_NAME;
      if (key === 'document' && isThem) return null;
      if (key === 'comment' && this.isTheirDeed(row)) return ERASED_NAME;
      if (own && TYPED.has(key) && typeof value === 'string') return ERASED_NAME;
      if (own && Object.hasOwn(BLANKS, key) && Array.isArray(value) === Array.isArray(BLANKS[key]))
        return BLANKS[key];
      if (own && PRIVATE_DIMENSIONS.has(row.name)) {
        if (key === 'summary') return ERASED;
        if (key === 'findings') return (value as Fields[]).map((finding) => ({ ...finding, text: ERASED }));
      }
      return key === 'name' || (FACTS.test(key) && !isFields(value)) ? value : this.value(key, value, own);
    };
    return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, field(key, value)]));
  }

  private value(key: string, value: unknown, own: boolean): unknown {
    if (Array.isArray(value)) return value.map((item) => this.value(key, item, own));
    if (isFields(value)) return this.rewrite(value, own);
    // A lone word outside prose is a code, such as a status.
    if (typeof value !== 'string' || (!PROSE.has(key) && /^[\w.:-]*$/.test(value))) return value;
    this.patterns ??= {
      own: anyOf([...this.names, ...this.phrases.comments, ...this.phrases.own]),
      others: anyOf([...this.names, ...this.phrases.comments]),
    };
    return value.replace(this.patterns[own ? 'own' : 'others'], key === 'zh' ? ERASED.zh : ERASED.en);
  }

  private isOwn(fields: Fields): boolean {
    return Object.values(fields).some((value) => this.own.has(value));
  }

  private isTheirDeed({ actor, by, decidedBy, closed_by, decided_by_id }: Fields): boolean {
    const ids = [actor, by, decidedBy, closed_by].map((named) => isFields(named) && named.id);
    return [...ids, decided_by_id].includes(this.person.personId);
  }
}
