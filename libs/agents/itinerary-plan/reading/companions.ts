import type { Question } from '#language';
import { distinctBy, inBoth, TRIP_LIMITS, type TripBrief } from '#travel';
import type { Listed, Colleagues } from '../ports.js';
import type { Reading } from './reading.js';

const MOST_CHOICES = 6;
const ADDRESS = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g;
/** 小王, 老王, 王总 and 王经理 give only a surname. */
const BY_SURNAME = /^(?:[小老](\p{Script=Han})|(\p{Script=Han})(?:总|工|经理|老师|主任|姐|哥))$/u;

/** Addresses tell namesakes apart. One of our own choices names a colleague and says nothing else. */
export function addressesIn(text: string): { addresses: string[]; rest: string } {
  const addresses = text.match(ADDRESS) ?? [];
  const chosen = addresses.length === 1 && text.endsWith(` · ${addresses[0]}`);
  const withThem = /[和跟与]|\b(?:with|bring(?:ing)?)\b/i.test(text);
  if (!chosen && !withThem) return { addresses: [], rest: text };
  const named = new RegExp(`(?:[和跟与]|\\b(?:with|and) )? ?${ADDRESS.source} ?(?:一起去?)?`, 'gi');
  return { addresses, rest: chosen ? '' : text.replace(named, ' ') };
}

/** Ann is Ann Lee and not Joanna; 张伟 is not 张伟民. */
function answersTo({ name, email }: Listed, said: string): boolean {
  const spaced = (text: string): string =>
    ` ${text
      .toLowerCase()
      .split(/[\s()（）]+/)
      .join(' ')} `;
  return email === said.toLowerCase() || spaced(name).includes(spaced(said));
}

async function lookUp(said: string, colleagues: Colleagues): Promise<Listed | Listed[]> {
  const [, familiar, titled] = BY_SURNAME.exec(said) ?? [];
  const similar = await colleagues.search(said);
  const [first, ...namesakes] = similar.filter((colleague) => answersTo(colleague, said));
  if (first) return namesakes.length === 0 ? first : [first, ...namesakes];
  const surname = familiar ?? titled;
  return surname
    ? (await colleagues.search(surname)).filter(({ name }) => name.startsWith(surname))
    : similar;
}

function whoIs(said: string, candidates: Listed[], travellers: number): Question {
  const choices = candidates
    .slice(0, MOST_CHOICES)
    .map(({ name, department, email }) =>
      inBoth(() => [name, department, email].filter(Boolean).join(' · ')),
    );
  const unnamed = { zh: `${travellers}个人`, en: `${travellers} people` };
  const text =
    candidates.length > 0
      ? { zh: `「${said}」是哪一位同事？`, en: `Which colleague is “${said}”?` }
      : {
          zh: `没有找到叫「${said}」的同事。请告诉我全名或邮箱；也可以只按人数安排，同行的人按你的差旅标准。`,
          en: `I found no colleague called “${said}”. Give their full name or address, or plan by number alone, under your grade.`,
        };
  return { text, choices: [...choices, unnamed] };
}

function joinedBy(brief: TripBrief, people: Listed[], unknown: number): TripBrief {
  const everyone = [...brief.companions, ...people.map(({ id, name }) => ({ id, name }))];
  const companions = distinctBy(everyone, ({ id }) => id);
  const travellers = Math.max(brief.travellers, 1 + companions.length + unknown);
  return { ...brief, companions, travellers };
}

/** Adds the colleagues who were named, and asks about the first name that is not one person's. */
export async function withCompanions(
  reading: Reading,
  names: string[],
  colleagues: Colleagues,
): Promise<Reading> {
  const found = await Promise.all(
    [...new Set(names)].map(async (said) => ({ said, who: await lookUp(said, colleagues) })),
  );
  const unclear = found.flatMap(({ said, who }) => (Array.isArray(who) ? { said, candidates: who } : []));
  const known = found.flatMap(({ who }) => (Array.isArray(who) ? [] : who));
  const brief = joinedBy(reading.brief, known, unclear.length);
  if (brief.travellers > TRIP_LIMITS.travellers) {
    const text = {
      zh: `一次最多为 ${TRIP_LIMITS.travellers} 人规划。这一批有谁？`,
      en: `I can plan for at most ${TRIP_LIMITS.travellers} people at once. Who is in this group?`,
    };
    return { ...reading, doubt: { text, choices: [] } };
  }
  const [first, ...others] = unclear;
  return {
    ...reading,
    brief: { ...brief, unread: [...others.map(({ said }) => said), ...brief.unread].slice(0, 20) },
    doubt: reading.doubt ?? (first ? whoIs(first.said, first.candidates, brief.travellers) : null),
  };
}
