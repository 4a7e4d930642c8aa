import { z } from 'zod';

export const languageSchema = z.enum(['zh', 'en']);
export type Language = z.infer<typeof languageSchema>;

/** One phrase in both languages, so that a stored record reads well to whoever opens it. */
export const wordsSchema = z.object({ zh: z.string(), en: z.string() });
export type Words = z.infer<typeof wordsSchema>;

export const LOCALES: Record<Language, string> = { zh: 'zh-CN', en: 'en-GB' };

export function inBoth(say: (language: Language) => string): Words {
  return { zh: say('zh'), en: say('en') };
}

/** A string, such as a name or a code, reads the same in both languages. */
export function inLanguage(text: Words | string, language: Language): string {
  return typeof text === 'string' ? text : text[language];
}

/** With no separator, as whole sentences follow one another. */
export function joined(
  parts: readonly (Words | string)[],
  separator: Words | string = { zh: '', en: ' ' },
): Words {
  return inBoth((language) =>
    parts.map((part) => inLanguage(part, language)).join(inLanguage(separator, language)),
  );
}

export function listed(items: readonly (Words | string)[]): Words {
  return joined(items, { zh: '、', en: ', ' });
}

/** One after another, each with its full stop. */
export function sentences(...parts: Words[]): Words {
  const ended = (text: string, stop: string): string => (/[。.！!？?]$/.test(text) ? text : text + stop);
  return joined(parts.map(({ zh, en }) => ({ zh: ended(zh, '。'), en: ended(en, '.') })));
}

/** In English, for a noun that takes an s. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
