import { decodeHTML } from 'entities';

const LONGEST_URL = 1000;
/** Markup and spacing may be this many times the words that they hold. */
const MOST_MARKUP = 20;

/** One line of plain text: no markup, hidden characters or citation braces, and at most `longest` characters. */
export function cleanText(text: string, longest: number): string {
  const bare = text
    .slice(0, longest * MOST_MARKUP)
    .replace(/<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1\s*>|$)/gi, ' ')
    .replace(/<\/?(?:a|b|i|em|strong|mark|span)\b[^<>]*>/gi, '')
    .replace(/<\/?[a-z][^<>]*>/gi, ' ')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1');
  const plain = decodeHTML(bare)
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/\p{C}|\*\*/gu, '')
    .replace(/\{{2,}|\}{2,}/g, ' ')
    .replace(/ {2,}/g, ' ')
    .trim();
  const characters = Array.from(plain);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : plain;
}

/** Null unless it is an http or https address, with no name or password in it. */
export function webLink(text: string): string | null {
  const url = text.length <= LONGEST_URL ? URL.parse(text.trim()) : null;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : null;
}
