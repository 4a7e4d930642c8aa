import type { Words } from '#travel';
import type { Need, OrderTraveller } from './orders.js';

const LATIN = /^\p{Script=Latin}[\p{Script=Latin} '’.-]*$/u;
const MAINLAND_MOBILE = /^(?:86)?(1[3-9]\d{9})$/;

export const NEED_NAMES: Record<Need, Words> = {
  phone: { zh: '手机号', en: 'a mobile number' },
  international_phone: {
    zh: '手机号（非大陆号码请带国家码，如 +44）',
    en: 'a mobile number, with its country code (such as +44) unless it is a mainland one',
  },
  latin_name: { zh: '护照上的拼音或英文姓名', en: 'the surname and given names as the passport spells them' },
};

export function isLatinName(name: string): boolean {
  return LATIN.test(name);
}

/** In E.164 form. Null when the number's country cannot be told. */
export function internationalPhone({ phone }: OrderTraveller): string | null {
  const [, mainland] = MAINLAND_MOBILE.exec(phone ?? '') ?? [];
  const [, abroad] = /^(?:\+|00)([1-9]\d{6,14})$/.exec(phone ?? '') ?? [];
  if (mainland) return `+86${mainland}`;
  return abroad ? `+${abroad}` : null;
}

/** From the document's own fields, or a name written `LI/NA`. Which word of `LI NA` is the surname is never guessed. */
export function latinName({
  name,
  document,
}: OrderTraveller): { surname: string; givenNames: string } | null {
  const [surname, givenNames, ...rest] =
    document?.surname && document.givenNames
      ? [document.surname, document.givenNames]
      : name.split('/').map((part) => part.trim());
  if (!surname || !givenNames || rest.length > 0) return null;
  return isLatinName(surname) && isLatinName(givenNames) ? { surname, givenNames } : null;
}

export function unmetNeeds(needs: Need[], traveller: OrderTraveller): Need[] {
  const had: Record<Need, unknown> = {
    phone: traveller.phone,
    international_phone: internationalPhone(traveller),
    latin_name: latinName(traveller),
  };
  return needs.filter((need) => !had[need]);
}
