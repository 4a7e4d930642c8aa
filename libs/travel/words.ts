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

export function listed(items: Words[]): Words {
  return inBoth((language) => items.map((item) => item[language]).join(language === 'zh' ? '、' : ', '));
}

/** In English, for a noun that takes an s. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
