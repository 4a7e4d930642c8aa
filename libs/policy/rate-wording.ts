import { findCity } from '#gazetteer';
import { inBoth, joined, listed, LOCALES, type Words } from '#travel';
import { moneyOf, priced } from './amounts.js';
import { regionsNamed } from './places/areas.js';
import type { Rate } from './rates.js';
import type { GradedAmount, Terms } from './terms.js';

const COUNTRY_NAMES = {
  zh: new Intl.DisplayNames(LOCALES.zh, { type: 'region' }),
  en: new Intl.DisplayNames(LOCALES.en, { type: 'region' }),
};

/** Where and when a rate applies: `Sanya (11-01 to 03-31)`, `elsewhere in China`. */
export function describeScope(rate: Rate): Words {
  const { tier, places = [], except = [], region, country, abroad, seasons } = rate;
  const named = listed([...(tier ? [tier] : []), ...places.map((name) => findCity(name)?.name ?? name)]);
  const area = inBoth((language) => {
    const around = region ?? (country && COUNTRY_NAMES[language].of(country));
    if (abroad && !around && !named.en) return { zh: '境外其他地区', en: 'elsewhere abroad' }[language];
    if (language === 'zh')
      return named.zh ? [around, named.zh].filter(Boolean).join(' ') : `${around ?? ''}其他地区`;
    return `${named.en || 'elsewhere'}${around ? ` in ${around}` : ''}`;
  });
  const { zh, en } = listed(except.map((name) => regionsNamed(name)[0]?.name ?? name));
  const where = en ? { zh: `${area.zh}（不含${zh}）`, en: `${area.en}, except ${en}` } : area;
  if (!seasons) return where;
  const when = listed(seasons.map(({ from, to }) => ({ zh: `${from} 至 ${to}`, en: `${from} to ${to}` })));
  return { zh: `${where.zh}（${when.zh}）`, en: `${where.en} (${when.en})` };
}

export function describeAmount(amount: GradedAmount, currency: string, terms: Terms): Words {
  if (amount === null) return { zh: '不限', en: 'no limit' };
  if (typeof amount === 'number') return priced(moneyOf(amount, currency));
  return listed(
    terms.grades
      .filter(({ id }) => Object.hasOwn(amount, id))
      .map(({ id, name }) => joined([name, describeAmount(amount[id] ?? null, currency, terms)], ' ')),
  );
}

export function describeRate(rate: Rate, terms: Terms): Words {
  const amount = describeAmount(rate.amount, rate.currency ?? terms.currency, terms);
  return joined([describeScope(rate), amount], ' ');
}
