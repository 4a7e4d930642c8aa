const PLAIN_LETTERS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae' };
const SHORT_FORMS: Record<string, string> = {
  saint: 'st',
  fort: 'ft',
  mount: 'mt',
  road: 'rd',
  centre: 'center',
};

/** What is left of a name without case, width, accents, spacing and punctuation: `St. John’s` is `stjohns`. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\b(?:saint|fort|mount|road|centre)\b/g, (word) => SHORT_FORMS[word] ?? word)
    .replace(/[łøđıßæ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** `NYC`, `D.C.` */
export function isAbbreviation(name: string): boolean {
  return /^[A-Z.]+$/.test(name);
}

/** Files each item under the key of each of its names, keeping the items' order. */
export function indexByName<T>(items: Iterable<T>, namesOf: (item: T) => string[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(namesOf(item).map(keyOf))) index.set(key, [...(index.get(key) ?? []), item]);
  }
  return index;
}
