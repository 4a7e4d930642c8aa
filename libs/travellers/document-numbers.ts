import type { NewDocument } from '#contracts';
import { Problem } from '#platform';
import { isLatinName } from '#suppliers';
import { localDateSchema, type LocalDate } from '#travel';

// No message here repeats what was typed.

function compact(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}()]/gu, '');
}

/** ISO 7064 MOD 11-2, which the mainland's ID numbers use. */
function checksOut(number: string): boolean {
  const values = Array.from(number, (sign) => (sign === 'X' ? 10 : Number(sign)));
  return values.reduce((sum, value) => (sum * 2 + value) % 11, 0) === 1;
}

function checkNationalId(number: string, today: LocalDate): void {
  const [, ...born] = /^\d{6}(\d{4})(\d\d)(\d\d)\d{3}[\dX]$/.exec(number) ?? [];
  if (born.length === 0) {
    throw Problem.invalid('number', {
      zh: '身份证号应为 18 位，只有末位可以是 X',
      en: 'an ID number has 18 digits, of which the last may be X',
    });
  }
  const bornOn = born.join('-');
  if (!localDateSchema.safeParse(bornOn).success || bornOn < '1900' || bornOn > today) {
    throw Problem.invalid('number', {
      zh: '第 7 至 14 位不是有效的出生日期',
      en: 'digits 7 to 14 are not a date of birth',
    });
  }
  if (!checksOut(number)) {
    throw Problem.invalid('number', {
      zh: '校验位不符，可能输错了某一位',
      en: 'the check digit does not match, so a digit is probably mistyped',
    });
  }
}

function checkPassport(passport: Extract<NewDocument, { kind: 'passport' }>, today: LocalDate): void {
  if (!/^(?=.*\d)[A-Z\d]{6,12}$/.test(passport.number)) {
    throw Problem.invalid('number', {
      zh: '护照号应为 6 至 12 位字母和数字',
      en: 'a passport number has 6 to 12 letters and digits',
    });
  }
  if (passport.expiresOn < today)
    throw Problem.invalid('expiresOn', { zh: '护照已过期', en: 'the passport has expired' });
  if (passport.bornOn > today)
    throw Problem.invalid('bornOn', { zh: '不能晚于今天', en: 'must not be after today' });
  const named = Boolean(passport.surname) || Boolean(passport.givenNames);
  for (const field of named ? (['surname', 'givenNames'] as const) : []) {
    if (!isLatinName(passport[field] ?? ''))
      throw Problem.invalid(field, {
        zh: '应为护照上的拼音或英文字母',
        en: 'must be in Latin letters, as in the passport',
      });
  }
}

/** The form with its numbers in their plain spelling. Throws a 400 that names the field at fault. */
export function checkedDocument(typed: NewDocument, today: LocalDate): NewDocument {
  const document = { ...typed, number: compact(typed.number), phone: compact(typed.phone ?? '') || null };
  if (document.kind === 'passport') checkPassport(document, today);
  else checkNationalId(document.number, today);
  if (document.phone && !/^\+?\d{7,15}$/.test(document.phone)) {
    throw Problem.invalid('phone', {
      zh: '应为 7 至 15 位数字，可带 + 号',
      en: 'must be 7 to 15 digits, with or without a +',
    });
  }
  // The name is stored and shown in the clear.
  if (/\d/.test(compact(document.name)))
    throw Problem.invalid('name', { zh: '不能包含数字', en: 'must not contain digits' });
  return document;
}

/** At most a third of it, and at most four characters. */
export function mask(number: string): string {
  return `••••${number.slice(-Math.min(4, Math.floor(number.length / 3)))}`;
}
