import { inBoth, type Query, type Words } from '#travel';

const NAMED_IN_NOTICE = 3;
const NAMED_IN_WARNINGS = 100;

/** The inventory cannot be used at all. */
export class InventoryError extends Error {
  override name = 'InventoryError';

  constructor(readonly words: Words) {
    super(words.en);
  }
}

/** A row that was set aside. */
export interface BrokenRow {
  /** File, line and cause. */
  where: Words;
  /** Whether the row might have answered this search, judged by the cells that could be read. */
  concerns(query: Query): boolean;
}

export function warningsAbout(rows: readonly BrokenRow[]): Words[] {
  const named = rows.slice(0, NAMED_IN_WARNINGS).map(({ where }) => ({
    zh: `${where.zh}，已略过该行。`,
    en: `${where.en}; the row was set aside.`,
  }));
  const more = rows.length - named.length;
  return more ? [...named, { zh: `另有 ${more} 行被略过。`, en: `More rows set aside: ${more}.` }] : named;
}

/** Null when no broken row concerns the search. */
export function noticeAbout(rows: readonly BrokenRow[], query: Query): Words | null {
  const concerned = rows.filter((row) => row.concerns(query));
  if (concerned.length === 0) return null;
  const named = concerned.slice(0, NAMED_IN_NOTICE);
  const list = inBoth((language) =>
    named.map(({ where }) => where[language]).join(language === 'zh' ? '；' : '; '),
  );
  const more = concerned.length - named.length;
  return {
    zh: `库存中有 ${concerned.length} 行无法读取，结果可能不全。${list.zh}${more ? `；另有 ${more} 行` : ''}。`,
    en: `Offers may be missing, as part of the inventory could not be read: ${list.en}${more ? `; and ${more} more` : ''}.`,
  };
}
