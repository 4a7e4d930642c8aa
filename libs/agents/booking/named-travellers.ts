import type { Words } from '#travel';
import type { Desk } from '../desk.js';

const ON_BEHALF = {
  zh: /[帮给替]([^帮给替,，。]{1,60}?)\s*(?:预?[订定]|下单)/u,
  en: /\b(?:for|on behalf of) (.{1,120}?)(?:,? please)?[.!]?$/i,
};
const SEPARATOR = /\s*(?:[和与跟、,，&]|\band\b)\s*/;
const MYSELF = /^(?:我|我?自己|本人|me|myself)$/i;
const NOBODY = /^(?:忙|我们|咱们?|大家|我(?!的).*|us|now)$/i;
/** English "for" brings days and purposes too. */
const LIKE_A_PERSON = /@|^(?!\w+day\b|Tomorrow|Next\b)\p{Lu}\D*$/u;

/** Whom a message books for, as in 「帮张伟订」 or "for Li Na": their ids, nobody in particular, or a question. */
export async function namedTravellers(text: string, desk: Desk): Promise<string[] | undefined | Words> {
  const inChinese = ON_BEHALF.zh.exec(text)?.[1];
  const names = (inChinese ?? ON_BEHALF.en.exec(text)?.[1])?.trim().split(SEPARATOR).filter(Boolean) ?? [];
  if (names.every((name) => MYSELF.test(name) || NOBODY.test(name))) return undefined;
  const ids: string[] = [];
  for (const name of names) {
    const found = MYSELF.test(name) ? [desk.traveller] : await desk.colleagues.search(name);
    const exact = found.filter((person) => person.name.toLowerCase() === name.toLowerCase());
    const [person, another] = exact.length > 0 ? exact : found;
    if (!person && !inChinese && !LIKE_A_PERSON.test(name)) return undefined;
    if (!person || another) {
      return {
        zh: `不确定“${name}”是哪位同事，请写全名或邮箱。`,
        en: `I cannot tell which colleague “${name}” is. Give their full name or their email address.`,
      };
    }
    ids.push(person.id);
  }
  return ids;
}
