import { readPreferences } from '#language';
import {
  AIRLINE_NAMES,
  brandIn,
  DAY_PARTS,
  isAirlineCode,
  membershipOf,
  modeSchema,
  type Preference,
  type Words,
} from '#travel';
import { hubNamed } from './describe.js';

/** The value as it is kept, or what is wrong with it. */
type Reader = (typed: string) => string | Words;

const MEMBER_NUMBER = /^[A-Z\d]{6,20}$/;

function oneOf(values: readonly string[]): Reader {
  return (typed) =>
    values.find((value) => value === typed.toLowerCase()) ?? {
      zh: `value: 必须是 ${values.join('、')} 之一`,
      en: `value: must be one of ${values.join(', ')}`,
    };
}

function airlineCode(typed: string): string | undefined {
  if (isAirlineCode(typed)) return typed.toUpperCase();
  const listed = [...AIRLINE_NAMES].find(([, { zh, en }]) => zh === typed || en === typed);
  // The language library knows the short names, such as 东航.
  return (
    listed?.[0] ?? readPreferences(`always ${typed}`).record.find(({ topic }) => topic === 'carrier')?.value
  );
}

function readMembership(typed: string): string | Words {
  const { programme, number } = membershipOf(typed);
  const [name, compact] = [programme.trim(), number.replace(/[ -]/g, '').toUpperCase()];
  if (name.length < 2 || typed.split(':').length !== 2) {
    return {
      zh: '请给出航空公司或酒店品牌，以及会员号，如 CA:123456789。',
      en: 'Give the airline or hotel brand and the number, as in CA:123456789.',
    };
  }
  return MEMBER_NUMBER.test(compact)
    ? `${brandIn(name) ?? airlineCode(name) ?? name}:${compact}`
    : { zh: '会员号应为 6 到 20 位字母或数字。', en: 'A loyalty number has 6 to 20 letters and digits.' };
}

const READERS: Record<Preference['topic'], Reader> = {
  mode: oneOf(modeSchema.options),
  time: oneOf(DAY_PARTS),
  seat: oneOf(['window', 'aisle']),
  breakfast: oneOf(['included']),
  carrier: (typed) =>
    airlineCode(typed) ?? {
      zh: `不认识航空公司“${typed}”，请填它的两位代码，如 CA。`,
      en: `“${typed}” is not a listed airline. Give its two-character code, such as CA.`,
    },
  station: (typed) => hubNamed(typed)?.zh ?? typed,
  hotel_brand: (typed) =>
    typed.length >= 2 ? typed : { zh: '品牌名至少两个字。', en: 'A brand has at least two characters.' },
  loyalty: readMembership,
};

/** Turns a preference from a form or a program into the one that a sentence would have given. */
export function readTyped({
  topic,
  value,
  stance,
}: Preference): { preference: Preference } | { fault: Words } {
  const typed = value.normalize('NFKC').replace(/\s+/g, ' ').trim();
  const read = typed.length > 100 ? { zh: '内容太长。', en: 'That is too long.' } : READERS[topic](typed);
  if (typeof read !== 'string') return { fault: read };
  if (topic === 'loyalty' && stance === 'avoid')
    return { fault: { zh: '会员号不能设为“避开”。', en: 'A loyalty number cannot be avoided.' } };
  return { preference: { topic, value: read, stance } };
}
