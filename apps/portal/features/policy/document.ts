import { wordsSchema, type Words } from '#travel';

// The portal holds a policy as plain JSON, which is not valid while it is being edited. The server checks it.

export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const objectOf = (value: unknown): Json => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const wordsOf = (value: unknown): Words => wordsSchema.safeParse(value).data ?? { zh: '', en: '' };

export function gradesOf(document: Json): { id: string; name: Words }[] {
  return listOf(document.grades)
    .map(objectOf)
    .map(({ id, name }) => ({ id: textOf(id), name: wordsOf(name) }));
}

/** Where and when a rate applies, as it is written. */
export function scopeOf({ country, region, tier, places, seasons }: Json, elsewhere: string): string {
  const named = [tier, ...listOf(places)].filter(Boolean).join(', ');
  const when = listOf(seasons)
    .map(objectOf)
    .map(({ from, to }) => `${textOf(from)} ~ ${textOf(to)}`);
  return [country, region, named || elsewhere, ...when].filter(Boolean).join(' · ');
}
