import { DateTime } from 'luxon';
import type { DestinationBrief } from '#contracts';
import { countryName } from '#gazetteer';
import { daysBetween, type LocalDate, type VisaRule, type Words } from '#travel';
import { sectionOf, type Briefing, type Passport, type Visit } from './visit.js';

type Entry = NonNullable<DestinationBrief['entry']>;
type Check = Entry['checks'][number];

/** Asked for by many countries. Only a warning rests on it. */
const USUAL_MONTHS = 6;
/** Between the mainland and these, residents travel on permits, which no source covers. */
const PERMIT_AREAS = ['HK', 'MO', 'TW'];

const REQUIREMENTS: Record<VisaRule['requirement'], Words> = {
  visa_free: { zh: '免签', en: 'no visa is needed' },
  visa_required: { zh: '需要提前办理签证', en: 'a visa is needed in advance' },
  e_visa: { zh: '需要电子签证', en: 'an e-visa is needed' },
  visa_on_arrival: { zh: '可办理落地签', en: 'a visa is issued on arrival' },
  eta: { zh: '需要电子旅行许可', en: 'an electronic travel authorisation is needed' },
  no_admission: { zh: '不准入境', en: 'entry is not allowed' },
};
const NO_PASSPORT: Words = {
  zh: '没有可核对的护照。在“偏好”页添加护照后，可核对有效期。',
  en: 'There is no passport to check. Add yours under Preferences to have its validity checked.',
};
const ONLY_YOURS: Words = {
  zh: '同行人的护照没有核对。',
  en: 'Your companions’ passports were not checked.',
};
const CONFIRM: Words = {
  zh: '商务活动的要求可能不同，出发前请向使领馆确认。',
  en: 'Rules for business visits may differ. Confirm with the consulate before you go.',
};
const PERMIT: Words = {
  zh: '内地与港澳台之间的往来通常使用通行证而非护照，这里不核对通行证和签注。',
  en: 'Travel between the mainland and Hong Kong, Macao or Taiwan usually takes a permit rather than a passport. Permits are not checked here.',
};

const check = (verdict: Check['verdict'], zh: string, en: string): Check => ({ verdict, text: { zh, en } });
const monthsAfter = (date: LocalDate, months: number): LocalDate =>
  DateTime.fromISO(date, { zone: 'utc' }).plus({ months }).toFormat('yyyy-MM-dd');

/** Counted from the last day there, since a source does not say from which day a country counts. */
function validity({ expiresOn }: Passport, last: LocalDate, months: number | null): Check {
  const [zh, en] = [`你的护照 ${expiresOn} 到期`, `Your passport expires on ${expiresOn}`];
  if (expiresOn < last) return check('fail', `${zh}，早于 ${last}。`, `${en}, before ${last}.`);
  const needed = monthsAfter(last, months ?? USUAL_MONTHS);
  if (expiresOn >= needed)
    return check(
      'pass',
      `${zh}，不早于 ${needed}，有效期充足。`,
      `${en}, so it lasts until ${needed} or beyond.`,
    );
  return months === null
    ? check(
        'warning',
        `${zh}，届时不足 ${USUAL_MONTHS} 个月；不少国家有此要求，请先确认。`,
        `${en}, under ${USUAL_MONTHS} months after the visit. Many countries ask for that long, so check.`,
      )
    : check(
        'fail',
        `${zh}，而入境要求有 ${months} 个月有效期（至 ${needed}）。`,
        `${en}, but must be valid for ${months} months, until ${needed}.`,
      );
}

function overstay({ from, to }: Visit, rule: VisaRule | null): Check[] {
  const [days, most] = [daysBetween(from, to) + 1, rule?.requirement === 'visa_free' && rule.visaFreeDays];
  if (!most || days <= most) return [];
  return [
    check(
      'fail',
      `停留 ${days} 天，超过免签的 ${most} 天。`,
      `The visit of ${days} days is over the ${most} allowed without a visa.`,
    ),
  ];
}

function verdictOf({ requirement, visaFreeDays: days }: VisaRule, issuer: Words, country: Words): Words {
  const { zh, en } = REQUIREMENTS[requirement];
  const limit = requirement === 'visa_free' && days;
  return {
    zh: `持${issuer.zh}护照前往${country.zh}：${zh}${limit ? `，最多停留 ${days} 天` : ''}。`,
    en: `For ${country.en}, with a passport from ${issuer.en}, ${en}${limit ? ` for up to ${days} days` : ''}.`,
  };
}

export async function entryOf(visit: Visit, { guide, passport: read, signal }: Briefing): Promise<Entry> {
  const { city, home, to, travellers } = visit;
  const passport = await read();
  const country = countryName(city.country);
  const issuer = passport?.country ?? home;
  const checksBy = (rule: VisaRule | null): Check[] => [
    passport
      ? validity(passport, to, rule?.passportMonths ?? null)
      : { verdict: 'warning', text: NO_PASSPORT },
    ...overstay(visit, rule),
  ];
  const unasked = { status: 'empty' as const, source: null, country, verdict: null, rule: null, checks: [] };
  if (!issuer) return { ...unasked, notices: [NO_PASSPORT] };
  if (issuer === city.country) {
    const notice = passport
      ? {
          zh: `你持有${country.zh}护照，不需要签证。`,
          en: `Your passport is from ${country.en}, so you need no visa.`,
        }
      : {
          zh: `这是${country.zh}境内的行程，不涉及入境。`,
          en: `This is a trip within ${country.en}, with no border to cross.`,
        };
    return { ...unasked, notices: [notice] };
  }
  const pair = [issuer, city.country];
  if (pair.includes('CN') && pair.some((each) => PERMIT_AREAS.includes(each)))
    return { ...unasked, notices: [PERMIT] };

  const found = await guide.visa(issuer, city.country, signal);
  const { value: rule } = found;
  const section = sectionOf(found, { zh: '签证信息来源', en: 'visa rules' });
  const { zh, en } = countryName(issuer);
  const assumed = {
    zh: `按出发地假定你持${zh}护照。`,
    en: `A passport from ${en} is assumed, since you set out from there.`,
  };
  return {
    ...{ ...section, country, rule, checks: checksBy(rule) },
    verdict: rule && verdictOf(rule, { zh, en }, country),
    notices: [
      ...section.notices,
      ...(rule && !passport ? [assumed] : []),
      ...(travellers > 1 ? [ONLY_YOURS] : []),
      ...(rule ? [CONFIRM] : []),
    ],
  };
}
