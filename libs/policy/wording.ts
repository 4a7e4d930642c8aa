import { inBoth, type Language, type Words } from '#travel';

export function listOf(items: readonly (Words | string)[]): Words {
  const inLanguage = (language: Language): string[] =>
    items.map((item) => (typeof item === 'string' ? item : item[language]));
  return { zh: inLanguage('zh').join('、'), en: inLanguage('en').join(', ') };
}

/** Whole sentences, one after another. */
export function joined(parts: readonly Words[], separator: Words = { zh: '', en: ' ' }): Words {
  return inBoth((language) => parts.map((part) => part[language]).join(separator[language]));
}

/** For comparing names: no case, width, accents, spaces or punctuation. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A schema's own message, with its Chinese beside it for `checkPolicy`. */
export function refusal({ zh, en }: Words): { message: string; params: { zh: string } } {
  return { message: en, params: { zh } };
}
