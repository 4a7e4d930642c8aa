import { AUDIT_DETAILS, AUDIT_SUBJECTS, type AuditDetails, type AuditEntry } from '#contracts';
import { inZone, type Language, type Words } from '#travel';
import { SCOPE_NAMES } from '../account/words.js';
import { accountWords } from '../payments/words.js';
import { ROLE_NAMES } from '../people/words.js';
import { FIELD_NAMES, KIND_NAMES, words } from './words.js';

type Names = Partial<Record<string, Words>>;

const DETAILS: Names = AUDIT_DETAILS;
const SUBJECTS: Names = AUDIT_SUBJECTS;

/** The details whose values are codes. Any other is someone's own text, and stays as it is. */
const CODES: Partial<Record<string, Names>> = {
  ...{ roles: ROLE_NAMES, rolesBefore: ROLE_NAMES, scopes: SCOPE_NAMES },
  ...{ debit: accountWords, credit: accountWords, fields: FIELD_NAMES, changed: FIELD_NAMES },
  ...{ kind: KIND_NAMES, outcome: KIND_NAMES },
};

/** An entry's details as names and values in one language, and then the codes by which programs know it. */
export function factsOf(
  { keyId, action, subject, details, names }: AuditEntry,
  language: Language,
  zone: string,
): [name: string, value: string][] {
  const people = new Map(Object.entries(names));
  const shown = (key: string, value: AuditDetails[string]): string => {
    if (Array.isArray(value))
      return value.map((each) => shown(key, each)).join(language === 'zh' ? '、' : ', ') || '—';
    if (typeof value === 'boolean') return (value ? words.yes : words.no)[language];
    if (typeof value !== 'string') return String(value ?? '—');
    if (key === 'expiresAt') return inZone(value, zone).slice(0, 16).replace('T', ' ');
    return people.get(value) ?? CODES[key]?.[value]?.[language] ?? value;
  };
  const facts = Object.entries(details).map(([key, value]): [string, string] => [
    DETAILS[key]?.[language] ?? key,
    shown(key, value),
  ]);
  facts.push([SUBJECTS[subject.type]?.[language] ?? subject.type, shown(subject.type, subject.id)]);
  if (keyId) facts.push([words.keyUsed[language], keyId]);
  return [...facts, [words.action[language], action]];
}
