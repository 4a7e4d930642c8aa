import type { PolicyField } from '#contracts';
import type { Language } from '#travel';
import { isObject, listOf, objectOf, scopeOf, wordsOf, type Json } from '../document.js';
import { words } from './words.js';

function partOf(
  { control, label, options, fields = [] }: PolicyField,
  value: unknown,
  language: Language,
): string {
  if (value === undefined || value === null) return '';
  if (control === 'words') return wordsOf(value)[language];
  if (control === 'switch') return label[language];
  if (isObject(value)) return partsOf(fields, value, language).join(' / ');
  if (typeof value === 'number') return `${label[language]} ${value}`;
  if (typeof value === 'string')
    return options?.find((each) => each.value === value)?.label[language] ?? value;
  return control === 'list' ? '' : listOf(value).join(', ');
}

function partsOf(fields: PolicyField[], item: Json, language: Language): string[] {
  return fields.map((field) => partOf(field, item[field.key], language)).filter(Boolean);
}

export function isRate({ key }: PolicyField): boolean {
  return key === 'rates';
}

/** One line that stands for a folded item of a list. */
export function summaryOf(shape: PolicyField, value: unknown, language: Language): string {
  const item = objectOf(value);
  if (isRate(shape))
    return [scopeOf(item, words.elsewhere[language]), item.currency].filter(Boolean).join(' · ');
  const fields = shape.fields ?? [];
  const titled = fields.some(({ key }) => key === 'title');
  const shown = fields.filter(({ key }) => !titled || ['id', 'title', 'effect'].includes(key));
  return partsOf(shown, item, language).join(' · ') || words.untitled[language];
}
